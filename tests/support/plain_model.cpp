#include "tests/support/plain_model.h"

#include <algorithm>
#include <array>

namespace knightfall::testing {
namespace {

bool isOpen(const Scenario& scenario, Square square)
{
    return (scenario.endless || scenario.board.contains(square)) && !scenario.holes.contains(square);
}

std::set<std::pair<int, int>> plainLeaps(Piece piece)
{
    std::set<std::pair<int, int>> leaps;
    const auto add = [&](int a, int b) {
        leaps.insert({{a, b}, {a, -b}, {-a, b}, {-a, -b}, {b, a}, {b, -a}, {-b, a}, {-b, -a}});
    };
    if (piece.kind() == Piece::Kind::Leaper)
        add(piece.shortSide(), piece.longSide());
    if (piece == Piece::king() || piece == Piece::queen() || piece == Piece::rook())
        add(0, 1);
    if (piece == Piece::king() || piece == Piece::queen() || piece == Piece::bishop())
        add(1, 1);
    return leaps;
}

std::map<std::pair<int, int>, mpq_class> plainWeights(const Scenario& scenario, Square from)
{
    std::map<std::pair<int, int>, mpq_class> weights;
    for (const auto& [rows, columns, weight, divisor] :
         scenario.stepsAt.contains(from) ? scenario.stepsAt.at(from) : scenario.steps)
        weights[{rows, columns}] = mpq_class(std::to_string(weight)) / mpq_class(std::to_string(divisor));
    if (weights.empty()) {
        for (const auto& leap : plainLeaps(scenario.piece))
            weights[leap] = 1;
    }
    return weights;
}

/// One to five short moves, which often go one way only, keep to a colour, or cannot leave a part of the
/// board.
std::vector<Scenario::Step> randomSteps(std::mt19937& random)
{
    const int reach = randomBetween(random, 0, 5) == 0 ? 3 : 1;
    const int heaviest = randomBetween(random, 0, 2) == 0 ? 1 : 9;
    std::map<Square, Scenario::Step> steps;
    for (int count = randomBetween(random, 1, 6); count > 0; --count) {
        const Square move{randomBetween(random, -reach, reach), randomBetween(random, -reach, reach)};
        steps[move] = {move.row, move.column, randomBetween(random, 1, heaviest),
                       randomBetween(random, 0, 3) == 0 ? 7 : 1};
    }
    std::vector<Scenario::Step> list;
    list.reserve(steps.size());
    for (const auto& [move, step] : steps)
        list.insert(randomBetween(random, 0, 1) == 0 ? list.begin() : list.end(), step);
    return list;
}

} // namespace

bool plainGoesOn(const Scenario& scenario, Square square)
{
    return isOpen(scenario, square) && !scenario.goals.contains(square) && !scenario.traps.contains(square);
}

std::vector<PlainMove> plainMoves(const Scenario& scenario, Square from)
{
    const auto [rows, columns] = scenario.board;
    std::vector<PlainMove> moves;
    const auto land = [&](Square to, const mpq_class& weight) {
        moves.push_back({scenario.jumps.contains(to) ? scenario.jumps.at(to) : to, weight});
    };
    for (const auto& [leap, weight] : plainWeights(scenario, from)) {
        const auto [down, right] = leap;
        Square to{from.row + down, from.column + right};
        if (scenario.steps.empty() && !scenario.stepsAt.contains(from) && scenario.piece.slides()) {
            for (; isOpen(scenario, to); to = {to.row + down, to.column + right})
                land(to, weight);
        } else if (scenario.edge == EdgeRule::Wrap) {
            land({(to.row + 8 * rows) % rows, (to.column + 8 * columns) % columns}, weight);
        } else if (isOpen(scenario, to) || scenario.edge == EdgeRule::Fall) {
            land(to, weight);
        } else if (scenario.edge == EdgeRule::Stay) {
            moves.push_back({from, weight});
        }
    }
    if (moves.empty())
        moves.push_back({from, 1});
    mpq_class total;
    for (const PlainMove& move : moves)
        total += move.chance;
    for (PlainMove& move : moves)
        move.chance /= total;
    return moves;
}

std::vector<Square> plainLandings(const Scenario& scenario, Square from)
{
    const std::vector<PlainMove> moves = plainMoves(scenario, from);
    std::vector<Square> landings(moves.size());
    std::ranges::transform(moves, landings.begin(), &PlainMove::to);
    return landings;
}

std::map<Square, mpq_class> plainStarts(const Scenario& scenario, PlainTally tally)
{
    std::map<Square, std::int64_t> weights = scenario.starts;
    for (int row = 0; scenario.startsAnywhere && row < scenario.board.rows; ++row) {
        for (int column = 0; column < scenario.board.columns; ++column) {
            if (plainGoesOn(scenario, {row, column}))
                weights[{row, column}] = 1;
        }
    }
    if (weights.empty())
        return {{scenario.start, 1}};
    mpq_class total;
    for (const auto& [square, weight] : weights)
        total += mpq_class(std::to_string(weight));
    std::map<Square, mpq_class> starts;
    for (const auto& [square, weight] : weights)
        starts[square] =
            tally == PlainTally::Paths ? mpq_class(1) : mpq_class(std::to_string(weight)) / total;
    return starts;
}

PlainLayer plainWalk(const Scenario& scenario, PlainTally tally)
{
    PlainLayer layer{plainStarts(scenario, tally)};
    for (int move = 0; move < scenario.moves; ++move) {
        std::map<Square, mpq_class> next;
        for (const auto& [from, mass] : layer.standing) {
            for (const auto& [to, chance] : plainMoves(scenario, from))
                (plainGoesOn(scenario, to) ? next : layer.taken)[to] +=
                    tally == PlainTally::Paths ? mass : mass * chance;
        }
        layer.standing = next;
    }
    for (const auto& [square, mass] : layer.standing)
        layer.onBoard += mass;
    for (const auto& [square, mass] : layer.taken)
        (scenario.goals.contains(square) ? layer.reached : layer.lost) += mass;
    return layer;
}

PlainTable textbookMove(const PlainTable& table)
{
    constexpr std::array<Square, 8> leaps{
        {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};
    const auto rows = static_cast<int>(table.size());
    const auto columns = static_cast<int>(table.front().size());
    PlainTable next(table.size(), std::vector<double>(table.front().size()));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double mass = table[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
            if (mass == 0)
                continue;
            for (const Square leap : leaps) {
                const int r = row + leap.row;
                const int c = column + leap.column;
                if (r >= 0 && r < rows && c >= 0 && c < columns)
                    next[static_cast<std::size_t>(r)][static_cast<std::size_t>(c)] += mass / 8;
            }
        }
    }
    return next;
}

PlainTable textbookWalk(Board board, int moves, Square start)
{
    PlainTable table(static_cast<std::size_t>(board.rows),
                     std::vector<double>(static_cast<std::size_t>(board.columns)));
    table[static_cast<std::size_t>(start.row)][static_cast<std::size_t>(start.column)] = 1;
    for (int move = 0; move < moves; ++move)
        table = textbookMove(table);
    return table;
}

double sumOf(const PlainTable& table)
{
    long double sum = 0;
    for (const std::vector<double>& row : table) {
        for (const double mass : row)
            sum += mass;
    }
    return static_cast<double>(sum);
}

int randomBetween(std::mt19937& random, int least, int most)
{
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

Scenario randomScenario(std::mt19937& random)
{
    const auto between = [&](int least, int most) { return randomBetween(random, least, most); };
    Scenario scenario{{between(1, 9), between(1, 9)}, between(0, 9)};
    const auto anySquare = [&] {
        return Square{between(0, scenario.board.rows - 1), between(0, scenario.board.columns - 1)};
    };
    scenario.start = anySquare();
    const int longSide = between(1, between(2, 8));
    const Piece leaper = Piece::leaper(between(0, longSide), longSide);
    const std::array pieces{Piece::knight(), Piece::knight(), Piece::king(),   leaper,        leaper,
                            leaper,          Piece::rook(),   Piece::bishop(), Piece::queen()};
    scenario.piece = pieces.at(static_cast<std::size_t>(between(0, 8)));
    scenario.edge = scenario.piece.slides() ? EdgeRule::Legal : static_cast<EdgeRule>(between(0, 3));
    for (int count = between(-2, 6); count > 0; --count)
        scenario.holes.insert(anySquare());
    scenario.holes.erase(scenario.start);
    for (int count = between(-2, 3); count > 0; --count)
        scenario.goals.insert(between(0, 3) == 0 ? scenario.start : anySquare());
    std::erase_if(scenario.goals, [&](Square goal) { return scenario.holes.contains(goal); });
    return scenario;
}

Scenario randomWalkOnAGrid(std::mt19937& random, int longestSide)
{
    const auto between = [&](int least, int most) { return randomBetween(random, least, most); };
    Scenario scenario = randomScenario(random);
    while (std::max(scenario.board.rows, scenario.board.columns) > longestSide)
        scenario = randomScenario(random);
    if (between(0, 3) > 0) {
        scenario.steps = randomSteps(random);
        scenario.piece = {};
        scenario.edge = static_cast<EdgeRule>(between(0, 3));
    }
    for (int count = between(-2, 3); count > 0; --count) {
        const Square trap{between(0, scenario.board.rows - 1), between(0, scenario.board.columns - 1)};
        if (trap != scenario.start && plainGoesOn(scenario, trap))
            scenario.traps.insert(trap);
    }
    return scenario;
}

Scenario withRulesOfSquares(Scenario scenario, std::mt19937& random)
{
    const auto between = [&](int least, int most) { return randomBetween(random, least, most); };
    const auto anySquare = [&] {
        return Square{between(0, scenario.board.rows - 1), between(0, scenario.board.columns - 1)};
    };
    for (int count = between(-1, 4); count > 0; --count) {
        const Square from = anySquare();
        if (const Square to = anySquare(); from != to && plainGoesOn(scenario, from) && isOpen(scenario, to))
            scenario.jumps[from] = to;
    }
    for (int count = between(-2, 3); count > 0; --count) {
        if (const Square square = anySquare(); isOpen(scenario, square) && !scenario.traps.contains(square))
            scenario.stepsAt[square] = randomSteps(random);
    }
    for (int count = between(-3, 5); count > 0; --count) {
        if (const Square square = anySquare(); isOpen(scenario, square) && !scenario.traps.contains(square))
            scenario.starts[square] = between(1, 4);
    }
    scenario.startsAnywhere =
        scenario.starts.empty() && plainGoesOn(scenario, scenario.start) && between(0, 5) == 0;
    return scenario;
}

Scenario sometimesEndless(Scenario scenario, std::mt19937& random)
{
    if (randomBetween(random, 0, 4) == 0 && !scenario.piece.slides() && scenario.edge != EdgeRule::Wrap) {
        scenario.endless = true;
        scenario.board = {};
        scenario.moves = std::min(scenario.moves, 5);
    }
    return scenario;
}

Scenario corridor(Board board, int lastWall)
{
    Scenario scenario{.board = board, .start = {0, 0}, .piece = Piece::leaper(0, 1)};
    for (int row = 1; row <= lastWall; row += 2) {
        for (int column = 0; column < board.columns; ++column)
            scenario.holes.insert({row, column});
        scenario.holes.erase({row, row % 4 == 1 ? board.columns - 1 : 0});
    }
    return scenario;
}

} // namespace knightfall::testing
