#include "ui/files/text_boards/board_rows.h"

#include "core/scenario/notation.h"
#include "ui/files/text_boards/listed_rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace knightfall {
namespace {

constexpr std::u32string_view blanks = U" \t";
constexpr std::size_t notFound = std::u32string_view::npos;

std::u32string_view withoutMargins(std::u32string_view text)
{
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

bool isBlankRow(const BoardRow& row)
{
    return withoutMargins(row.squares).empty();
}

bool anyRowHas(const std::vector<BoardRow>& rows, char32_t symbol)
{
    return std::ranges::any_of(rows,
                               [=](const BoardRow& row) { return row.squares.find(symbol) != notFound; });
}

/// Whether the rows have only walls, starts, goals and traps beside their blanks.
bool onlyBlanksCanBeFree(const std::vector<BoardRow>& rows)
{
    return std::ranges::all_of(
        rows, [](const BoardRow& row) { return row.squares.find_first_not_of(U" #SGEHsgeh") == notFound; });
}

/// Makes a row of each line. It stops at four times the limit for rows, which leaves room for empty lines.
void readLines(std::u32string_view text, BoardRows& found)
{
    constexpr std::size_t mostLines = std::size_t{4} * limits::side;
    text = text.substr(0, text.find_last_not_of(U'\n') + 1);
    found.rows.clear();
    for (int line = 1; !text.empty(); ++line) {
        if (found.rows.size() == mostLines) {
            found.noteProblem(line, "is past the limit of " + std::to_string(limits::side) + " rows");
            return;
        }
        const std::u32string_view squares = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(squares.size() + 1, text.size()));
        found.rows.push_back({line, std::u32string(squares)});
    }
}

/// The squares of a row that has `separator` between every two. An empty field is a blank.
std::optional<std::u32string> partedSquares(std::u32string_view row, char32_t separator)
{
    std::u32string squares;
    for (std::size_t start = 0; start <= row.size();) {
        const std::size_t end = std::min(row.find(separator, start), row.size());
        const std::u32string_view field = withoutZeroDecimals(withoutMargins(row.substr(start, end - start)));
        if (field.size() > 1)
            return std::nullopt;
        if (!field.empty() || separator != ' ')
            squares += field.empty() ? U" " : field;
        start = end + 1;
    }
    return squares;
}

/// Blanks can be separators if free squares have another symbol, and all rows have their symbols in the same
/// places.
bool canBlanksBeSeparators(const std::vector<BoardRow>& rows)
{
    std::set<std::u32string> layouts;
    for (const BoardRow& row : rows) {
        std::u32string layout = row.squares.substr(0, row.squares.find_last_not_of(blanks) + 1);
        std::ranges::replace_if(
            layout, [](char32_t symbol) { return symbol != ' '; }, U'.');
        if (!layout.empty())
            layouts.insert(std::move(layout));
    }
    return layouts.size() == 1 && !onlyBlanksCanBeFree(rows);
}

/// A character is a separator only if it parts all the squares of all the rows.
void dropSeparators(std::vector<BoardRow>& rows)
{
    for (const char32_t separator : std::u32string_view(U",;\t ")) {
        const auto isParted = [=](const BoardRow& row) {
            return partedSquares(row.squares, separator).has_value();
        };
        if (!anyRowHas(rows, separator) || (separator == ' ' && !canBlanksBeSeparators(rows)) ||
            !std::ranges::all_of(rows, isParted))
            continue;
        for (BoardRow& row : rows)
            row.squares = partedSquares(row.squares, separator).value_or(U"");
        return;
    }
}

/// Whether the blanks around the lines are no squares. The lines must be of one length without them, and
/// either have a frame, or be indented alike and write their free squares in another way.
bool canDropMargins(std::vector<BoardRow> lines)
{
    std::erase_if(lines, isBlankRow);
    if (lines.empty())
        return true;
    const std::u32string_view first = withoutMargins(lines.front().squares);
    const std::size_t indent = lines.front().squares.find_first_not_of(blanks);
    bool isFramed = lines.size() > 2 && first.find_first_not_of(first.front()) == notFound;
    bool isIndentedAlike = !onlyBlanksCanBeFree(lines);
    for (const BoardRow& line : lines) {
        const std::u32string_view row = withoutMargins(line.squares);
        if (row.size() != first.size())
            return false;
        isFramed = isFramed && row.starts_with(first.front()) && row.ends_with(first.front());
        isIndentedAlike =
            isIndentedAlike && line.squares.find_first_not_of(blanks) == indent && row.find(' ') == notFound;
    }
    return isFramed || isIndentedAlike;
}

bool areOfOneLength(const std::vector<BoardRow>& rows)
{
    return std::ranges::all_of(
        rows, [&](const BoardRow& row) { return row.squares.size() == rows.front().squares.size(); });
}

/// Makes rows of lines whose blanks are squares. Editors add and remove blanks at the ends of lines, so the
/// board ends at the last column that has a visible symbol.
void keepBlankSquares(BoardRows& found)
{
    std::vector<BoardRow>& rows = found.rows;
    std::size_t width = 0;
    for (const BoardRow& row : rows)
        width = std::max(width, row.squares.find_last_not_of(blanks) + 1);
    const auto isRow = [=](const BoardRow& row) { return !isBlankRow(row) || row.squares.size() == width; };
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), isRow).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, isRow));
    if (const auto empty = std::ranges::find_if_not(rows, isRow); empty != rows.end())
        found.noteProblem(empty->line, "is empty; delete it, or write its free squares as dots");
    if (std::ranges::all_of(rows, [=](const BoardRow& row) { return row.squares.size() > width; }))
        found.noteProblem(rows.front().line,
                          "ends in blanks, as all rows do, which may or may not be squares; "
                          "delete them, or write free squares as dots");
    for (BoardRow& row : rows)
        row.squares.resize(std::min(row.squares.size(), width));
    found.areEven = areOfOneLength(rows);
    if (width > limits::side || !anyRowHas(rows, ' ') || anyRowHas(rows, '.'))
        return;
    for (BoardRow& row : rows)
        row.squares.resize(width, ' ');
}

void readBareRows(BoardRows& found)
{
    dropSeparators(found.rows);
    if (!canDropMargins(found.rows)) {
        keepBlankSquares(found);
        return;
    }
    std::erase_if(found.rows, isBlankRow);
    for (BoardRow& row : found.rows)
        row.squares = std::u32string(withoutMargins(row.squares));
    found.areEven = true;
}

/// What stands above the rows.
struct BoardHead {
    /// The line that has the sizes.
    int line = 0;
    /// The number of rows; or the rows and columns in either order, to which HackerRank adds its tunnels.
    std::vector<int> sizes{};
    bool isMovingAi = false;
};

std::vector<int> numbersIn(const QRegularExpressionMatch& match)
{
    std::vector<int> numbers;
    for (int group = 1; group <= match.lastCapturedIndex(); ++group)
        numbers.push_back(match.captured(group).toInt());
    return numbers;
}

/// A first line of numbers is a row of the board if it is laid out as the next line is, unless it counts the
/// rows and columns below it.
bool isRowOfNumbers(const QString& line, const std::vector<int>& numbers, const QString& below)
{
    static const QRegularExpression square(R"([^\s,;x×])");
    static const QRegularExpression filledLine(R"(\S.*)");
    const QString next = filledLine.match(below).captured().trimmed();
    if (!next.isEmpty() && line.trimmed().replace(square, "0") != QString(next).replace(square, "0"))
        return false;
    int rows = 0;
    for (auto lines = filledLine.globalMatch(below); lines.hasNext() && rows <= limits::side; lines.next())
        ++rows;
    return numbers.size() < 2 || numbers[0] != rows || numbers[1] != std::ssize(numbers);
}

/// Empties the lines of the head, so that the others keep their numbers.
BoardHead takeHead(QString& text)
{
    // Such as `Input:`, or TopCoder's `0)`.
    static const QRegularExpression label(R"(\A\s*+(?:\pL.*:|\d+\)) *$)",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression movingAi(
        R"(\A\s*+type +\w+\s+height +(\d{1,9})\s+width +(\d{1,9})\s+map\b)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression sizes(
        R"(\A\s*+([1-9]\d{0,3})(?:[ \t,;x×]+([1-9]\d{0,3})(?:[ \t,;]+(\d{1,9}))?)?[ \t,;]*$)",
        QRegularExpression::MultilineOption);
    const auto take = [&text](const QRegularExpressionMatch& match) {
        const qsizetype lineEnds = match.captured().count('\n');
        text.replace(0, match.capturedLength(), QString(lineEnds, '\n'));
        return static_cast<int>(lineEnds) + 1;
    };
    take(label.match(text));
    if (const auto header = movingAi.match(text); header.hasMatch())
        return {.line = take(header) - 2, .sizes = numbersIn(header), .isMovingAi = true};
    const auto match = sizes.match(text);
    if (!match.hasMatch() ||
        isRowOfNumbers(match.captured(), numbersIn(match), text.mid(match.capturedEnd())))
        return {};
    return {.line = take(match), .sizes = numbersIn(match)};
}

/// Takes off HackerRank's tunnels, which are lines of four numbers, if a row above them has the start `A`.
void takeTunnels(BoardRows& found)
{
    static const QRegularExpression tunnel(R"(\A\s*(\d{1,9}) +(\d{1,9}) +(\d{1,9}) +(\d{1,9})\s*\z)");
    const auto matchOf = [](const BoardRow& line) {
        return tunnel.match(QString::fromStdU32String(line.squares));
    };
    std::vector<BoardRow>& lines = found.rows;
    const auto first =
        std::ranges::find_if(lines, [&](const BoardRow& line) { return matchOf(line).hasMatch(); });
    const auto hasStart = [](const BoardRow& line) { return line.squares.find('A') != notFound; };
    if (!std::any_of(lines.begin(), first, hasStart))
        return;
    for (const BoardRow& line : std::span(first, lines.end())) {
        // HackerRank counts from 1.
        if (const std::vector<int> numbers = numbersIn(matchOf(line)); !numbers.empty())
            found.tunnels.push_back(
                {line.line, {numbers[0] - 1, numbers[1] - 1}, {numbers[2] - 1, numbers[3] - 1}});
        else if (!isBlankRow(line))
            found.noteProblem(line.line, "stands among the tunnels, and is none; a tunnel is four numbers");
    }
    lines.erase(first, lines.end());
}

void checkShape(const BoardHead& head, BoardRows& found)
{
    const std::string limit = std::to_string(limits::side);
    if (found.rows.empty()) {
        found.problem = "the board has no rows";
        return;
    }
    const auto rows = std::ssize(found.rows);
    const auto columns = std::ssize(found.rows.front().squares);
    if (rows > limits::side)
        found.noteProblem(found.rows[limits::side].line, "is past the limit of " + limit + " rows");
    for (const BoardRow& row : found.rows) {
        if (row.squares.empty())
            found.noteProblem(row.line, "has a row without squares");
        if (row.squares.size() > limits::side)
            found.noteProblem(row.line, "is past the limit of " + limit + " squares in a row");
        if (std::ssize(row.squares) != columns)
            found.noteProblem(row.line, "has " + std::to_string(row.squares.size()) +
                                            " squares, but the first row has " + std::to_string(columns));
    }
    if (head.sizes.empty())
        return;
    const int first = head.sizes[0];
    const bool hasTwo = head.sizes.size() > 1;
    const bool isRowsFirst = first == rows && (!hasTwo || head.sizes[1] == columns);
    const bool isColumnsFirst = hasTwo && !head.isMovingAi && first == columns && head.sizes[1] == rows;
    if (!isRowsFirst && !isColumnsFirst)
        found.noteProblem(head.line,
                          "gives the size " +
                              (hasTwo ? toText(Board{first, head.sizes[1]}) : std::to_string(first)) +
                              ", but the board is " + std::to_string(rows) + 'x' + std::to_string(columns));
    if (head.sizes.size() > 2 && head.sizes[2] != std::ssize(found.tunnels))
        found.noteProblem(head.line, "has a third number, which counts tunnels, but " +
                                         std::to_string(found.tunnels.size()) + " follow the board");
}

/// A string of several lines is a text of its own, less the indentation that the program gives it.
QString textInString(const BoardRow& literal)
{
    static const QRegularExpression indentation(R"(^[ \t]*(?=\S))");
    QStringList lines = QString::fromStdU32String(literal.squares).split('\n');
    qsizetype least = limits::side;
    for (const QString& line : std::as_const(lines)) {
        if (const auto match = indentation.match(line); match.hasMatch())
            least = std::min(least, match.capturedLength());
    }
    for (QString& line : lines)
        line.remove(0, least);
    return QString(literal.line - 1, '\n') + lines.join('\n');
}

} // namespace

void BoardRows::noteProblem(int line, const std::string& text)
{
    if (problem.empty())
        problem = "line " + std::to_string(line) + ' ' + text;
}

std::string symbolsInQuotes(std::u32string_view symbols)
{
    return inQuotes(QString::fromUcs4(symbols.data(), std::ssize(symbols)).toStdString());
}

BoardRows findBoardRows(std::string_view text)
{
    // Markdown's fences, and characters that take no room, such as the mark that colours an emoji.
    static const QRegularExpression unseen(R"(^ *```\w* *$|[\p{Cf}\x{FE0F}])",
                                           QRegularExpression::MultilineOption);
    QString body = QString::fromUtf8(text.data(), std::ssize(text)).remove(unseen).replace(QChar::Nbsp, ' ');
    BoardHead head = takeHead(body);
    BoardRows found;
    bool isList = isProgramText(body.toStdU32String());
    if (isList)
        found = rowsOfList(body.toStdU32String());
    if (found.rows.size() == 1 && anyRowHas(found.rows, '\n')) {
        body = textInString(found.rows.front());
        head = takeHead(body);
        isList = false;
    }
    if (isList) {
        for (BoardRow& row : found.rows)
            row.squares.resize(row.squares.find_last_not_of(U'\n') + 1);
        dropSeparators(found.rows);
        found.areEven = areOfOneLength(found.rows);
    } else {
        readLines(body.toStdU32String(), found);
        takeTunnels(found);
        readBareRows(found);
    }
    found.hasMovingAiHeader = head.isMovingAi;
    checkShape(head, found);
    return found;
}

} // namespace knightfall
