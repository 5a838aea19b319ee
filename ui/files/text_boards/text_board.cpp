#include "ui/files/text_boards/text_board.h"

#include "core/scenario/rules.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace knightfall {
namespace {

struct KindInfo {
    TextBoardKind kind;
    std::string_view title;
    std::u32string_view free{};
    std::u32string_view walls{};
    std::u32string_view starts{};
    std::u32string_view goals{};
    std::u32string_view traps{};
    EdgeRule edge = EdgeRule::Legal;

    [[nodiscard]] std::optional<SymbolMeaning> meaningOf(char32_t symbol) const
    {
        using enum SymbolMeaning;
        for (const auto& [symbols, meaning] :
             {std::pair{free, Free}, {walls, Wall}, {starts, Start}, {goals, Goal}, {traps, Trap}}) {
            if (symbols.find(symbol) != std::u32string_view::npos)
                return meaning;
        }
        return std::nullopt;
    }
};

/// The kinds of board, in the order in which they are tried.
// clang-format off
constexpr std::array<KindInfo, 7> textBoardKinds{{
    // kind               title                  free         walls   starts goals    traps
    {TextBoardKind::Plain,      "a plain board",       U". ",       U"#",   U"Ss", U"GgEe", U"Hh"},
    {TextBoardKind::FrozenLake, "a FrozenLake board",  U"F",        U"",    U"S",  U"G",    U"H", EdgeRule::Stay},
    {TextBoardKind::TopCoder,   "a TopCoder board",    U".",        U"#",   U"@",  U"$",    U""},
    {TextBoardKind::HackerRank, "a HackerRank board",  U"O",        U"#",   U"A",  U"%",    U"*"},
    {TextBoardKind::Pacman,     "a Pacman layout",     U" oG1234",  U"%",   U"P",  U".",    U""},
    {TextBoardKind::MovingAi,   "a Moving AI board",   U".G",       U"@OT", U"",   U"",     U""},
    {TextBoardKind::Matrix,     "a matrix",            U"0",        U"1",   U"",   U"",     U""}}};
// clang-format on

const KindInfo& infoOfKind(TextBoardKind kind)
{
    return *std::ranges::find(textBoardKinds, kind, &KindInfo::kind);
}

/// A text with more symbols than this is prose or a program, and has too many to ask the user about.
constexpr std::size_t mostSymbols = 20;

bool hasAnyOfSymbols(std::u32string_view symbols, std::u32string_view wanted)
{
    return symbols.find_first_of(wanted) != std::u32string_view::npos;
}

/// The different symbols in the rows, up to one more than the limit.
std::u32string symbolsOfRows(const std::vector<BoardRow>& rows)
{
    std::u32string symbols;
    for (const BoardRow& row : rows) {
        for (const char32_t symbol : row.squares) {
            if (symbols.size() <= mostSymbols && symbols.find(symbol) == std::u32string::npos)
                symbols += symbol;
        }
    }
    return symbols;
}

/// Whether a board without Moving AI's header can be of that kind.
bool canBeOfKind(TextBoardKind kind, std::u32string_view symbols)
{
    if (kind == TextBoardKind::MovingAi)
        return false;
    if (symbols.find_first_not_of(U"01") == std::u32string_view::npos)
        return kind == TextBoardKind::Matrix;
    // Digits are numbered ghosts only beside Pacman or his walls.
    return kind != TextBoardKind::Pacman || hasAnyOfSymbols(symbols, U"%P");
}

/// A few symbols that happen to be of some kind say nothing of the others, so a kind must have them all.
TextBoardKind kindOfBoard(const BoardRows& found, std::u32string_view symbols)
{
    if (found.hasMovingAiHeader)
        return TextBoardKind::MovingAi;
    const auto* fitting = std::ranges::find_if(textBoardKinds, [&](const KindInfo& info) {
        return canBeOfKind(info.kind, symbols) && std::ranges::all_of(symbols, [&](char32_t symbol) {
                   return info.meaningOf(symbol).has_value();
               });
    });
    return fitting != textBoardKinds.end() ? fitting->kind : TextBoardKind::Plain;
}

/// A draft with the symbols, kind and meanings, but no rows yet.
BoardDraft draftOf(const BoardRows& found, const SymbolMeanings& named)
{
    BoardDraft draft{.symbols = symbolsOfRows(found.rows), .tunnels = found.tunnels};
    draft.kind = kindOfBoard(found, draft.symbols);
    const KindInfo& info = infoOfKind(draft.kind);
    for (const char32_t symbol : draft.symbols) {
        if (const auto meaning = named.contains(symbol) ? named.at(symbol) : info.meaningOf(symbol))
            draft.meanings[symbol] = *meaning;
    }
    return draft;
}

void requireMeanings(const BoardDraft& draft)
{
    std::string all;
    std::string unknown;
    char32_t example = 0;
    for (const char32_t symbol : draft.symbols) {
        all += ' ' + symbolsInQuotes({&symbol, 1});
        if (!draft.meanings.contains(symbol)) {
            if (unknown.empty())
                example = symbol;
            unknown += ' ' + symbolsInQuotes({&symbol, 1});
        }
    }
    if (!unknown.empty())
        throw UnclearBoard("no kind of text board has all the symbols" + all + "; give the meaning of" +
                               unknown + ", as in --symbol " +
                               symbolsInQuotes(example + std::u32string(U"=MEANING")) + ", where that is " +
                               listOf(symbolMeaningNames),
                           draft);
}

/// Counts first, so that a huge board is refused before its squares are stored.
void requireFewMarks(const BoardDraft& draft)
{
    std::int64_t marks = 0;
    for (const auto& [symbol, meaning] : draft.meanings) {
        if (meaning == SymbolMeaning::Free || meaning == SymbolMeaning::Start)
            continue;
        for (const BoardRow& row : draft.rows)
            marks += std::ranges::count(row.squares, symbol);
    }
    if (marks > limits::holesAndGoals)
        throw InputError("the board has " + grouped(marks) + " walls, traps and goals; the limit is " +
                         grouped(limits::holesAndGoals));
}

/// Puts the walls, goals and traps into `scenario`, and returns the square that is drawn as the start.
std::optional<Square> placeSymbols(const BoardDraft& draft, Scenario& scenario)
{
    std::optional<Square> start;
    forEachSquare(scenario.board, [&](Square square) {
        const BoardRow& row = draft.rows[static_cast<std::size_t>(square.row)];
        switch (draft.meanings.at(row.squares[static_cast<std::size_t>(square.column)])) {
        case SymbolMeaning::Free:
            break;
        case SymbolMeaning::Wall:
            scenario.holes.insert(square);
            break;
        case SymbolMeaning::Goal:
            scenario.goals.insert(square);
            break;
        case SymbolMeaning::Trap:
            scenario.traps.insert(square);
            break;
        case SymbolMeaning::Start:
            if (start)
                throw InputError("line " + std::to_string(row.line) + " has a second start; keep one");
            start = square;
        }
    });
    return start;
}

void addTunnels(const BoardDraft& draft, Scenario& scenario)
{
    for (const auto& [line, first, second] : draft.tunnels) {
        const std::string lead = "line " + std::to_string(line) + " has a tunnel that ";
        for (const auto& [from, to] : {std::pair(first, second), std::pair(second, first)}) {
            if (!scenario.board.contains(from) || kindAt(scenario, from) != SquareKind::Free)
                throw InputError(lead + "does not end on a free square; its rows and columns count from 1");
            if (!scenario.jumps.emplace(from, to).second)
                throw InputError(lead + "ends where a tunnel ends already");
        }
    }
}

/// Whether `text` has several lines of numbers that each add up to 1. A line's first number may be a label.
bool isTransitionMatrix(const QString& text)
{
    static const QRegularExpression separator(R"([\s,;"\[\]]+)");
    constexpr double roundingOfARow = 0.02;
    int rows = 0;
    int chanceRows = 0;
    const QStringList lines = text.left(1'000'000).split('\n', Qt::SkipEmptyParts);
    for (const QString& line : lines) {
        std::vector<double> numbers;
        for (const QString& cell : line.split(separator, Qt::SkipEmptyParts)) {
            if (const std::optional<Numeral> number = readRatio(cell.toStdString()))
                numbers.push_back(number->value.get_d());
        }
        if (numbers.empty())
            continue;
        const double sum = std::reduce(numbers.begin(), numbers.end());
        ++rows;
        chanceRows +=
            std::min(std::abs(sum - 1), std::abs(sum - numbers.front() - 1)) < roundingOfARow ? 1 : 0;
    }
    // The header may have numbers too.
    return chanceRows >= 2 && chanceRows >= rows - 1;
}

bool startsAsScenarioFile(std::string_view text)
{
    static const QRegularExpression firstKey(
        R"(\A(?:\s++|//.*+|/\*(?s:.*?)\*/)*+\{\s*("[^"]*"|'[^']*'|\w+)\s*:)");
    return firstKey.match(QString::fromUtf8(text.data(), std::ssize(text))).hasMatch();
}

} // namespace

SymbolMeanings parseSymbols(std::string_view what, std::span<const std::string> texts)
{
    SymbolMeanings symbols;
    for (const std::string& text : texts) {
        const std::size_t sign = text.rfind('=');
        const QList<uint> symbol = QString::fromStdString(text.substr(0, sign)).toUcs4();
        if (sign == std::string::npos || symbol.size() != 1)
            refuse(what, text, "is not one character and its meaning, as in '*=wall'");
        const SymbolMeaning meaning = parseName(what, text.substr(sign + 1), symbolMeaningNames);
        if (symbols.emplace(symbol.front(), meaning).first->second != meaning)
            refuse(what, text, "gives that character a second meaning; keep one");
    }
    return symbols;
}

Board BoardDraft::board() const
{
    return {static_cast<int>(rows.size()), static_cast<int>(rows.front().squares.size())};
}

UnclearBoard::UnclearBoard(const std::string& message, const BoardDraft& draft)
    : InputError(message), m_draft(std::make_shared<const BoardDraft>(draft))
{
}

void TextBoard::requireStart() const
{
    if (hasStart)
        return;
    throw UnclearBoard(
        draft.kind == TextBoardKind::Matrix
            ? "the board has no start, since its first square is a wall; give one with --start, or "
              "say what 0 and 1 mean with --symbol"
            : "the board has no start; give one with --start, or name its character with --symbol",
        draft);
}

bool looksLikeTextBoard(std::string_view text)
{
    if (startsAsScenarioFile(text))
        return false;
    const BoardRows found = findBoardRows(text);
    if (found.hasMovingAiHeader || found.rows.empty())
        return found.hasMovingAiHeader;
    const BoardDraft draft = draftOf(found, {});
    const std::size_t width = std::ranges::min(found.rows, {}, [](const BoardRow& row) {
                                  return row.squares.size();
                              }).squares.size();
    const bool hasRows = found.rows.size() >= 2;
    const bool isRectangle = hasRows && found.areEven && width >= 2;
    if (!hasAnyOfSymbols(draft.symbols, U"0123456789")) {
        const auto isKnown = [](char32_t symbol) {
            return std::ranges::any_of(
                textBoardKinds, [=](const KindInfo& info) { return info.meaningOf(symbol).has_value(); });
        };
        return isRectangle || ((hasRows || width >= 2) && std::ranges::all_of(draft.symbols, isKnown));
    }
    constexpr std::size_t numbersInAnsweredCase = 5;
    if (hasRows && width >= 3 && draft.meanings.size() == draft.symbols.size())
        return true;
    return isRectangle && !hasAnyOfSymbols(draft.symbols, U" \t,;:=") &&
           (width > numbersInAnsweredCase || !hasAnyOfSymbols(draft.symbols, U"23456789"));
}

void refuseLookalikes(std::string_view text)
{
    static const QRegularExpression manyNumbers(R"(\A\s*+\d++(?:[ \t,;]++\d++){3,}[ \t]*+\n)");
    const QString whole = QString::fromUtf8(text.data(), std::ssize(text));
    if (whole.startsWith("from_row") || isTransitionMatrix(whole))
        throw InputError("this is a transition matrix, which Knightfall does not read; give each square its "
                         "moves with --step-at, or with \"steps_at\" in a scenario file");
    if (const auto head = manyNumbers.match(whole);
        head.hasMatch() && looksLikeTextBoard(whole.mid(head.capturedEnd()).toStdString()))
        throw InputError(
            "the line above the board has more numbers than its sizes, and judges differ in what they mean; "
            "delete that line, and give any start or goal in it with --start and --goal");
}

TextBoard readTextBoard(std::string_view text, const SymbolMeanings& named)
{
    BoardRows found = findBoardRows(text);
    if (!found.problem.empty()) {
        refuseLookalikes(text);
        throw InputError(found.problem);
    }
    BoardDraft draft = draftOf(found, named);
    if (draft.symbols.size() > mostSymbols)
        throw InputError("the board has more than " + std::to_string(mostSymbols) +
                         " different symbols, which is the limit");
    draft.rows = std::move(found.rows);
    return readDraft(draft);
}

TextBoard readDraft(const BoardDraft& draft)
{
    requireMeanings(draft);
    requireFewMarks(draft);
    const KindInfo& info = infoOfKind(draft.kind);
    Scenario scenario{.board = draft.board(), .piece = Piece::leaper(0, 1), .edge = info.edge};
    std::string reading = "read as " + std::string(info.title) + " of " + toText(scenario.board) +
                          ", with the edge rule " + std::string(nameOf(info.edge, edgeNames));
    for (const char32_t symbol : draft.symbols)
        reading += (symbol == draft.symbols.front() ? ": " : ", ") + symbolsInQuotes({&symbol, 1}) + ' ' +
                   std::string(nameOf(draft.meanings.at(symbol), symbolMeaningNames));

    std::optional<Square> start = placeSymbols(draft, scenario);
    addTunnels(draft, scenario);
    if (!draft.tunnels.empty())
        reading += ", and each tunnel as two jumps";
    if (draft.start)
        start = draft.start;
    if (draft.kind == TextBoardKind::Matrix) {
        const auto isOpen = [&](Square square) { return allowsStart(kindAt(scenario, square)); };
        const Square last{scenario.board.rows - 1, scenario.board.columns - 1};
        if (!start && isOpen({0, 0})) {
            start = Square{0, 0};
            reading += ", the first square start";
        }
        if (scenario.goals.empty() && isOpen(last)) {
            scenario.goals = {last};
            reading += ", the last square goal";
        }
    }
    if (start) {
        if (!allowsStart(kindAt(scenario, *start)))
            throw InputError("the start " + toText(*start) + " is on a wall or a trap; choose a free square");
        setStart(scenario, *start);
        validate(scenario);
    }
    return {.draft = draft,
            .scenario = std::move(scenario),
            .hasStart = start.has_value(),
            .reading = std::move(reading)};
}

} // namespace knightfall
