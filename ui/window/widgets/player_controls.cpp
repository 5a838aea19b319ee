#include "ui/window/widgets/player_controls.h"

#include "ui/text/tr.h"
#include "ui/window/widgets/actions.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/icons.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QMenu>
#include <QSlider>
#include <QToolButton>

namespace knightfall {

QList<QAction*> addPlayerItems(Menus menus, Player& player, const PlayerWords& words)
{
    QMenu* menu = menus.unlisted;
    const auto add = [menu](const QString& text, Qt::Key key, Symbol symbol, std::function<void()> act) {
        return withSymbol(addItem(menu, text, key, std::move(act)), symbol);
    };
    QAction* play = add(tr("&Play"), Qt::Key_Space, Symbol::Play, [&player] { player.toggle(); });
    QAction* next = add(words.next, Qt::Key_Right, Symbol::Next, [&player] { player.step(1); });
    QAction* previous = add(words.previous, Qt::Key_Left, Symbol::Previous, [&player] { player.step(-1); });
    addItem(menu, words.first, Qt::Key_Home, [&player] { player.scrubTo(0); });
    addItem(menu, words.last, Qt::Key_End, [&player] { player.scrubTo(player.steps().last()); });
    QObject::connect(&player, &Player::playingChanged, play, [&player, play] {
        play->setText(player.isPlaying() ? tr("&Pause") : tr("&Play"));
        withSymbol(play, player.isPlaying() ? Symbol::Pause : Symbol::Play);
    });

    std::vector<Choice<int>> speeds;
    speeds.reserve(player.speeds().size());
    for (const int speed : player.speeds())
        speeds.push_back({words.speed(speed), speed});
    addChoices<int>(
        menus.listed->addMenu(tr("Speed")), speeds, Watched<Player>{&player, &Player::speedChanged},
        [&player] { return player.speed(); }, [&player](int speed) { player.setSpeed(speed); });
    return {previous, play, next};
}

void connectSlider(QSlider* slider, Player& player, const QString& name)
{
    slider->setAccessibleName(name);
    slider->setFocusPolicy(Qt::TabFocus);
    const Steps& steps = player.steps();
    const auto follow = [&steps, slider] {
        // There may be 10^80 steps, and a notch then stands for a share of them.
        const mpz_class notches = std::min(steps.last(), mpz_class(limits::moves));
        const QSignalBlocker quiet(slider);
        slider->setRange(0, static_cast<int>(notches.get_si()));
        slider->setPageStep(slider->maximum() / 10 + 1);
        slider->setValue(
            notches == 0 ? 0
                         : static_cast<int>(mpz_class(steps.current() * notches / steps.last()).get_si()));
    };
    follow();
    QObject::connect(&steps, &Steps::changed, slider, follow);
    QObject::connect(slider, &QSlider::sliderPressed, &player, &Player::pause);
    QObject::connect(slider, &QSlider::valueChanged, &player, [&player, slider](int notch) {
        player.scrubTo(player.steps().last() * notch / std::max(slider->maximum(), 1));
    });
}

QWidget* playerBar(const QList<QAction*>& actions, QLayout* track)
{
    std::vector<LayoutItem> items;
    for (QAction* action : actions)
        items.emplace_back(
            actionButton(action, action == actions[actions.size() / 2] ? Look::Round : Look::Bare));
    items.emplace_back(track, 1);
    QWidget* bar = widgetWith(
        column({divider(Qt::Horizontal), row(items, spacing::tight, margins::bar - QMargins(0, 1, 0, 3))}));
    bar->setBackgroundRole(QPalette::Window);
    bar->setAutoFillBackground(true);
    return bar;
}

} // namespace knightfall
