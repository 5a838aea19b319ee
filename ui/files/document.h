#pragma once

#include "core/method/form.h"
#include "ui/picture/captions.h"
#include "ui/picture/view_options.h"

#include <QString>

namespace knightfall {

/// `error`, saying that it is about the scenario to compare with.
[[nodiscard]] inline InputError aboutTheCompared(const InputError& error)
{
    return InputError{std::string("in the scenario to compare with, ") + error.what()};
}

/// `other` with its number of moves set to `moves`. Throws `InputError` if it is then past a limit.
[[nodiscard]] inline CaptionedScenario comparedFor(int moves, CaptionedScenario other)
{
    other.scenario.moves = moves;
    try {
        validate(other.scenario);
    } catch (const InputError& error) {
        throw aboutTheCompared(error);
    }
    return other;
}

/// What a scenario file holds, and what every exported PNG carries.
struct Document {
    /// Makes a document of one walk.
    Document(Scenario scenario = {}, ViewOptions options = {}, std::optional<int> move = {},
             Captions captions = {})
        : walks{{std::move(scenario), std::move(captions)}}, view(std::move(options)), at(move)
    {
    }

    /// The scenario and the captions of walk A.
    [[nodiscard]] Scenario& scenario() { return walks.front().scenario; }
    [[nodiscard]] const Scenario& scenario() const { return walks.front().scenario; }
    [[nodiscard]] Captions& captions() { return walks.front().captions; }
    [[nodiscard]] const Captions& captions() const { return walks.front().captions; }

    [[nodiscard]] bool compares() const { return walks.size() > 1; }
    [[nodiscard]] int shownMove() const { return at.value_or(scenario().moves); }

    friend bool operator==(const Document&, const Document&) = default;

    Walks walks;
    ViewOptions view;
    /// The shown move. Without one, an export shows the last.
    std::optional<int> at;
    /// Set if the window was on the page Method. The document then opens on that page.
    std::optional<LessonPlace> lesson{};
};

/// `view` without what the scenario has no place for: squares outside its picture or its question, a curve or
/// a fold that it cannot have, and on the endless board, a map or a question with no limit on moves.
[[nodiscard]] ViewOptions fittedTo(const Scenario& scenario, ViewOptions view);

/// The format that is written. All older ones are read too.
inline constexpr int newestFormat = 4;

/// The key of the PNG text chunk that holds a document, as JSON in base64.
inline constexpr const char* pngKey = "knightfall";

} // namespace knightfall
