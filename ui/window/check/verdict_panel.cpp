#include "ui/window/check/verdict_panel.h"

#include "ui/export/export_job.h"
#include "ui/method/lesson_text.h"
#include "ui/paint/grid_painter.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

namespace knightfall {

/// The learner's values on the board, with the wrong ones crossed.
class VerdictMap : public QWidget {
public:
    VerdictMap() { setAccessibleName(knightfall::tr("Map of the wrong squares")); }

    void setMap(const std::optional<Verdict::Map>& map)
    {
        m_map = map.value_or(Verdict::Map(1));
        QStringList wrong;
        for (const Square square : squaresOf(m_map.side())) {
            if (m_map[square].state == State::Wrong)
                wrong.push_back(placeName(square));
        }
        setAccessibleDescription(wrong.join(' '));
        setMinimumHeight(std::min(30 + 40 * m_map.side(), 230));
        setVisible(map.has_value());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        const Style style({}, devicePixelRatio(), palette());
        const Colors& colors = style.colors();
        const Grid grid = this->grid();
        const bool hasValues = grid.cell.width() >= 40;
        paintGrid(painter, grid, style, [&](Square square) -> GridCell {
            const Verdict::Entry& entry = m_map[square];
            if (entry.state == State::Untried)
                return {unwrittenColor(style)};
            const bool isCount = entry.got == std::round(entry.got) && std::abs(entry.got) < 1e6;
            const QString got = std::isnan(entry.got) ? knightfall::tr("none")
                                                      : QString::number(entry.got, 'g', isCount ? 6 : 3);
            return {entry.state == State::Wrong ? mix(colors.paper, colors.lost, 0.25)
                                                : mix(colors.paper, colors.onBoard, 0.1),
                    hasValues ? got : QString()};
        });
        paintIndexes(painter, grid, style);
        for (const Square square : squaresOf(m_map.side())) {
            // Beside a value, the cross moves to a corner.
            const QRectF tile = grid.rect(square);
            if (m_map[square].state == State::Wrong)
                crossOutSquare(painter, hasValues ? QRectF(tile.topLeft(), tile.size() * 0.36) : tile,
                               colors.lost);
        }
    }

    bool event(QEvent* event) override
    {
        const auto* help = dynamic_cast<QHelpEvent*>(event);
        const std::optional<Square> square = help != nullptr ? grid().squareAt(help->pos()) : std::nullopt;
        if (!square || m_map[*square].state == State::Untried)
            return QWidget::event(event);
        const Verdict::Entry& entry = m_map[*square];
        QToolTip::showText(
            help->globalPos(),
            knightfall::tr("%1: expected %2, got %3")
                .arg(placeName(*square), plainDecimal(entry.expected),
                     std::isnan(entry.got) ? knightfall::tr("no number") : plainDecimal(entry.got)),
            this, grid().rect(*square).toRect());
        return true;
    }

private:
    using State = Verdict::Entry::State;

    [[nodiscard]] Grid grid() const
    {
        const double length = std::min({width(), height(), 30 + 90 * m_map.side()}) - 2;
        return Grid::withIndexes({0, 0, length, length}, m_map.side());
    }

    Verdict::Map m_map{1};
};

VerdictPanel::VerdictPanel()
    : m_heading(emphasised(paragraph("Verdict"), 1.3)), m_facts(paragraph("Facts")),
      m_advice(paragraph("Advice")),
      m_study(textButton(tr("Open this case in Method"), tr("See how the right values come about"),
                         [this] {
                             if (m_verdict.study)
                                 emit studyRequested(*m_verdict.study);
                         })),
      m_caption(muted(paragraph("Map caption"))), m_map(new VerdictMap)
{
    m_facts->setFont(codeFont());
    QFont larger = font();
    larger.setPointSizeF(fontInfo().pointSizeF() * 1.15);
    m_advice->setFont(larger);

    QWidget* content = widgetWith(column(
        {m_heading, m_facts, m_advice, {m_study, 0, Qt::AlignLeft}, m_caption, {m_map, 100}, {Spring(), 1}},
        spacing::gap, margins::panel));
    setLayout(column({scrolling(content)}));
    setOnPaper(content);
}

void VerdictPanel::present(const Verdict& verdict)
{
    m_verdict = verdict;
    const QString sign = verdict.kind == Verdict::Kind::Right   ? "✓  "
                         : verdict.kind == Verdict::Kind::Wrong ? "✕  "
                                                                : "";
    m_heading->setText(sign + verdict.heading);
    showText(m_facts, verdict.facts.join('\n'));
    showText(m_advice, verdict.advice);
    m_study->setVisible(verdict.study.has_value());
    showText(m_caption, verdict.map ? verdict.mapCaption : QString());
    m_map->setMap(verdict.map);
}

} // namespace knightfall
