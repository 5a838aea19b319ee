#include "ui/method/lesson_sheet.h"

#include "ui/languages/code_highlighter.h"
#include "ui/method/lesson_text.h"
#include "ui/paint/lettering.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"

#include <QPainter>

namespace knightfall {
namespace {

/// The width of a character of DejaVu Sans Mono, in a font 1 unit high.
constexpr double codePitch = 0.602;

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

} // namespace

LessonSlide::LessonSlide(std::shared_ptr<const Program> program, const Language& language,
                         const QString& title, const Surface& surface, std::optional<Theme> theme)
    : SlideCanvas(surface, {.theme = theme}), m_program(std::move(program)), m_language(language),
      m_title(printable(title).simplified().left(200))
{
    const Program::Outline outline = m_program->outline();
    QRectF room = content();
    m_titleArea = takeTop(room, 36, 4);
    QRectF panel = room.width() > room.height() * 1.15 ? takeRight(room, outline.panelWidth, 16)
                                                       : takeBottom(room, room.height() * 0.4, 8);
    m_code = takeBottom(room, std::clamp(room.height() * outline.listingShare, 60.0, 190.0), 6);
    m_figure = room;
    m_position = takeTop(panel, 22, 4);
    m_sentence = takeTop(panel, panel.height() * outline.sentenceShare, 6);
    m_result = panel;
}

QString LessonSlide::description() const
{
    // In the program, k is the move in hand, so it is not the name of their number here.
    const Case& shown = m_program->problem();
    return tr("%1: %2, %3 from %4")
        .arg(m_program->outline().name, boardName({shown.side, shown.side}), movesText(shown.moves),
             placeName(shown.start));
}

void LessonSlide::paint(QPainter& painter) const
{
    const Colors& colors = style().colors();
    paintPaper(painter);
    paintTitle(painter, m_titleArea, m_title.isEmpty() ? description() : m_title);
    drawParagraph(painter, m_position, m_program->position(), colors.muted, textFont(TextSize::Body));
    drawParagraph(painter, m_sentence, m_program->sentence(), colors.ink, textFont(TextSize::Lead));
    painter.save();
    m_program->paint(painter, room(), style());
    painter.restore();
    paintProgram(painter);
}

void LessonSlide::paintProgram(QPainter& painter) const
{
    const Colors& colors = style().colors();
    const Listing listing = listingOf(m_program->listing(), m_language);
    const std::map<int, QColor> lit = listing.linesOf(m_program->litRoles(colors));
    const QStringList lines = listing.text.split('\n');
    const auto longest = static_cast<double>(std::ranges::max(lines, {}, &QString::size).size());
    const int size = std::clamp(static_cast<int>((m_code.width() - 16) / (longest * codePitch)), 6, 17);
    const double pitch = std::round(size * 1.35);

    // As many lines as fit, with the lit ones in the middle.
    const int all = static_cast<int>(lines.size());
    const int count = std::min(static_cast<int>((m_code.height() - 6) / pitch), all);
    const int middle = lit.empty() ? 0 : (lit.begin()->first + lit.rbegin()->first + 1) / 2;
    const int first = std::clamp(middle - count / 2, 0, all - count);
    painter.fillRect(m_code, mix(colors.paper, colors.ink, 0.04));
    painter.setFont(codeFont(size));
    for (int number = first; number < first + count; ++number) {
        const QRectF band(m_code.left(), m_code.center().y() + pitch * (number - first - count / 2.0),
                          m_code.width(), pitch);
        const bool isLit = lit.contains(number);
        if (isLit)
            painter.fillRect(band, lit.at(number));
        paintCodeLine(painter, band.bottomLeft() + QPointF(8, -0.32 * size), lines[number],
                      isLit ? std::vector<CodeToken>() : tokensOf(lines[number], m_language, colors),
                      isLit ? inkOn(lit.at(number)) : colors.ink);
    }
}

} // namespace knightfall
