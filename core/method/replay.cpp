#include "core/method/replay.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace knightfall {
namespace {

bool isSame(double got, double expected)
{
    return std::abs(got - expected) <= 1e-6 * std::abs(expected);
}

/// NaN stands for a square without a value, which counts as 0.
double orZero(double value)
{
    return std::isnan(value) ? 0 : value;
}

/// Splits the writes into steps, one for each layer. Of three indexes, the one at `axis` picks the layer.
std::vector<CodeReplay::Step> stepsOf(const Recording& recording, int side, int axis)
{
    std::vector<CodeReplay::Step> steps;
    for (const Recording::Write& write : recording.writes) {
        std::map<std::optional<int>, std::vector<std::pair<Square, double>>> byLayer;
        for (const auto& [indexes, value] : write.cells) {
            std::vector<int> key = indexes;
            std::optional<int> index;
            if (key.size() == 3) {
                index = key[static_cast<std::size_t>(axis)];
                key.erase(key.begin() + axis);
            }
            if (key.size() == 2 && Board{side, side}.contains({key[0], key[1]}))
                byLayer[index].emplace_back(Square{key[0], key[1]}, value);
        }
        for (auto& [index, cells] : byLayer)
            steps.push_back({.name = write.name,
                             .line = write.line,
                             .isNew = write.isNew,
                             .layer = {write.table, index},
                             .cells = std::move(cells)});
    }
    return steps;
}

/// Compares the steps with the tables that are right under one meaning.
class Reading {
public:
    Reading(CodeReplay replay, TableMeaning meaning) : m_replay(std::move(replay)), m_meaning(meaning)
    {
        m_replay.meaning = meaning;
    }

    /// Reads the steps as tables that are each made from the one before. Returns false if they do not fit.
    bool readAsTables(std::optional<double> answer)
    {
        const bool isFinished = answer.has_value();
        std::vector<Run> runs = runsFromTheSeed();
        if (runs.empty())
            return false;
        if (answer == 0.0 && std::ssize(runs) <= m_replay.problem.moves)
            addEmptyRun(runs);
        const auto changesTheSeed = [&](const CodeReplay::Step& step) {
            return step.layer == layerOf(runs.front());
        };
        if (runs.size() == 1 &&
            std::ranges::any_of(std::span(m_replay.steps).subspan(runs.front().last + 1), changesTheSeed))
            return false;
        // With a layer for every move, a layer that is written again later was unfinished when it was left.
        std::set<CodeReplay::Layer> begun;
        const bool revisitsLayer =
            std::ranges::any_of(runs, [&](const Run& run) { return !begun.insert(layerOf(run)).second; });
        if (revisitsLayer &&
            std::ranges::any_of(begun, [](const CodeReplay::Layer& layer) { return layer.index > 1; }))
            return false;
        int move = 0;
        for (std::size_t index = 1; index < runs.size(); ++index) {
            const Run& run = runs[index];
            const Run& before = runs[index - 1];
            // In one table for all moves, nobody can say where a move ends.
            if (layerOf(run) == layerOf(before) && m_replay.problem.moves > 1)
                return false;
            const bool isCopy = isDivided(run.values, before.values, 1);
            move += isCopy || isDivided(run.values, before.values, 8) ? 0 : 1;
            for (std::size_t step = before.last + 1; step <= run.last; ++step) {
                if (m_replay.steps[step].layer == layerOf(run))
                    m_replay.steps[step].move = move;
            }
            const bool isLast = index + 1 == runs.size();
            // Sums that are yet to be divided are judged after that.
            const bool isFinal = isLast ? isFinished : !isDivided(runs[index + 1].values, run.values, 8);
            if (!isCopy && isFinal)
                judgeRun(run, move);
        }
        return true;
    }

    /// Reads the steps as one table whose entries are each written once. Its layers count the moves that are
    /// left, or with `countsUp`, those that are made. Returns false if the steps do not fit.
    bool readAsMemo(double answer, bool countsUp)
    {
        const Case& problem = m_replay.problem;
        const int firstIndex = countsUp ? 0 : problem.moves;
        const double unit = m_meaning.unit == TableMeaning::Unit::Paths ? std::pow(8.0, problem.moves) : 1;
        const CodeReplay::Step last = m_replay.steps.back();
        if (last.layer.index != firstIndex || last.cells.size() != 1 ||
            last.cells[0].first != problem.start || !isSame(last.cells[0].second, answer * unit))
            return false;

        std::erase_if(m_replay.steps,
                      [&](const CodeReplay::Step& step) { return step.layer.table != last.layer.table; });
        std::set<std::pair<int, Square>> judged;
        for (std::size_t place = m_replay.steps.size(); place-- > 0;) {
            CodeReplay::Step& step = m_replay.steps[place];
            const int move = std::abs(step.layer.index.value_or(-1) - (countsUp ? problem.moves : 0));
            if (step.isNew || move > problem.moves)
                continue;
            step.move = move;
            // With another base case, the function stands for something else.
            const auto isOtherBase = [&](const auto& cell) {
                return !isSame(cell.second, rightTable(0)[cell.first]);
            };
            if (move == 0 && std::ranges::any_of(step.cells, isOtherBase))
                return false;
            for (const auto& [square, value] : step.cells) {
                if (judged.emplace(move, square).second)
                    judge(value, move, square, place);
            }
        }
        return true;
    }

    /// The better of two readings has more values right, or else is less far off.
    [[nodiscard]] std::pair<int, double> merit() const { return {m_rightValues, -m_distance}; }

    [[nodiscard]] CodeReplay result()
    {
        if (m_firstWrong) {
            m_replay.steps.resize(m_firstWrong->first + 1);
            m_replay.wrongSquare = m_firstWrong->second;
        }
        for (const CodeReplay::Step& step : m_replay.steps) {
            if (step.move)
                rightTable(*step.move);
        }
        return m_replay;
    }

private:
    /// Steps in a row that put values other than 0 into one layer, and what it then holds.
    struct Run {
        std::size_t first = 0;
        std::size_t last = 0;
        ChanceTable values;
    };

    [[nodiscard]] CodeReplay::Layer layerOf(const Run& run) const { return m_replay.steps[run.last].layer; }

    const ChanceTable& rightTable(int move)
    {
        if (!m_replay.rightTables.contains(move))
            m_replay.rightTables.emplace(move, m_meaning.rightTable(m_replay.problem, move));
        return m_replay.rightTables.at(move);
    }

    /// Whether `table` is `original` divided by `divisor`.
    [[nodiscard]] static bool isDivided(const ChanceTable& table, const ChanceTable& original, int divisor)
    {
        return std::ranges::equal(table.values(), original.values(),
                                  [divisor](double a, double b) { return isSame(a * divisor, b); });
    }

    /// The first run is the seed, which is the table for no moves. Empty if no layer ever holds just that.
    std::vector<Run> runsFromTheSeed()
    {
        std::map<CodeReplay::Layer, ChanceTable> layers;
        std::vector<Run> runs;
        for (std::size_t place = 0; place < m_replay.steps.size(); ++place) {
            CodeReplay::Step& step = m_replay.steps[place];
            ChanceTable& values = layers.try_emplace(step.layer, m_replay.problem.side).first->second;
            for (const auto& [square, value] : step.cells)
                values[square] = orZero(value);
            if (runs.empty()) {
                if (values.values() == rightTable(0).values()) {
                    runs.push_back({place, place, values});
                    step.move = 0;
                }
                continue;
            }
            const bool goesOn = runs.size() > 1 && layerOf(runs.back()) == step.layer;
            // Zeros only make a table ready, or clear it.
            if (std::ranges::none_of(step.cells, [](const auto& cell) { return orZero(cell.second) != 0; }))
                continue;
            if (goesOn)
                runs.back() = {runs.back().first, place, values};
            else
                runs.push_back({place, place, values});
        }
        // Zeros that follow the last run are part of what the program answers from.
        for (std::size_t place = runs.size() > 1 ? runs.back().last : SIZE_MAX; place < m_replay.steps.size();
             ++place) {
            if (const CodeReplay::Layer& layer = m_replay.steps[place].layer; layer == layerOf(runs.back()))
                runs.back() = {runs.back().first, place, layers.at(layer)};
        }
        return runs;
    }

    /// Zeros mostly just make a table ready. But if the program has ended with the answer 0, the first table
    /// that it made after the last run is the one that it failed to fill.
    void addEmptyRun(std::vector<Run>& runs) const
    {
        for (std::size_t place = runs.back().last + 1; place < m_replay.steps.size(); ++place) {
            if (m_replay.steps[place].isNew) {
                runs.push_back({place, place, ChanceTable(m_replay.problem.side)});
                return;
            }
        }
    }

    /// A square is judged at the last write to it, or if it has none, at the end of the run.
    void judgeRun(const Run& run, int move)
    {
        SquareTable<std::size_t> finishedAt(m_replay.problem.side, run.last);
        for (std::size_t place = run.first; place <= run.last; ++place) {
            const CodeReplay::Step& step = m_replay.steps[place];
            for (const auto& [square, value] : step.cells) {
                if (step.layer == layerOf(run) && !step.isNew)
                    finishedAt[square] = place;
            }
        }
        for (const Square square : squaresOf(m_replay.problem.side))
            judge(run.values[square], move, square, finishedAt[square]);
    }

    void judge(double value, int move, Square square, std::size_t step)
    {
        const double expected = rightTable(move)[square];
        if (isSame(value, expected)) {
            m_rightValues += expected != 0 ? 1 : 0;
            return;
        }
        m_distance += std::isfinite(value) ? std::abs(value - expected) / (std::abs(value) + expected) : 1;
        if (!m_firstWrong || step < m_firstWrong->first)
            m_firstWrong = {step, square};
    }

    CodeReplay m_replay;
    TableMeaning m_meaning;
    int m_rightValues = 0;
    double m_distance = 0;
    std::optional<std::pair<std::size_t, Square>> m_firstWrong;
};

std::size_t layersOf(const CodeReplay& replay)
{
    std::set<CodeReplay::Layer> layers;
    for (const CodeReplay::Step& step : replay.steps)
        layers.insert(step.layer);
    return layers.size();
}

/// Which of three indexes may pick the layer, the likeliest first.
constexpr std::array layerAxes{0, 2, 1};

/// One way to take a program's tables.
struct Interpretation {
    int layerAxis = 0;
    TableMeaning meaning{};
    bool isMemo = false;
    bool countsUp = false;
};

CodeReplay plainReplay(const Recording& recording, const Case& problem, int axis)
{
    return {.problem = problem,
            .steps = stepsOf(recording, problem.side, axis),
            .layerAxis = axis,
            .isCut = recording.isCut};
}

/// Empty unless the recording can be taken in that way.
std::optional<Reading> readAs(const Interpretation& way, const Recording& recording, const CodeReplay& plain)
{
    if (plain.steps.empty())
        return std::nullopt;
    Reading reading(plain, way.meaning);
    const bool isClear = way.isMemo ? recording.answer && reading.readAsMemo(*recording.answer, way.countsUp)
                                    : reading.readAsTables(recording.answer);
    return isClear ? std::optional(std::move(reading)) : std::nullopt;
}

/// The interpretation with the most merit. `recording` must be a run of `tellingCase`.
std::optional<Interpretation> bestInterpretation(const Recording& recording)
{
    using enum TableMeaning::Unit;
    std::optional<Interpretation> best;
    std::pair<int, double> bestMerit;
    for (const int axis : layerAxes) {
        const CodeReplay plain = plainReplay(recording, tellingCase, axis);
        const auto consider = [&](const Interpretation& way) {
            if (const auto reading = readAs(way, recording, plain);
                reading && (!best || reading->merit() > bestMerit)) {
                best = way;
                bestMerit = reading->merit();
            }
        };
        for (const TableMeaning::Unit unit : {Chances, Paths, WholeWalks}) {
            for (const bool isReversed : {false, true}) {
                consider({.layerAxis = axis,
                          .meaning = {.isBackward = true, .unit = unit},
                          .isMemo = true,
                          .countsUp = isReversed});
                if (unit != WholeWalks)
                    consider({.layerAxis = axis, .meaning = {.isBackward = isReversed, .unit = unit}});
            }
        }
    }
    return best;
}

/// Where no interpretation fits, the index with the fewest different values is taken to pick the layer.
int likeliestAxis(const Recording& recording, const Case& problem)
{
    return std::ranges::min(layerAxes, {}, [&](int axis) {
        const std::size_t layers = layersOf(plainReplay(recording, problem, axis));
        return layers == 0 ? SIZE_MAX : layers;
    });
}

/// Whether every value but 0 was written to a square of the board, if the index at `axis` picks the layer.
bool isKeptBySquare(const Recording& recording, const Case& problem, int axis)
{
    const auto isNonZero = [](const auto& cell) { return orZero(cell.second) != 0; };
    std::ptrdiff_t offTheBoard = 0;
    for (const Recording::Write& write : recording.writes)
        offTheBoard += std::ranges::count_if(write.cells, isNonZero);
    for (const CodeReplay::Step& step : stepsOf(recording, problem.side, axis))
        offTheBoard -= std::ranges::count_if(step.cells, isNonZero);
    return offTheBoard == 0;
}

} // namespace

ChanceTable CodeReplay::layerAfter(std::size_t step) const
{
    ChanceTable values(problem.side, NAN);
    for (const Step& earlier : std::span(steps).first(step + 1)) {
        for (const auto& [square, value] : earlier.cells) {
            if (earlier.layer == steps[step].layer)
                values[square] = value;
        }
    }
    return values;
}

CodeReplay replayOf(const Recording& recording, const Case& problem, const Recording& telling,
                    std::string code)
{
    const std::optional<Interpretation> way = bestInterpretation(telling);
    CodeReplay replay =
        plainReplay(recording, problem, way ? way->layerAxis : likeliestAxis(recording, problem));
    if (std::optional<Reading> reading = way ? readAs(*way, recording, replay) : std::nullopt)
        replay = reading->result();
    else if (!isKeptBySquare(recording, problem, replay.layerAxis) ||
             !isKeptBySquare(telling, tellingCase, replay.layerAxis))
        replay.steps.clear();
    replay.code = std::move(code);
    return replay;
}

} // namespace knightfall
