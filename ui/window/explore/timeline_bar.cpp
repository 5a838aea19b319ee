#include "ui/window/explore/timeline_bar.h"

#include "ui/text/number_text.h"
#include "ui/text/tr.h"
#include "ui/window/state/player.h"
#include "ui/window/menus.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/number_box.h"
#include "ui/window/widgets/track_slider.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace knightfall {
namespace {

QComboBox* speedBox(Player& player)
{
    QComboBox* box = new FittedList(tr("Speed"));
    for (const int speed : Player::speeds)
        box->addItem(tr("%1/s").arg(movesText(speed)), speed);
    const auto show = [&player, box] { box->setCurrentIndex(box->findData(player.speed())); };
    show();
    QObject::connect(&player, &Player::speedChanged, box, show);
    QObject::connect(box, &QComboBox::activated, &player,
                     [&player, box] { player.setSpeed(box->currentData().toInt()); });
    return box;
}

} // namespace

TimelineBar::TimelineBar(Player& player, const TransportActions& actions, QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 12, 1);
    row->setSpacing(4);
    for (QAction* action : {actions.first, actions.previous, actions.play, actions.next, actions.last})
        row->addWidget(action == actions.play ? playButton(action) : stepButton(action));
    auto* slider = new TrackSlider(tr("Shown move"));
    auto* number = new NumberBox(tr("Move"), 0, limits::moves);
    QLabel* total = plainLabel("Last move");
    row->addSpacing(6);
    row->addWidget(slider, 1);
    row->addSpacing(6);
    row->addWidget(new QLabel(tr("After move")));
    row->addWidget(number);
    row->addWidget(total);
    row->addSpacing(14);
    row->addWidget(new QLabel(tr("Speed")));
    row->addWidget(speedBox(player));

    const WalkView& view = player.view();
    const auto show = [&view, slider, number, total] {
        const QSignalBlocker quiet(slider);
        slider->setRange(0, view.lastMove());
        slider->setPageStep(view.lastMove() / 10 + 1);
        slider->setValue(view.move());
        number->showNumber(view.move(), view.lastMove());
        total->setText(tr("of %1").arg(countText(view.lastMove())));
    };
    show();
    connect(&view, &WalkView::moveChanged, this, show);
    connect(&view.document(), &ScenarioDocument::scenarioChanged, this, show);
    connect(&view, &WalkView::pictureChanged, this,
            [&view, slider] { slider->setComputed(view.picture()->frame.history->computed()); });
    connect(slider, &QSlider::sliderPressed, &player, &Player::pause);
    connect(slider, &QSlider::valueChanged, &player, &Player::scrubTo);
    connect(number, &QSpinBox::valueChanged, &player, &Player::scrubTo);
}

} // namespace knightfall
