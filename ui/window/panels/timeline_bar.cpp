#include "ui/window/panels/timeline_bar.h"

#include "ui/render/paint/style.h"
#include "ui/render/text/number_text.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/menus/menus.h"
#include "ui/window/model/player.h"
#include "ui/window/model/walk_view.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QSpinBox>
#include <QStyle>
#include <QToolButton>

namespace knightfall {
namespace {

/// A slider that goes straight to a click, and whose track shows how far the walk has been computed.
class MoveSlider : public QSlider {
public:
    MoveSlider() : QSlider(Qt::Horizontal)
    {
        setAccessibleName(knightfall::tr("Shown move"));
        setFocusPolicy(Qt::TabFocus);
        setMinimumHeight(26);
    }

    void setComputed(int moves)
    {
        m_computed = moves;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Colors colors = Style({}, 1, palette()).colors();
        const QColor accent = colors.onBoard;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto track = [&](int to, const QColor& color, double width) {
            painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(placeOf(0), placeOf(to));
        };
        track(maximum(), mix(colors.paper, colors.ink, 0.16), 1.5);
        track(std::min(m_computed, maximum()), mix(colors.paper, colors.ink, 0.26), 5);
        track(std::min(m_computed, value()), accent, 5);
        painter.setPen(QPen(hasFocus() ? colors.ink : colors.paper, 2));
        painter.setBrush(accent);
        painter.drawEllipse(placeOf(value()), 8, 8);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!event->buttons().testFlag(Qt::LeftButton))
            return;
        setSliderDown(true);
        setValue(QStyle::sliderValueFromPosition(0, maximum(), event->position().toPoint().x() - inset,
                                                 width() - 2 * inset));
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }

private:
    static constexpr int inset = 10;

    [[nodiscard]] QPointF placeOf(int move) const
    {
        return {inset + (width() - 2.0 * inset) * move / std::max(maximum(), 1), height() / 2.0};
    }

    int m_computed = 0;
};

QComboBox* speedBox(Player& player)
{
    QComboBox* box = choiceBox(tr("Speed"));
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
    for (QAction* action : {actions.first, actions.previous, actions.play, actions.next, actions.last}) {
        QToolButton* button = actionButton(action, action == actions.play ? Relief::Raised : Relief::Flat);
        button->setMinimumSize(30, 28);
        if (action == actions.play) {
            button->setFixedWidth(fontMetrics().horizontalAdvance(tr("Pause")) + 40);
            connect(action, &QAction::changed, button,
                    [action, button] { button->setAccessibleName(action->iconText()); });
        }
        row->addWidget(button);
    }
    auto* slider = new MoveSlider;
    QSpinBox* number = numberBox(tr("Move"), 0, limits::moves);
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
        showNumber(number, view.move(), view.lastMove());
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
