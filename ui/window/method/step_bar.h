#pragma once

#include <QWidget>

namespace knightfall {

class Lesson;
struct StepActions;

/// The lesson's transport buttons, slider, position and speed.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(Lesson& lesson, const StepActions& actions);
};

} // namespace knightfall
