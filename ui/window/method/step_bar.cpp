#include "ui/window/method/step_bar.h"

#include "ui/method/lesson_text.h"
#include "ui/paint/style.h"
#include "ui/text/tr.h"
#include "ui/window/menus.h"
#include "ui/window/method/lesson.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/controls.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/track_slider.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace knightfall {
namespace {

QComboBox* stepSpeedBox(Lesson& lesson)
{
    QComboBox* box = new FittedList(tr("Speed of the steps"));
    for (const int speed : Lesson::speeds)
        box->addItem(speed == 1 ? tr("1 step/s") : tr("%1 steps/s").arg(speed), speed);
    box->setCurrentIndex(box->findData(lesson.speed()));
    QObject::connect(box, &QComboBox::activated, &lesson,
                     [&lesson, box] { lesson.setSpeed(box->currentData().toInt()); });
    return box;
}

} // namespace

StepBar::StepBar(Lesson& lesson, const StepActions& actions)
{
    setBackgroundRole(QPalette::Window);
    setAutoFillBackground(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 12, 1);
    row->setSpacing(4);
    for (QAction* action : {actions.first, actions.farBack, actions.previous, actions.play, actions.next,
                            actions.farOn, actions.last})
        row->addWidget(action == actions.play ? playButton(action) : stepButton(action));
    auto* slider = new TrackSlider(tr("Shown step"));
    auto* position = new FittedLabel("Position", scaledFont(fontInfo().pixelSize()));
    position->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    position->setFixedWidth(fontMetrics().horizontalAdvance(tr("Move 100 of 100, square 625 of 625")));
    row->addSpacing(6);
    row->addWidget(slider, 1);
    row->addSpacing(6);
    row->addWidget(position);
    row->addWidget(new QLabel(tr("Speed")));
    row->addWidget(stepSpeedBox(lesson));

    const auto follow = [&lesson, slider, position] {
        // There may be 10^80 steps, and the slider then stands for a share of them.
        const mpz_class last = lesson.lastStep();
        const int notches = last > 1'000'000 ? 1'000'000 : static_cast<int>(last.get_si());
        const QSignalBlocker quiet(slider);
        slider->setRange(0, notches);
        slider->setValue(
            last == 0 ? 0 : static_cast<int>(mpz_class(lesson.stepNumber() * notches / last).get_si()));
        position->setText(lesson.algorithm() == Algorithm::BottomUp ? positionText(lesson.tables())
                                                                    : positionText(lesson.calls()));
    };
    follow();
    connect(&lesson, &Lesson::changed, this, follow);
    connect(slider, &QSlider::valueChanged, &lesson, [&lesson, slider](int value) {
        lesson.seek(lesson.lastStep() * value / std::max(slider->maximum(), 1));
    });
}

} // namespace knightfall
