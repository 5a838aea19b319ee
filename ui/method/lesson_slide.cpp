#include "ui/method/lesson_slide.h"

#include "ui/languages/code_highlighter.h"
#include "ui/method/lesson_text.h"
#include "ui/method/lit_lines.h"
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

LessonSlide::LessonSlide(LessonScene scene, Language language, const QString& title, const Surface& surface,
                         std::optional<Theme> theme)
    : SlideCanvas(surface, {.theme = theme}), m_scene(std::move(scene)), m_language(language),
      m_title(printable(title).simplified().left(200))
{
    QRectF room = content();
    m_titleArea = takeTop(room, 36, 4);
    const bool hasTables = std::holds_alternative<TableScene>(m_scene);
    QRectF panel = room.width() > room.height() * 1.15
                       ? takeRight(room, hasTables ? 292 : std::min(room.width() * 0.24, 230.0), 16)
                       : takeBottom(room, room.height() * 0.4, 8);
    m_code = takeBottom(room, std::clamp(room.height() * (hasTables ? 0.3 : 0.2), 60.0, 190.0), 6);
    m_figure = room.adjusted(0, 0, hasTables ? -14 : 0, 0);
    m_position = takeTop(panel, 22, 4);
    m_sentence = takeTop(panel, panel.height() * (hasTables ? 0.27 : 0.45), 6);
    m_result = panel;
}

const Case& LessonSlide::problem() const
{
    const auto* tables = std::get_if<TableScene>(&m_scene);
    return tables != nullptr ? tables->trace->problem() : std::get<CallScene>(m_scene).tree->problem();
}

TableLayout LessonSlide::tableLayout() const
{
    return TableLayout::apart(m_figure, m_result, problem().side);
}

CallLayout LessonSlide::callLayout() const
{
    return CallLayout::within(m_figure);
}

QString LessonSlide::description() const
{
    // In the program, k is the move in hand, so it is not the name of their number here.
    const Case& shown = problem();
    return (std::holds_alternative<TableScene>(m_scene) ? tr("Bottom-up: %1, %2 from %3")
                                                        : tr("Top-down: %1, %2 from %3"))
        .arg(boardName({shown.side, shown.side}), movesText(shown.moves), placeName(shown.start));
}

void LessonSlide::paint(QPainter& painter) const
{
    const Colors& colors = style().colors();
    paintPaper(painter);
    paintTitle(painter, m_titleArea, m_title.isEmpty() ? description() : m_title);
    std::visit(
        [&](const auto& scene) {
            drawParagraph(painter, m_position, positionText(scene), colors.muted, textFont(TextSize::Body));
            drawParagraph(painter, m_sentence, sentenceFor(scene), colors.ink,
                          textFont(scene.withheld ? TextSize::Title : TextSize::Heading));
        },
        m_scene);
    painter.save();
    if (const auto* tables = std::get_if<TableScene>(&m_scene)) {
        paintTables(painter, tableLayout(), *tables, style());
    } else {
        paintCalls(painter, callLayout(), std::get<CallScene>(m_scene), style());
        paintReturned(painter, std::get<CallScene>(m_scene));
    }
    painter.restore();
    paintProgram(painter);
}

void LessonSlide::paintReturned(QPainter& painter, const CallScene& scene) const
{
    const Colors& colors = style().colors();
    const Call call = scene.tree->stack(scene.step).back();
    if (call.kind == Call::Kind::Opened && !scene.step.returning)
        return;
    QRectF room = m_result;
    drawParagraph(painter, takeTop(room, 22), tr("It returns"), colors.muted, textFont(TextSize::Body));
    drawParagraph(painter, room, scene.withheld ? "?" : chanceText(scene.tree->paths(call), call.movesLeft),
                  colors.onBoard, textFont(TextSize::Headline, QFont::Bold));
}

void LessonSlide::paintProgram(QPainter& painter) const
{
    const Colors& colors = style().colors();
    const auto* calls = std::get_if<CallScene>(&m_scene);
    const Program program = calls != nullptr ? programFor(Algorithm::TopDown, m_language, calls->tree->memo())
                                             : programFor(Algorithm::BottomUp, m_language, Memo::On);
    const std::map<int, QColor> lit = litLines(program, m_scene, colors);
    const QStringList lines = program.text.split('\n');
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
        // The line that returns would give a withheld value away.
        const bool isLit = lit.contains(number) && (calls == nullptr || !calls->withheld);
        if (isLit)
            painter.fillRect(band, lit.at(number));
        paintCodeLine(painter, band.bottomLeft() + QPointF(8, -0.32 * size), lines[number],
                      isLit ? std::vector<CodeToken>() : tokensOf(lines[number], m_language, colors),
                      isLit ? inkOn(lit.at(number)) : colors.ink);
    }
}

} // namespace knightfall
