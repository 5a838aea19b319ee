#include "ui/method/lesson_sheet.h"

#include "ui/languages/code_highlighter.h"
#include "ui/method/lesson_text.h"
#include "ui/method/lesson_words.h"
#include "ui/paint/lettering.h"
#include "ui/text/headings.h"
#include "ui/text/number_text.h"
#include "ui/text/wording.h"

namespace knightfall {
namespace {

/// The width of a character of the code's font, at a height of 1.
constexpr double codePitch = 0.602;

struct LessonLayout {
    LessonLayout(const Sheet& sheet, const Program::Outline& outline)
    {
        QRectF room = sheet.within(margins::slide);
        title = takeTop(room, 36, spacing::tight);
        cost = takeRight(title, 220, spacing::wide);
        QRectF panel = room.width() > room.height() * 1.15
                           ? takeRight(room, outline.panelWidth, spacing::wide)
                           : takeBottom(room, room.height() * 0.4, spacing::gap);
        listing =
            takeBottom(room, std::clamp(room.height() * outline.listingShare, 60.0, 190.0), spacing::gap);
        position = takeTop(panel, 22, spacing::tight);
        sentence = takeTop(panel, panel.height() * outline.sentenceShare, spacing::gap);
        program = {.picture = room, .result = panel};
    }

    QRectF title;
    QRectF listing;
    QRectF position;
    QRectF sentence;
    QRectF cost;
    ProgramRoom program;
};

void paintCodeLine(QPainter& painter, QPointF baseline, const QString& line,
                   const std::vector<CodeToken>& tokens, const QColor& ink)
{
    const QFontMetricsF metrics(painter.font());
    qsizetype done = 0;
    const auto writeUpTo = [&](qsizetype end, const QColor& color) {
        // A viewer of SVG would drop blanks at the start.
        while (done < end && line[done] == ' ')
            ++done;
        if (done < end)
            drawLabel(painter, baseline + QPointF(metrics.horizontalAdvance(line.left(done)), 0),
                      Qt::AlignLeft, line.mid(done, end - done), color);
        done = end;
    };
    for (const CodeToken& token : tokens) {
        writeUpTo(token.start, ink);
        writeUpTo(token.start + token.length, token.color);
    }
    writeUpTo(line.size(), ink);
}

void paintListing(QPainter& painter, const QRectF& area, const Program& program, const Language& language,
                  const Style& style)
{
    const Colors& colors = style.colors();
    const Listing listing = listingOf(program.listing(), language);
    const std::map<int, QColor> lit = listing.linesOf(program.litRoles(colors));
    const QStringList lines = listing.text.split('\n');
    const auto longest =
        static_cast<double>(std::max<qsizetype>(std::ranges::max(lines, {}, &QString::size).size(), 1));
    const int size = std::clamp(static_cast<int>((area.width() - 16) / (longest * codePitch)), 6, 17);
    const double pitch = std::round(size * 1.35);

    // As many lines as fit, with the lit ones in the middle.
    const int all = static_cast<int>(lines.size());
    const int count = std::min(static_cast<int>((area.height() - 6) / pitch), all);
    const int middle = lit.empty() ? 0 : (lit.begin()->first + lit.rbegin()->first + 1) / 2;
    const int first = std::clamp(middle - count / 2, 0, all - count);
    painter.fillRect(area, mix(colors.paper, colors.ink, 0.04));
    painter.setFont(codeFont(size));
    for (int number = first; number < first + count; ++number) {
        const QRectF band(area.left(), area.center().y() + pitch * (number - first - count / 2.0),
                          area.width(), pitch);
        const QPointF baseline = band.bottomLeft() + QPointF(8, -0.32 * size);
        if (lit.contains(number)) {
            painter.fillRect(band, lit.at(number));
            paintCodeLine(painter, baseline, lines[number], {}, inkOn(lit.at(number)));
        } else {
            paintCodeLine(painter, baseline, lines[number], tokensOf(lines[number], language, colors),
                          colors.ink);
        }
    }
}

} // namespace

Sheet lessonSheet(const std::shared_ptr<const Program>& program, const Language& language,
                  const LessonSheetOptions& options)
{
    Sheet sheet = Sheet::slide(options.size.ofSlide(), {.theme = options.theme}, options.palette);
    const Colors& colors = sheet.style().colors();
    const LessonLayout layout(sheet, program->outline());
    const Case& shown = program->problem();
    sheet.describe(tr("%1: %2, %3 from %4")
                       .arg(program->outline().name, boardName({shown.side, shown.side}),
                            movesText(shown.moves), placeName(shown.start)));

    const QString title = shortened(printable(options.title), 200);
    sheet.addLine(layout.title, title.isEmpty() ? sheet.description() : title,
                  textFont(TextSize::Title, QFont::Bold), colors.ink);
    sheet.addParagraph(layout.position, program->position(), textFont(TextSize::Body), colors.muted);
    sheet.addParagraph(layout.sentence, program->sentence(), textFont(TextSize::Lead), colors.ink);
    if (const std::optional<Form> form = program->form()) {
        for (QRectF room = layout.cost; const CostText& cost : costTextsOf(*form, shown))
            sheet.addLine(takeTop(room, layout.cost.height() / 2), tr("%1: %2").arg(cost.formula, cost.count),
                          textFont(TextSize::Body), colors.ink, Qt::AlignRight);
    }
    sheet.add([program, room = layout.program](QPainter& painter, const Style& style) {
        program->paint(painter, room, style);
    });
    sheet.add([program, &language, area = layout.listing](QPainter& painter, const Style& style) {
        paintListing(painter, area, *program, languageOf(program->listing(), language), style);
    });
    return sheet;
}

ProgramRoom roomOn(const Sheet& lessonSheet, const Program& program)
{
    return LessonLayout(lessonSheet, program.outline()).program;
}

} // namespace knightfall
