#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QTabBar;

namespace knightfall {

class Lesson;
class Notices;
class ScenarioDocument;
struct StepActions;

/// The page that steps through the textbook programs.
class MethodPage : public QWidget {
    Q_OBJECT

public:
    MethodPage(Lesson& lesson, ScenarioDocument& document, Notices& notices, const StepActions& actions);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QLayout* makeChoices(ScenarioDocument& document);
    void follow();

    Lesson& m_lesson;
    QTabBar* m_algorithm;
    QCheckBox* m_skipZeros;
    QCheckBox* m_practice;
    QCheckBox* m_memo;
    QWidget* m_smallCase = nullptr;
    QLabel* m_counters;
    QLabel* m_sentence;
};

} // namespace knightfall
