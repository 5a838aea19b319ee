#include "ui/window/method/method_page.h"

#include "ui/method/lesson_text.h"
#include "ui/window/method/lesson_tabs.h"
#include "ui/window/method/lesson_view.h"
#include "ui/window/method/practice_row.h"
#include "ui/window/method/program_panel.h"
#include "ui/window/widgets/actions.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/icons.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/player_controls.h"
#include "ui/window/widgets/wrapping_row.h"

#include <QCheckBox>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace knightfall {
namespace {

/// The lesson's program after the shown one, or null after the last. A learner's own code does not count.
const Program* programAfter(const Lesson& lesson)
{
    const auto shown =
        std::ranges::find(lesson.programs(), &lesson.program(), &std::unique_ptr<Program>::get);
    const auto next = std::next(shown);
    return next != lesson.programs().end() && (*next)->form() ? next->get() : nullptr;
}

std::optional<ClearerCase> clearerCaseOf(const Program& program)
{
    const std::optional<Form> form = program.form();
    return form ? clearerCaseFor(*form, program.problem()) : std::nullopt;
}

} // namespace

QList<QAction*> fillStepsMenu(Menus menus, Lesson& lesson, Player& player, Lecture& lecture)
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
    // A clicker's keys go through the steps, and past their ends to the scenes of a lecture.
    addItem(menu, tr("Next Step or Scene"), Qt::Key_PageDown, [&lesson, &player, &lecture] {
        if (lesson.current() < lesson.last())
            player.step(1);
        else
            lecture.step(1);
    });
    addItem(menu, tr("Previous Step or Scene"), Qt::Key_PageUp, [&lesson, &player, &lecture] {
        if (lesson.current() > 0)
            player.step(-1);
        else
            lecture.step(-1);
    });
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
    : m_lesson(lesson), m_idea(paragraph("Idea")),
      m_clearerCase(textButton({}, tr("Undo brings this case back"),
                               [&lesson, &document] {
                                   if (const std::optional<ClearerCase> clearer =
                                           clearerCaseOf(lesson.program()))
                                       document.edit(clearer->problem.scenario(), tr("Try Another Case"));
                               })),
      m_nextForm(textButton({}, {},
                            [&lesson] {
                                if (const Program* next = programAfter(lesson))
                                    lesson.show(*next);
                            })),
      m_sentence(paragraph("Step")),
      m_position(new FittedLabel("Position", scaledFont(fontInfo().pixelSize())))
{
    setOnPaper(this);
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setContentsMargins(margins::panel);
    m_idea->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_position->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_position->setFixedWidth(fontMetrics().horizontalAdvance(tr("Move 100 of 100, square 625 of 625")));
    // In a layout of the page's own, every new sentence would have the whole page laid out again.
    auto* sentenceRoom = new QWidget;
    m_sentence->setParent(sentenceRoom);

    QLayout* left =
        column({{new LessonView(lesson), 1}, sentenceRoom, new PracticeRow(lesson, player, notices)});
    QLayout* onwards = new WrappingRow(0, 1);
    onwards->addWidget(withLook(m_nextForm, Look::Link));
    onwards->addWidget(m_clearerCase);
    QLayout* right = column({column({m_idea, widgetWith(onwards)}, spacing::tight, margins::bar),
                             divider(Qt::Horizontal),
                             {new ProgramPanel(lesson, notices), 1}});
    auto* slider = new QSlider(Qt::Horizontal);
    connectSlider(slider, player, tr("Shown step"));
    slider->setToolTip(
        tr("The right arrow takes one step, and Space plays. Click a square or a call to go to it"));
    setLayout(
        column({row({new LessonTabs(lesson)}, 0, margins::bar - QMargins(3, 1, 3, 1)),
                divider(Qt::Horizontal),
                {row({{left, 3}, divider(Qt::Vertical), {right, 2}}, 0), 1},
                playerBar(actions, row({Gap(), {slider, 1}, m_position, makeSwitches()}, spacing::wide))}));
    follow();
    connect(&lesson, &Lesson::changed, this, &MethodPage::follow);
}

void MethodPage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool roomy = width() >= 1100;
    QFont sized = font();
    sized.setPointSizeF(fontInfo().pointSizeF() * (roomy ? 1.25 : 1));
    m_sentence->setFont(sized);

    // In a low window, the code needs the room, and the tip of the card has the idea.
    m_idea->setVisible(height() >= 440);
    // The picture keeps its size, however long the sentence.
    QWidget* room = m_sentence->parentWidget();
    room->setFixedHeight((width() >= 1300 ? 2 : 3) * m_sentence->fontMetrics().lineSpacing() + 16);
    layout()->activate();
    m_sentence->setFixedSize(room->size());
}

QLayout* MethodPage::makeSwitches()
{
    std::vector<LayoutItem> items;
    for (const std::unique_ptr<Program>& program : m_lesson.programs()) {
        for (const Program::Switch& choice : program->switches()) {
            QCheckBox* box = checkBox(choice.label, choice.tip, [this, set = choice.set](bool on) {
                m_lesson.change([&](Program&) { set(on); });
            });
            m_switches[program.get()].push_back(box);
            items.emplace_back(box);
        }
    }
    return row(items, spacing::wide);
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
    // A learner's own code has no form, and may have changed although its case has not.
    if (const std::pair now(&shown, shown.problem());
        std::exchange(m_introduced, now) != now || !shown.form())
        introduceProgram();
    m_sentence->setText(shown.sentence());
    m_position->setText(shown.position());
}

void MethodPage::introduceProgram()
{
    const auto offer = [](QToolButton* button, const QString& text) {
        button->setText(text);
        button->setAccessibleName(text);
        button->setVisible(!text.isEmpty());
    };
    const std::optional<ClearerCase> clearer = clearerCaseOf(m_lesson.program());
    const Program* next = programAfter(m_lesson);
    m_idea->setText(m_lesson.program().outline().idea);
    offer(m_clearerCase, clearer ? clearer->offer : QString());
    offer(m_nextForm, next != nullptr ? tr("Next: %1").arg(next->outline().name) : QString());
}

} // namespace knightfall
