#pragma once

#include "ui/method/program.h"
#include "ui/window/state/pages.h"
#include "ui/window/state/player.h"
#include "ui/window/state/scenario_document.h"

#include <chrono>

namespace knightfall {

/// The programs of the Method page, and which is shown. Each keeps its own step and choices.
///
/// The lesson follows the document only while that page is shown, so it costs Explore nothing. On other
/// pages, and for a scenario that is not classic, it keeps the last classic case that it ran.
class Lesson final : public Steps {
public:
    /// A document that has a place in the lesson opens there, and is saved with the place that is shown.
    Lesson(ScenarioDocument& document, Pages& pages);

    [[nodiscard]] const std::vector<std::unique_ptr<Program>>& programs() const { return m_programs; }
    [[nodiscard]] const Program& program() const { return *m_shown; }
    /// Whether the program suits the document's case. The one that is shown always does.
    [[nodiscard]] bool offers(const Program& program) const;
    /// Whether all the programs are written in `language`.
    [[nodiscard]] bool offers(const Language& language) const;
    /// The language of the shown listing.
    [[nodiscard]] const Language& language() const { return languageOf(m_shown->listing(), *m_language); }

    /// The shown step, and those that follow it: `most` in all, or fewer at the program's end. They are for
    /// slides, so they have none of the learner's picks and marks. What practice hides stays hidden.
    [[nodiscard]] std::vector<std::shared_ptr<const Program>> stepsFromHere(int most) const;

    /// `program` is one of `programs()`.
    void show(const Program& program);
    void setLanguage(const Language& language);
    /// Lets `edit` change the shown program. Playing pauses if that leaves a task for the learner.
    void change(const std::function<void(Program&)>& edit);
    /// A click and a far step both pause the playing.
    void click(const ProgramRoom& room, QPointF point);
    void stepFar(Direction direction);
    /// Turns to the program and step that show `study` best, in its language if that is offered. The study's
    /// case must be the document's.
    void turnTo(const Study& study);

    [[nodiscard]] mpz_class current() const override { return m_shown->stepNumber(); }
    [[nodiscard]] mpz_class last() const override { return m_shown->lastStep(); }
    void seek(const mpz_class& number) override;
    void advance(int count, std::chrono::milliseconds time) override;
    void beginPlaying() override { m_shown->endPractice(); }

private:
    [[nodiscard]] Program& programOf(Form form) const;
    /// Empty unless a step of one of the lesson's own programs is on screen.
    [[nodiscard]] std::optional<LessonPlace> place() const;
    void goToOpenedPlace();
    /// Runs `program` on the document's case, unless that is its case already.
    void catchUp(Program& program) const;

    const ScenarioDocument& m_document;
    Pages& m_pages;
    std::vector<std::unique_ptr<Program>> m_programs = makePrograms();
    Program* m_shown = &programOf(Form::Push);
    const Language* m_language = &allLanguages().front();
};

} // namespace knightfall
