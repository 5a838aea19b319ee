#include "tests/support/plain_model.h"

#include <array>

namespace knightfall::testing {
namespace {

bool isOpen(const Scenario& scenario, Square square)
{
    return scenario.board.contains(square) && !scenario.holes.contains(square);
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

} // namespace

std::vector<Square> plainLandings(const Scenario& scenario, Square from)
{
    const auto [rows, columns] = scenario.board;
    std::vector<Square> landings;
    for (const auto& [down, right] : plainLeaps(scenario.piece)) {
        Square to{from.row + down, from.column + right};
        if (scenario.piece.slides()) {
            for (; isOpen(scenario, to); to = {to.row + down, to.column + right})
                landings.push_back(to);
        } else if (scenario.edge == EdgeRule::Wrap) {
            landings.push_back({(to.row + 8 * rows) % rows, (to.column + 8 * columns) % columns});
        } else if (isOpen(scenario, to) || scenario.edge == EdgeRule::Fall) {
            landings.push_back(to);
        } else if (scenario.edge == EdgeRule::Stay) {
            landings.push_back(from);
        }
    }
    return landings.empty() ? std::vector{from} : landings;
}

PlainLayer plainWalk(const Scenario& scenario)
{
    PlainLayer layer{{{scenario.start, 1}}};
    for (int move = 0; move < scenario.moves; ++move) {
        std::map<Square, mpq_class> next;
        for (const auto& [from, mass] : layer.standing) {
            const std::vector<Square> landings = plainLandings(scenario, from);
            for (const Square to : landings)
                (isOpen(scenario, to) && !scenario.goals.contains(to) ? next : layer.taken)[to] +=
                    mass / landings.size();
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

} // namespace knightfall::testing
