#pragma once

#include "ui/method/lesson_words.h"
#include "ui/window/widgets/choices.h"

namespace knightfall {

class Lesson;
class Program;

/// A card for each program, in the order of the lesson, with its time and space for the present case.
class LessonTabs : public ChoiceTabs<const Program*> {
public:
    explicit LessonTabs(Lesson& lesson);

protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override;
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    const Lesson& m_lesson;
    /// The case that the costs are of.
    std::optional<Case> m_case;
    /// The time and the space for each tab. The tab of a learner's own code has no entry.
    std::map<int, std::array<CostText, 2>> m_costs;
};

} // namespace knightfall
