#pragma once

// Boards drawn in text. All text here is UTF-8 with `\n` line ends. The forms are in the manual's
// text-boards.md.

#include "core/scenario/notation.h"
#include "ui/files/maps/map_rows.h"

#include <map>
#include <memory>

namespace knightfall {

enum class SymbolMeaning { Free, Wall, Start, Goal, Trap };

inline constexpr std::array<Named<SymbolMeaning>, 5> symbolMeaningNames{{{"free", SymbolMeaning::Free},
                                                                         {"wall", SymbolMeaning::Wall},
                                                                         {"start", SymbolMeaning::Start},
                                                                         {"goal", SymbolMeaning::Goal},
                                                                         {"trap", SymbolMeaning::Trap}}};

using MapSymbols = std::map<char32_t, SymbolMeaning>;

/// Reads texts such as `*=wall`. Throws an `InputError` that starts with `what`, also if one character is
/// given two meanings.
[[nodiscard]] MapSymbols parseSymbols(std::string_view what, std::span<const std::string> texts);

enum class MapKind { Plain, FrozenLake, TopCoder, HackerRank, Pacman, MovingAi, Matrix };

/// The squares of a map, and as much as is known of what they mean.
struct MapDraft {
    /// A rectangle within the limits.
    std::vector<MapRow> rows{};
    /// Each symbol once, in the order of the text.
    std::u32string symbols{};
    /// Plain, unless another kind has all the symbols.
    MapKind kind = MapKind::Plain;
    MapSymbols meanings{};
    /// Takes the place of the map's own start.
    std::optional<Square> start{};
    std::vector<Tunnel> tunnels{};

    [[nodiscard]] Board board() const;
};

/// A map that can be read once the user has said more: what some symbols mean, or where it starts.
class UnclearMap : public InputError {
public:
    UnclearMap(const std::string& message, const MapDraft& draft);

    [[nodiscard]] const MapDraft& draft() const { return *m_draft; }

private:
    /// Shared, since copying an exception must not throw.
    std::shared_ptr<const MapDraft> m_draft;
};

struct TextMap {
    /// What the text holds, and which kind of board it is.
    MapDraft draft{};
    /// Walls are its holes, and its piece is a wazir. It is valid if the map has a start.
    Scenario scenario{};
    bool hasStart = false;
    /// One line: "read as a FrozenLake board of 4x4, with the edge rule stay: 'S' start, 'F' free, ...".
    std::string reading{};

    /// Throws `UnclearMap` unless the map has a start.
    void requireStart() const;
};

/// Whether `text` is meant as a map, with or without mistakes, and not as a scenario file or test cases.
///
/// A scenario file starts with `{` and a key. Test cases have digits, so rows without digits are a map if
/// some kind knows each symbol, or if they form a rectangle of at least 2×2. Rows with digits must be at
/// least two, and either be of one kind and 3 wide, or form a rectangle without punctuation that has no digit
/// above 1 or is wider than a case with its answer.
[[nodiscard]] bool looksLikeTextMap(std::string_view text);

/// Throws an `InputError` that says why `text` is not read, if it has a form that resembles a map: a
/// transition matrix, or a map under a line of numbers that each judge means differently.
void refuseLookalikes(std::string_view text);

/// Reads `text` as the first kind that has all its symbols, or else as a plain map, with `named` over either.
/// Throws `UnclearMap` if that leaves a symbol without a meaning, and for any other mistake an `InputError`
/// that names the line or the limit.
[[nodiscard]] TextMap readTextMap(std::string_view text, const MapSymbols& named = {});

/// As `readTextMap()`, for a draft that the user has added to.
[[nodiscard]] TextMap readMapDraft(const MapDraft& draft);

} // namespace knightfall
