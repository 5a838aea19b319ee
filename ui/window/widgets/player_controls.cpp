#include "ui/window/widgets/player_controls.h"

#include "ui/text/tr.h"
#include "ui/window/widgets/actions.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/icons.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace knightfall {

QList<QAction*> addPlayerItems(QMenu* menu, Player& player, const PlayerWords& words)
{
    const auto add = [menu](const QString& text, Qt::Key key, Symbol symbol, std::function<void()> act) {
        return withSymbol(addItem(menu, text, key, std::move(act)), symbol);
    };
    QAction* play = add(tr("&Play"), Qt::Key_Space, Symbol::Play, [&player] { player.toggle(); });
    QAction* next = add(words.next, Qt::Key_Right, Symbol::Next, [&player] { player.step(1); });
    QAction* previous = add(words.previous, Qt::Key_Left, Symbol::Previous, [&player] { player.step(-1); });
    QAction* first = add(words.first, Qt::Key_Home, Symbol::First, [&player] { player.scrubTo(0); });
    QAction* last =
        add(words.last, Qt::Key_End, Symbol::Last, [&player] { player.scrubTo(player.steps().last()); });
    // These are the keys of a clicker.
    next->setShortcuts({next->shortcut(), Qt::Key_PageDown});
    previous->setShortcuts({previous->shortcut(), Qt::Key_PageUp});

    QObject::connect(&player, &Player::playingChanged, play, [&player, play] {
        play->setText(player.isPlaying() ? tr("&Pause") : tr("&Play"));
        withSymbol(play, player.isPlaying() ? Symbol::Pause : Symbol::Play);
    });
    return {first, previous, play, next, last};
}

TrackSlider* playerSlider(Player& player, const QString& name)
{
    auto* slider = new TrackSlider(name);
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
    return slider;
}

QWidget* speedBox(Player& player, const QString& name, const std::function<QString(int)>& textOf)
{
    auto* box = new ChoiceBox<int>(name);
    for (const int speed : player.speeds())
        box->add(textOf(speed), speed);
    const auto follow = [&player, box] { box->showValue(player.speed()); };
    follow();
    QObject::connect(&player, &Player::speedChanged, box, follow);
    box->onChosen([&player](int speed) { player.setSpeed(speed); });
    return box;
}

QWidget* playerBar(const QList<QAction*>& actions, QWidget* slider, QLayout* readout, QWidget* speed)
{
    std::vector<LayoutItem> items;
    for (QAction* action : actions)
        items.emplace_back(action == actions[actions.size() / 2] ? playButton(action) : stepButton(action));
    items.insert(items.end(), {Gap(), {slider, 1}, Gap(), readout, Gap(), new QLabel(tr("Speed")), speed});
    QWidget* bar = widgetWith(row(items, spacing::tight, margins::bar));
    bar->setBackgroundRole(QPalette::Window);
    bar->setAutoFillBackground(true);
    return bar;
}

} // namespace knightfall
