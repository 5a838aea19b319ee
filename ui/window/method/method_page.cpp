#include "ui/window/method/method_page.h"

#include "ui/export/export_job.h"
#include "ui/method/lesson_text.h"
#include "ui/window/method/lesson_view.h"
#include "ui/window/method/practice_row.h"
#include "ui/window/method/program_panel.h"
#include "ui/window/widgets/actions.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/icons.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/player_controls.h"

#include <QCheckBox>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace knightfall {
namespace {

/// Small enough to follow to its end, and large enough for the memo to matter.
constexpr Case smallCase{.side = 4, .moves = 4, .start = {0, 0}};

} // namespace

QList<QAction*> fillStepsMenu(Menus menus, Lesson& lesson, Player& player)
{
    QMenu* menu = menus.unlisted;
    QList<QAction*> actions =
        addPlayerItems(menus, player,
                       {.next = tr("&Next Step"),
                        .previous = tr("P&revious Step"),
                        .first = tr("&First Step"),
                        .last = tr("&Last Step"),
                        .speed = [](int steps) {
                            return steps == 1 ? tr("1 Step a Second") : tr("%1 Steps a Second").arg(steps);
                        }});
    QAction* farOn = addItem(menu, {}, Qt::Key_Down, [&lesson] { lesson.stepFar(Direction::On); });
    QAction* farBack = addItem(menu, {}, Qt::Key_Up, [&lesson] { lesson.stepFar(Direction::Back); });
    const auto follow = [&lesson, farOn, farBack] {
        const Program::Outline outline = lesson.program().outline();
        if (farOn->text() == outline.farOn)
            return;
        farOn->setText(outline.farOn);
        farBack->setText(outline.farBack);
        withSymbol(farOn, Symbol::FarOn);
        withSymbol(farBack, Symbol::FarBack);
    };
    follow();
    QObject::connect(&lesson, &Lesson::changed, menu, follow);
    actions.prepend(farBack);
    actions.append(farOn);
    return actions;
}

MethodPage::MethodPage(Lesson& lesson, Player& player, ScenarioDocument& document, Notices& notices,
                       const QList<QAction*>& actions)
    : m_lesson(lesson), m_programs(new ChoiceTabs<const Program*>(tr("Algorithm"))),
      m_notes(paragraph("Counters")), m_formula(emphasised(paragraph("Formula"))),
      m_relation(muted(paragraph("Relation"))), m_sentence(paragraph("Step")),
      m_position(new FittedLabel("Position", scaledFont(fontInfo().pixelSize())))
{
    setOnPaper(this);
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setContentsMargins(margins::panel);
    m_notes->setContentsMargins(margins::bar);
    m_formula->setContentsMargins(margins::bar);
    m_relation->setContentsMargins(margins::bar - QMargins(0, margins::bar.top(), 0, 0));
    for (QLabel* label : {m_formula, m_relation})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_notes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_position->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_position->setFixedWidth(fontMetrics().horizontalAdvance(tr("Move 100 of 100, square 625 of 625")));
    // In a layout of the page's own, every new sentence would have the whole page laid out again.
    auto* sentenceRoom = new QWidget;
    m_sentence->setParent(sentenceRoom);

    QLayout* left = column(
        {makeChoices(), {new LessonView(lesson), 1}, sentenceRoom, new PracticeRow(lesson, player, notices)});
    QLayout* right = column({{new ProgramPanel(lesson, notices), 1}, m_formula, m_relation, m_notes});
    m_smallCase = textButton(tr("Try a small case"), caseText(smallCase),
                             [&document] { document.edit(smallCase.scenario(), tr("Try a Small Case")); });
    auto* slider = new QSlider(Qt::Horizontal);
    connectSlider(slider, player, tr("Shown step"));
    slider->setToolTip(
        tr("The right arrow takes one step, and Space plays. Click a square or a call to go to it"));
    setLayout(
        column({{row({{left, 3}, divider(Qt::Vertical), {right, 2}}, 0), 1},
                playerBar(actions, row({Gap(), {slider, 1}, m_position, m_smallCase}, spacing::wide))}));
    follow();
    connect(&lesson, &Lesson::changed, this, &MethodPage::follow);
}

void MethodPage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool roomy = width() >= 1100;
    QFont sized = font();
    sized.setPointSizeF(fontInfo().pointSizeF() * (roomy ? 1.25 : 1));
    m_sentence->setFont(sized);

    m_relation->setVisible(height() >= 440);
    // The picture keeps its size, however long the sentence.
    QWidget* room = m_sentence->parentWidget();
    room->setFixedHeight((width() >= 1300 ? 2 : 3) * m_sentence->fontMetrics().lineSpacing() + 12);
    layout()->activate();
    m_sentence->setFixedSize(room->size());
}

QLayout* MethodPage::makeChoices()
{
    std::vector<LayoutItem> items{m_programs};
    for (const std::unique_ptr<Program>& program : m_lesson.programs()) {
        m_programs->add(program->outline().tab, program.get());
        for (const Program::Switch& choice : program->switches()) {
            QCheckBox* box = checkBox(choice.label, choice.tip, [this, set = choice.set](bool on) {
                m_lesson.change([&](Program&) { set(on); });
            });
            m_switches[program.get()].push_back(box);
            items.emplace_back(box);
        }
    }
    m_programs->onChosen([this](const Program* program) { m_lesson.show(*program); });
    items.emplace_back(Spring());
    return row(items, spacing::wide, margins::bar);
}

void MethodPage::follow()
{
    const Program& shown = m_lesson.program();
    for (const auto& [program, boxes] : m_switches) {
        for (int index = 0; const Program::Switch& choice : program->switches()) {
            boxes[index]->setVisible(program == &shown);
            boxes[index++]->setChecked(choice.isOn);
        }
    }
    for (int tab = 0; const std::unique_ptr<Program>& program : m_lesson.programs()) {
        // Qt lays the tabs out again, even if nothing changes.
        if (const QSignalBlocker quiet(m_programs);
            m_programs->isTabVisible(tab) != m_lesson.offers(*program))
            m_programs->setTabVisible(tab, m_lesson.offers(*program));
        ++tab;
    }
    m_programs->showValue(&shown);
    m_formula->setText(shown.outline().formula);
    m_relation->setText(shown.outline().relation);
    m_smallCase->setVisible(shown.problem().side > 5 || shown.problem().moves > 6);
    m_sentence->setText(shown.sentence());
    m_position->setText(shown.position());
    showText(m_notes, shown.notes());
}

} // namespace knightfall
