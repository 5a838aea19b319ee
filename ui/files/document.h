#pragma once

#include "ui/render/captions.h"
#include "ui/render/view_options.h"

#include <QString>

namespace knightfall {

/// A second scenario, shown beside a document's own.
struct Compared {
    /// It has the same number of moves as the first, since they share one slider.
    Scenario scenario{};
    Captions captions{};

    friend bool operator==(const Compared&, const Compared&) = default;
};

/// The same error, saying which of the two scenarios it is about.
[[nodiscard]] inline InputError aboutTheCompared(const InputError& error)
{
    return InputError{std::string("in the scenario to compare with, ") + error.what()};
}

/// `other`, given that number of moves. Throws `InputError` if that is past its limits.
[[nodiscard]] inline Compared comparedFor(int moves, Compared other)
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
    Scenario scenario{};
    ViewOptions view{};
    /// The shown move. Without one, an export shows the last.
    std::optional<int> at{};
    Captions captions{};
    std::optional<Compared> against{};

    [[nodiscard]] int shownMove() const { return at.value_or(scenario.moves); }

    friend bool operator==(const Document&, const Document&) = default;
};

/// One walk, or the two that are compared.
using Walks = std::vector<Compared>;

[[nodiscard]] inline Walks walksOf(const Document& document)
{
    Walks walks{{document.scenario, document.captions}};
    if (document.against)
        walks.push_back(*document.against);
    return walks;
}

/// `view` without what the scenario has no place for: squares outside its picture or its question, and on the
/// endless board, a map or a question with no limit on moves.
[[nodiscard]] ViewOptions fittedTo(const Scenario& scenario, ViewOptions view);

/// The format that is written. All older ones are read too.
inline constexpr int newestFormat = 3;

/// The key of the PNG text chunk that holds a document, as JSON in base64.
inline constexpr const char* pngKey = "knightfall";

} // namespace knightfall
