#include "ui/window/method/lesson_tabs.h"

#include "ui/paint/lettering.h"
#include "ui/text/tr.h"
#include "ui/window/method/lesson.h"

#include <QPainter>

namespace knightfall {

LessonTabs::LessonTabs(Lesson& lesson) : ValueChooser(knightfall::tr("Algorithm")), m_lesson(lesson)
{
    for (const std::unique_ptr<Program>& program : lesson.programs()) {
        const QString name = program->outline().name;
        add(program->form() ? knightfall::tr("%1. %2").arg(count() + 1).arg(name) : name, program.get());
    }
    setExpanding(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    onChosen([&lesson](const Program* program) { lesson.show(*program); });
    follow();
    connect(&lesson, &Lesson::changed, this, &LessonTabs::follow);
}

void LessonTabs::follow()
{
    const Case& shown = m_lesson.program().problem();
    const bool isNewCase = std::exchange(m_case, shown) != shown;
    for (int tab = 0; const std::unique_ptr<Program>& program : m_lesson.programs()) {
        // `setTabVisible()` lays the tabs out again even if nothing changes.
        if (const QSignalBlocker quiet(this); isTabVisible(tab) != m_lesson.offers(*program))
            setTabVisible(tab, m_lesson.offers(*program));
        if (const std::optional<Form> form = program->form(); form && isNewCase) {
            const auto& [time, space] = m_costs[tab] = costTextsOf(*form, shown);
            setAccessibleTabName(
                tab,
                QStringList{tabText(tab), time.formula, time.count, space.formula, space.count}.join(", "));
            setTabToolTip(tab, "<p>" + ideaOf(*form, shown).toHtmlEscaped() + "</p>");
            update();
        }
        ++tab;
    }
    showValue(&m_lesson.program());
}

QSize LessonTabs::tabSizeHint(int /*index*/) const
{
    return {130, 58};
}

void LessonTabs::paintEvent(QPaintEvent* /*event*/)
{
    const Colors colors = colorsOf(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int tab = 0; tab < count(); ++tab) {
        if (!isTabVisible(tab))
            continue;
        const bool isChosen = tab == currentIndex();
        const QRectF card = QRectF(tabRect(tab)).adjusted(2.5, 1.5, -2.5, -1.5);
        const double penWidth = isChosen && hasFocus() ? 2.5 : 1;
        painter.setPen(QPen(isChosen ? colors.accent : colors.cellBorder, penWidth));
        painter.setBrush(mix(colors.paper, colors.accent, isChosen ? 0.1 : 0));
        painter.drawRoundedRect(card, cornerRadius, cornerRadius);
        const QRectF words = card.adjusted(spacing::gap, 0, -spacing::gap, 0);
        drawFitted(painter, words.topLeft() + QPointF(0, 12), Qt::AlignVCenter, tabText(tab),
                   isChosen ? colors.accent : colors.ink, textFont(TextSize::Note, QFont::Bold),
                   words.width());
        if (!m_costs.contains(tab))
            continue;
        const double formulaWidth = std::min(74.0, words.width() * 0.45);
        for (QPointF line = words.topLeft() + QPointF(0, 29); const CostText& cost : m_costs.at(tab)) {
            drawFitted(painter, line, Qt::AlignVCenter, cost.formula, colors.muted, textFont(TextSize::Label),
                       formulaWidth - spacing::tight);
            drawWhole(painter, line + QPointF(formulaWidth, 0), Qt::AlignVCenter, cost.count, colors.ink,
                      textFont(TextSize::Label), words.width() - formulaWidth);
            line.ry() += 16;
        }
    }
}

} // namespace knightfall
