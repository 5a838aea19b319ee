#include "ui/text/tr.h"
#include "ui/window/menus.h"
#include "ui/window/method/lesson.h"
#include "ui/window/widgets/actions.h"

namespace knightfall {

StepActions fillStepMenu(QMenu* menu, Lesson& lesson)
{
    using enum Lesson::Direction;
    StepActions actions;
    actions.play = addItem(menu, {}, Qt::Key_Space, [&lesson] { lesson.togglePlaying(); });
    actions.next = addItem(menu, tr("&Next Step"), Qt::Key_Right, [&lesson] { lesson.step(On); });
    actions.previous = addItem(menu, tr("P&revious Step"), Qt::Key_Left, [&lesson] { lesson.step(Back); });
    actions.farOn = addItem(menu, {}, Qt::Key_Down, [&lesson] { lesson.stepFar(On); });
    actions.farBack = addItem(menu, {}, Qt::Key_Up, [&lesson] { lesson.stepFar(Back); });
    actions.first = addItem(menu, tr("&First Step"), Qt::Key_Home, [&lesson] { lesson.seek(0); });
    actions.last =
        addItem(menu, tr("&Last Step"), Qt::Key_End, [&lesson] { lesson.seek(lesson.lastStep()); });
    addClickerKeys(actions.next, actions.previous);
    withSymbol(actions.next, Symbol::Next);
    withSymbol(actions.previous, Symbol::Previous);
    withSymbol(actions.first, Symbol::First);
    withSymbol(actions.last, Symbol::Last);

    using Shown = std::pair<bool, Algorithm>;
    const std::function<void()> follow = [&lesson, actions, shown = std::optional<Shown>()]() mutable {
        const Shown now{lesson.isPlaying(), lesson.algorithm()};
        if (std::exchange(shown, now) == now)
            return;
        showPlaying(actions.play, lesson.isPlaying());
        const bool hasMoves = lesson.algorithm() == Algorithm::BottomUp;
        actions.farOn->setText(hasMoves ? tr("Finish the &Move") : tr("Finish the &Call"));
        actions.farBack->setText(hasMoves ? tr("&Back a Move") : tr("&Back to the Call's Beginning"));
        withSymbol(actions.farOn, Symbol::FarOn);
        withSymbol(actions.farBack, Symbol::FarBack);
    };
    follow();
    QObject::connect(&lesson, &Lesson::changed, menu, follow);
    return actions;
}

} // namespace knightfall
