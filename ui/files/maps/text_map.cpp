#include "ui/files/maps/text_map.h"

#include "core/model/notation.h"

#include <vector>

namespace knightfall {
namespace {

constexpr std::string_view startSymbols = "@SAsa";
constexpr std::string_view goalSymbols = "$G%g";
constexpr std::string_view trapSymbols = "*Hh";
constexpr std::string_view freeSymbols = ".FOfo";
constexpr std::string_view mapSeparators = " \t,;";

bool isIn(char symbol, std::string_view symbols)
{
    return symbols.find(symbol) != std::string_view::npos;
}

bool isMapSymbol(char symbol)
{
    return symbol == '#' || isIn(symbol, startSymbols) || isIn(symbol, goalSymbols) ||
           isIn(symbol, trapSymbols) || isIn(symbol, freeSymbols);
}

struct MapLine {
    int number = 0;
    std::string text;

    [[noreturn]] void refuse(const std::string& problem) const
    {
        throw InputError("line " + std::to_string(number) + ' ' + problem);
    }
};

/// The rows in a line: its quoted parts if it has any, and otherwise the line itself.
std::vector<std::string> rowsInLine(std::string_view line)
{
    std::vector<std::string> rows;
    for (std::size_t open = line.find_first_of("\"'"); open != std::string_view::npos;) {
        const std::size_t close = line.find(line[open], open + 1);
        if (close == std::string_view::npos)
            return {std::string(line)};
        rows.emplace_back(line.substr(open + 1, close - open - 1));
        open = line.find_first_of("\"'", close + 1);
    }
    if (rows.empty())
        return line.find_first_not_of("[](), \t") == std::string_view::npos ? rows
                                                                            : std::vector{std::string(line)};
    // A list of single squares is one row.
    if (std::ranges::all_of(rows, [](const std::string& row) { return row.size() == 1; })) {
        for (std::size_t index = 1; index < rows.size(); ++index)
            rows.front() += rows[index];
        rows.resize(1);
    }
    return rows;
}

std::vector<MapLine> mapLinesOf(std::string_view text)
{
    std::vector<MapLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        for (std::string& row : rowsInLine(trimmed(text.substr(0, end))))
            lines.push_back({number, std::move(row)});
        text.remove_prefix(std::min(end + 1, text.size()));
        if (lines.size() > limits::side + 1)
            throw InputError("the map has more than " + std::to_string(limits::side) +
                             " rows, which is the limit");
    }
    return lines;
}

/// Separators are dropped only if they part every square from the next. Elsewhere a blank may mean a free
/// square.
void dropSeparators(std::vector<MapLine>& lines)
{
    const auto isSeparator = [](char symbol) { return isIn(symbol, mapSeparators); };
    const auto isParted = [&](const MapLine& line) {
        return std::ranges::adjacent_find(line.text, [&](char a, char b) {
                   return !isSeparator(a) && !isSeparator(b);
               }) == line.text.end();
    };
    if (!std::ranges::all_of(lines, isParted))
        return;
    for (MapLine& line : lines)
        std::erase_if(line.text, isSeparator);
}

/// One number for a square board, or two in either order, since judges differ.
void checkSizes(const MapLine& line, Board board)
{
    std::string sizes;
    for (const char symbol : line.text) {
        if (symbol >= '0' && symbol <= '9')
            sizes += symbol;
        else if (!sizes.ends_with('x'))
            sizes += 'x';
    }
    if (sizes != toText(board) && sizes != toText(Board{board.columns, board.rows}) &&
        sizes != std::to_string(board.rows))
        line.refuse("gives the size " + inQuotes(line.text) + ", but the map is " + toText(board));
}

void requireSymbols(const MapLine& line)
{
    const auto unknown = std::ranges::find_if_not(line.text, isMapSymbol);
    if (unknown == line.text.end())
        return;
    const auto end = std::find_if(unknown + 1, line.text.end(), [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    });
    line.refuse("has " + inQuotes(std::string(unknown, end)) + " as its square " +
                std::to_string(unknown - line.text.begin() + 1) +
                "; a map takes . for a free square, # hole, S start, G goal and * trap");
}

void readMapRow(const MapLine& line, int row, Scenario& scenario, std::optional<Square>& start)
{
    if (std::ssize(line.text) != scenario.board.columns)
        line.refuse("has " + std::to_string(line.text.size()) + " squares, but the first row has " +
                    std::to_string(scenario.board.columns));
    for (int column = 0; const char symbol : line.text) {
        const Square square{row, column++};
        if (isIn(symbol, startSymbols) && start)
            line.refuse("has a second start; keep one");
        if (isIn(symbol, startSymbols))
            start = square;
        else if (!isIn(symbol, freeSymbols))
            (symbol == '#'               ? scenario.holes
             : isIn(symbol, goalSymbols) ? scenario.goals
                                         : scenario.traps)
                .insert(square);
    }
    if (std::ssize(scenario.holes) + std::ssize(scenario.goals) + std::ssize(scenario.traps) >
        limits::holesAndGoals)
        throw InputError("the map has more than " + std::to_string(limits::holesAndGoals) +
                         " holes, traps and goals, which is the limit");
}

} // namespace

bool looksLikeTextMap(std::string_view text)
{
    const auto symbols = std::ranges::count_if(text, isMapSymbol);
    const std::string_view body = trimmed(text).substr(
        std::min(trimmed(text).find_first_not_of("0123456789 x,\t"), trimmed(text).size()));
    const auto others = std::ranges::count_if(
        body, [](char symbol) { return !isMapSymbol(symbol) && !isIn(symbol, " \t\n,;[]()\"'"); });
    return symbols >= 2 && others * 3 <= symbols;
}

Scenario parseTextMap(std::string_view text)
{
    std::vector<MapLine> lines = mapLinesOf(text);
    std::optional<MapLine> sizes;
    if (!lines.empty() && lines.front().text.find_first_not_of("0123456789 \t,x") == std::string::npos) {
        sizes = lines.front();
        lines.erase(lines.begin());
    }
    if (lines.empty())
        throw InputError("the map has no rows");
    dropSeparators(lines);
    std::ranges::for_each(lines, requireSymbols);

    Scenario scenario{.board = {static_cast<int>(lines.size()), static_cast<int>(lines.front().text.size())},
                      .piece = Piece::leaper(0, 1),
                      .edge = EdgeRule::Legal};
    validate(scenario);
    std::optional<Square> start;
    for (int row = 0; const MapLine& line : lines)
        readMapRow(line, row++, scenario, start);
    if (sizes)
        checkSizes(*sizes, scenario.board);
    if (!start)
        throw InputError("the map has no start; mark one square with S, @ or A");
    scenario.start = *start;
    return scenario;
}

} // namespace knightfall
