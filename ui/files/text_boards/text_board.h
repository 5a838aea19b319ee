#pragma once

// Boards drawn in text. All text here is UTF-8 with `\n` line ends. The forms are in the manual's
// text-boards.md.

#include "core/scenario/notation.h"
#include "ui/files/text_boards/board_rows.h"

#include <map>
#include <memory>

namespace knightfall {

enum class SymbolMeaning { Free, Wall, Start, Goal, Trap };

inline constexpr std::array<Named<SymbolMeaning>, 5> symbolMeaningNames{{{"free", SymbolMeaning::Free},
                                                                         {"wall", SymbolMeaning::Wall},
                                                                         {"start", SymbolMeaning::Start},
                                                                         {"goal", SymbolMeaning::Goal},
                                                                         {"trap", SymbolMeaning::Trap}}};

using SymbolMeanings = std::map<char32_t, SymbolMeaning>;

/// Reads texts such as `*=wall`. Throws an `InputError` that starts with `what`, also if one character is
/// given two meanings.
[[nodiscard]] SymbolMeanings parseSymbols(std::string_view what, std::span<const std::string> texts);

enum class TextBoardKind { Plain, FrozenLake, TopCoder, HackerRank, Pacman, MovingAi, Matrix };

/// The squares of a board, and as much as is known of what they mean.
struct BoardDraft {
    /// A rectangle within the limits.
    std::vector<BoardRow> rows{};
    /// Each symbol once, in the order of the text.
    std::u32string symbols{};
    /// Plain, unless another kind has all the symbols.
    TextBoardKind kind = TextBoardKind::Plain;
    SymbolMeanings meanings{};
    /// Takes the place of the board's own start.
    std::optional<Square> start{};
    std::vector<Tunnel> tunnels{};

    [[nodiscard]] Board board() const;
};

/// A board that can be read once the user has said more: what some symbols mean, or where it starts.
class UnclearBoard : public InputError {
public:
    UnclearBoard(const std::string& message, const BoardDraft& draft);

    [[nodiscard]] const BoardDraft& draft() const { return *m_draft; }

private:
    /// Shared, since copying an exception must not throw.
    std::shared_ptr<const BoardDraft> m_draft;
};

struct TextBoard {
    /// What the text holds, and which kind of board it is.
    BoardDraft draft{};
    /// Walls are its holes, and its piece is a wazir. It is valid if the board has a start.
    Scenario scenario{};
    bool hasStart = false;
    /// One line: "read as a FrozenLake board of 4x4, with the edge rule stay: 'S' start, 'F' free, ...".
    std::string reading{};

    /// Throws `UnclearBoard` unless the board has a start.
    void requireStart() const;
};

/// Whether `text` is meant as a board, with or without mistakes, and not as a scenario file or test cases.
///
/// A scenario file starts with `{` and a key. Test cases have digits, so rows without digits are a board if
/// some kind knows each symbol, or if they form a rectangle of at least 2×2. Rows with digits must be at
/// least two, and either be of one kind and 3 wide, or form a rectangle without punctuation that has no digit
/// above 1 or is wider than a case with its answer.
[[nodiscard]] bool looksLikeTextBoard(std::string_view text);

/// Throws an `InputError` that says why `text` is not read, if it has a form that resembles a board: a
/// transition matrix, or a board under a line of numbers that each judge means differently.
void refuseLookalikes(std::string_view text);

/// Reads `text` as the first kind that has all its symbols, or else as a plain board. The meanings in
/// `named` override the kind's. Throws `UnclearBoard` if a symbol is left without a meaning, and for any
/// other mistake an `InputError` that names the line or the limit.
[[nodiscard]] TextBoard readTextBoard(std::string_view text, const SymbolMeanings& named = {});

/// As `readTextBoard()`, for a draft that the user has added to.
[[nodiscard]] TextBoard readDraft(const BoardDraft& draft);

} // namespace knightfall
