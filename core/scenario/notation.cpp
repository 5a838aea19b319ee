#include "core/scenario/notation.h"

#include "core/numbers/big_numbers.h"

#include <algorithm>
#include <charconv>

namespace knightfall {
namespace {

constexpr int chessFiles = 26;

/// Whether `text` has the form of `1.000`, which is a thousand in much of the world.
bool mayBeThousands(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of("+-"), text.size()));
    const std::size_t point = text.find('.');
    return point <= 3 && text.size() == point + 4 && isDigits(text.substr(point + 1)) &&
           !text.starts_with("0.");
}

using Pair = std::array<std::int64_t, 2>;

std::optional<Pair> readPair(std::string_view text, std::string_view separator)
{
    const auto at = text.find(separator);
    if (at == std::string_view::npos)
        return std::nullopt;
    const auto first = readWhole(text.substr(0, at));
    const auto second = readWhole(text.substr(at + separator.size()));
    if (!first || !second)
        return std::nullopt;
    return Pair{*first, *second};
}

bool within(Pair pair, std::int64_t least, std::int64_t most)
{
    return std::min(pair[0], pair[1]) >= least && std::max(pair[0], pair[1]) <= most;
}

} // namespace

std::optional<std::int64_t> readWhole(std::string_view text)
{
    // Plain digits need no fraction, and a batch has millions of them.
    std::int64_t plain = 0;
    const char* end = text.data() + text.size();
    if (isDigits(text) && std::from_chars(text.data(), end, plain).ec == std::errc())
        return plain;
    const std::optional<Numeral> number = readDecimal(text);
    if (!number || number->value.get_den() != 1 || mayBeThousands(trimmed(text)))
        return std::nullopt;
    const mpz_class size = abs(number->value.get_num());
    return sgn(number->value) * (size > toInteger(INT64_MAX) ? INT64_MAX : toInt64(size));
}

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string inQuotes(std::string_view text)
{
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    const auto continuesCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; };
    while (length > 0 && length < text.size() && continuesCharacter(text[length]))
        --length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }, '?');
    return '\'' + shown + (length < text.size() ? "...'" : "'");
}

void refuse(std::string_view what, std::string_view text, std::string_view problem)
{
    throw InputError(std::string(what) + ' ' + inQuotes(text) + ' ' + std::string(problem));
}

std::int64_t parseWhole64(std::string_view what, std::string_view text, std::int64_t least, std::int64_t most)
{
    const auto value = readWhole(text);
    if (value && *value >= least && *value <= most)
        return *value;
    const std::string advice = "; use " + std::to_string(least) + " to " + std::to_string(most);
    if (!value)
        refuse(what, text, "is not a plain whole number" + advice);
    refuse(what, text, (*value < least ? "is too small" : "is too large") + advice);
}

int parseWhole(std::string_view what, std::string_view text, int least, int most)
{
    return static_cast<int>(parseWhole64(what, text, least, most));
}

double parseDecimal(std::string_view what, std::string_view text)
{
    const std::optional<Numeral> number = readDecimal(text);
    if (!number)
        refuse(what, text, "is not a plain number; write it as 2, 0.5 or 1000, without a comma");
    const std::optional<double> value = nearestDouble(number->value);
    if (!value)
        refuse(what, text, "is out of range");
    return *value;
}

Board parseBoard(std::string_view what, std::string_view text)
{
    const std::string lower = lowerCase(text);
    auto sides = readPair(lower, "x");
    if (!sides)
        sides = readPair(lower, "×");
    if (const auto side = readWhole(lower))
        sides = Pair{*side, *side};
    const std::string allowed = "from 1 to " + std::to_string(limits::side);
    if (!sides)
        refuse(what, text,
               "is not a board size; use N or ROWSxCOLUMNS, with whole numbers " + allowed + ", or endless");
    if (!within(*sides, 1, limits::side))
        refuse(what, text, "is out of range; each side must be " + allowed);
    return {static_cast<int>((*sides)[0]), static_cast<int>((*sides)[1])};
}

Square parseSquare(std::string_view what, std::string_view text, Board board)
{
    const std::string lower = lowerCase(trimmed(text));
    auto place = readPair(lower, ",");
    std::string corners = "0,0 to " + toText(Square{board.rows - 1, board.columns - 1});
    if (lower.size() > 1 && lower[0] >= 'a' && lower[0] <= 'z' && isDigits(lower.substr(1))) {
        if (board.columns > chessFiles)
            refuse(what, text, "is a chess name, which needs at most 26 columns; use ROW,COLUMN");
        place = Pair{board.rows - readWhole(lower.substr(1)).value_or(0), lower[0] - 'a'};
        corners = "a1 to " + chessName({0, board.columns - 1}, board);
    }
    if (const auto column = board.rows == 1 ? readWhole(lower) : std::nullopt)
        place = Pair{0, *column};
    if (!place)
        refuse(what, text, "is not a square; use ROW,COLUMN counted from 0, or a chess name such as e4");
    const auto [row, column] = *place;
    if (row < 0 || row >= board.rows || column < 0 || column >= board.columns)
        refuse(what, text, "is off the " + toText(board) + " board; use " + corners);
    return {static_cast<int>(row), static_cast<int>(column)};
}

Square parseSquareOf(std::string_view what, std::string_view text, const Scenario& scenario, Offset beyond)
{
    const Region allowed = squaresOf(scenario).grown(beyond);
    const auto place = readPair(text, ",");
    if (place && (*place)[0] >= allowed.origin.row && (*place)[0] <= allowed.last().row &&
        (*place)[1] >= allowed.origin.column && (*place)[1] <= allowed.last().column)
        return {static_cast<int>((*place)[0]), static_cast<int>((*place)[1])};
    if (scenario.endless)
        refuse(what, text,
               "is not a square of the endless board; use ROW,COLUMN from " + toText(allowed.origin) +
                   " to " + toText(allowed.last()));
    return parseSquare(what, text, scenario.board);
}

Region parseRegion(std::string_view what, std::string_view text, const Scenario& scenario, Offset beyond)
{
    const std::size_t dots = text.find("..");
    const Region first(parseSquareOf(what, text.substr(0, dots), scenario, beyond), {1, 1});
    return dots == std::string_view::npos
               ? first
               : first.including(parseSquareOf(what, text.substr(dots + 2), scenario, beyond));
}

void addSquares(std::string_view what, std::string_view text, const Scenario& scenario,
                std::set<Square>& squares, Offset beyond)
{
    constexpr std::int64_t mostSquares = 1'000'000;
    const Region region = parseRegion(what, text, scenario, beyond);
    if (region.size.squares() + std::ssize(squares) > mostSquares)
        refuse(what, text, "makes too many squares; the limit is " + grouped(mostSquares));
    forEachSquare(region, [&squares](Square square) { squares.insert(square); });
}

Region squaresOf(const Scenario& scenario)
{
    constexpr int reach = limits::endlessCoordinate;
    return scenario.endless ? Region::between({-reach, -reach}, {reach, reach}) : scenario.board;
}

void parseBoardInto(std::string_view what, std::string_view text, Scenario& scenario)
{
    scenario.endless = lowerCase(trimmed(text)) == "endless";
    scenario.board = scenario.endless ? Board() : parseBoard(what, text);
}

Square defaultStart(const Scenario& scenario)
{
    return scenario.endless ? Square() : scenario.board.centre();
}

std::string boardText(const Scenario& scenario)
{
    return scenario.endless ? "endless" : toText(scenario.board);
}

Piece parsePiece(std::string_view what, std::string_view text)
{
    if (const auto named = findName(text, pieceNames))
        return *named;
    const auto leap = readPair(text, ",");
    if (!leap)
        refuse(what, text, "is not known; use a leap A,B, or " + listOf(pieceNames));
    if (!within(*leap, 0, limits::leap) || *leap == Pair{0, 0})
        refuse(what, text,
               "is not a leap; use A,B from 0 to " + std::to_string(limits::leap) + ", not both 0");
    return Piece::leaper(static_cast<int>((*leap)[0]), static_cast<int>((*leap)[1]));
}

std::string toText(Board board)
{
    return std::to_string(board.rows) + 'x' + std::to_string(board.columns);
}

std::string toText(Square square)
{
    return std::to_string(square.row) + ',' + std::to_string(square.column);
}

std::string toText(Piece piece)
{
    const std::string_view name = nameOf(piece, pieceNames);
    return name.empty() ? toText(Square{piece.shortSide(), piece.longSide()}) : std::string(name);
}

std::string chessName(Square square, Board board)
{
    if (board.columns > chessFiles || !board.contains(square))
        return {};
    return static_cast<char>('a' + square.column) + std::to_string(board.rows - square.row);
}

std::string grouped(std::int64_t number)
{
    return groupedDigits(std::to_string(number));
}

std::string groupedDigits(std::string text)
{
    const std::ptrdiff_t sign = text.starts_with('-') ? 1 : 0;
    for (std::ptrdiff_t at = std::ssize(text) - 3; at > sign; at -= 3)
        text.insert(text.begin() + at, ',');
    return text;
}

} // namespace knightfall
