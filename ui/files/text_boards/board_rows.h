#pragma once

// Finds the rows of a board in a text. What their symbols mean is for text_board.h.

#include <knightfall/scenario.h>

#include <string>
#include <string_view>
#include <vector>

namespace knightfall {

struct BoardRow {
    /// Where it stands in the text, counted from 1.
    int line = 0;
    /// One symbol for each square.
    std::u32string squares{};
};

/// Two squares between which the piece is carried, either way.
struct Tunnel {
    /// Where it stands in the text, counted from 1.
    int line = 0;
    Square first;
    Square second;
};

struct BoardRows {
    std::vector<BoardRow> rows{};
    std::vector<Tunnel> tunnels{};
    bool hasMovingAiHeader = false;
    /// Whether the rows were of one length before any was padded with blanks.
    bool areEven = false;
    /// The first reason why these rows make no board. If it is empty, they are a rectangle within the limits.
    std::string problem{};

    /// Makes "line `line` `text`" the problem, unless there is one already.
    void noteProblem(int line, const std::string& text);
};

/// Takes away what stands around the squares: sizes, a header, a program's list, separators and margins.
/// It takes any text, and never throws `InputError`. It stops soon after the limit for rows.
[[nodiscard]] BoardRows findBoardRows(std::string_view text);

/// `symbols` in quotes, for a message.
[[nodiscard]] std::string symbolsInQuotes(std::u32string_view symbols);

} // namespace knightfall
