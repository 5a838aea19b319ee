#pragma once

// The words and numbers by which people name the parts of a scenario.
//
// Every parser ignores letter case and surrounding blanks, works the same in every locale, and throws an
// InputError that starts with `what` ("start", "--board"), so that the message names the place.

#include "core/numbers/decimal.h"
#include "core/scenario/region.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace knightfall {

template <typename Value>
struct Named {
    std::string_view name;
    Value value;
};

inline constexpr std::array<Named<Piece>, 10> pieceNames{{{"knight", Piece::knight()},
                                                          {"king", Piece::king()},
                                                          {"wazir", Piece::leaper(0, 1)},
                                                          {"ferz", Piece::leaper(1, 1)},
                                                          {"camel", Piece::leaper(1, 3)},
                                                          {"zebra", Piece::leaper(2, 3)},
                                                          {"giraffe", Piece::leaper(1, 4)},
                                                          {"rook", Piece::rook()},
                                                          {"bishop", Piece::bishop()},
                                                          {"queen", Piece::queen()}}};

inline constexpr std::array<Named<EdgeRule>, 4> edgeNames{{{"fall", EdgeRule::Fall},
                                                           {"stay", EdgeRule::Stay},
                                                           {"legal", EdgeRule::Legal},
                                                           {"wrap", EdgeRule::Wrap}}};

[[nodiscard]] std::string lowerCase(std::string_view text);

/// `text` in quotes, made safe for a one-line message: shortened, with control characters replaced.
[[nodiscard]] std::string inQuotes(std::string_view text);

/// Throws "`what` '`text`' `problem`".
[[noreturn]] void refuse(std::string_view what, std::string_view text, std::string_view problem);

template <typename Value, std::size_t Count>
[[nodiscard]] std::string_view nameOf(Value value, const std::array<Named<Value>, Count>& names)
{
    for (const auto& entry : names) {
        if (entry.value == value)
            return entry.name;
    }
    return {};
}

/// `fall, stay, legal or wrap`
template <typename Value, std::size_t Count>
[[nodiscard]] std::string listOf(const std::array<Named<Value>, Count>& names)
{
    std::string list(names.front().name);
    for (std::size_t place = 1; place < Count; ++place)
        list.append(place + 1 == Count ? " or " : ", ").append(names[place].name);
    return list;
}

template <typename Value, std::size_t Count>
[[nodiscard]] std::optional<Value> findName(std::string_view text,
                                            const std::array<Named<Value>, Count>& names)
{
    const std::string wanted = lowerCase(trimmed(text));
    for (const auto& entry : names) {
        if (entry.name == wanted)
            return entry.value;
    }
    return std::nullopt;
}

template <typename Value, std::size_t Count>
[[nodiscard]] Value parseName(std::string_view what, std::string_view text,
                              const std::array<Named<Value>, Count>& names)
{
    if (const auto value = findName(text, names))
        return *value;
    refuse(what, text, "is not known; use " + listOf(names));
}

/// The value of a whole number, held at the ends of the 64-bit range if it lies beyond them.
[[nodiscard]] std::optional<std::int64_t> readWhole(std::string_view text);

/// A whole number from `least` to `most`. `8.0` and `1e3` are whole, but `1.000` is refused: it may mean a
/// thousand.
[[nodiscard]] std::int64_t parseWhole64(std::string_view what, std::string_view text, std::int64_t least,
                                        std::int64_t most);
[[nodiscard]] int parseWhole(std::string_view what, std::string_view text, int least, int most);

/// `2`, `0.5` or `1e3`. A comma is refused: `1,000` may mean 1 or a thousand.
[[nodiscard]] double parseDecimal(std::string_view what, std::string_view text);

/// `8` or `5x12`.
[[nodiscard]] Board parseBoard(std::string_view what, std::string_view text);

/// `4,4`, a chess name such as `e4`, or on a board of one row, `4`. The square must be on `board`.
[[nodiscard]] Square parseSquare(std::string_view what, std::string_view text, Board board);

/// A square of the scenario's board, which may be endless, or up to `beyond` outside it.
[[nodiscard]] Square parseSquareOf(std::string_view what, std::string_view text, const Scenario& scenario,
                                   Offset beyond = {});

/// One square as `parseSquareOf()` reads it, or for `A..B`, the rectangle with those corners.
[[nodiscard]] Region parseRegion(std::string_view what, std::string_view text, const Scenario& scenario,
                                 Offset beyond = {});
/// Adds the squares of `parseRegion()` to `squares`.
void addSquares(std::string_view what, std::string_view text, const Scenario& scenario,
                std::set<Square>& squares, Offset beyond = {});
/// The squares that a start or a mark may be on.
[[nodiscard]] Region squaresOf(const Scenario& scenario);

/// Gives the scenario the board `8`, `5x12` or `endless`.
void parseBoardInto(std::string_view what, std::string_view text, Scenario& scenario);
/// The centre, or 0,0 on the endless board.
[[nodiscard]] Square defaultStart(const Scenario& scenario);
/// `5x12` or `endless`
[[nodiscard]] std::string boardText(const Scenario& scenario);

/// A name from `pieceNames`, or a leap such as `2,3`.
[[nodiscard]] Piece parsePiece(std::string_view what, std::string_view text);

/// Every `toText()` reads back through the parser of its type.
[[nodiscard]] std::string toText(Board board);
[[nodiscard]] std::string toText(Square square);
[[nodiscard]] std::string toText(Piece piece);

/// `e4`, with `a1` at the bottom left. Empty off the board, and on boards of more than 26 columns.
[[nodiscard]] std::string chessName(Square square, Board board);

/// `1,000,000`
[[nodiscard]] std::string grouped(std::int64_t number);
/// `grouped()` for a whole number of any size, given in decimal digits.
[[nodiscard]] std::string groupedDigits(std::string text);

} // namespace knightfall
