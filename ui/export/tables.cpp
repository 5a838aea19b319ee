#include "ui/export/tables.h"

#include "core/frames/long_run_parts.h"
#include "core/numbers/big_numbers.h"
#include "core/scenario/extent.h"
#include "core/walk/exact_survival.h"
#include "core/walk/field_builder.h"

#include <knightfall/survival.h>
#include <knightfall/walk.h>

namespace knightfall {
namespace {

constexpr int allDigits = 17;

void writeHeader(Sink& sink, std::string_view columns, Digits digits)
{
    sink.write(std::string(columns) + (digits == Digits::Fractions ? ",numerator,denominator\n" : "\n"));
}

std::string fractionCells(const mpq_class& value)
{
    return toText(fractionToReal(value), allDigits) + ',' + value.get_num().get_str() + ',' +
           value.get_den().get_str();
}

/// A square's cells in the table. Each of these overloads gives nothing for a value of 0.
std::string cellsAt(Square square, const Field& field)
{
    const Real value = field.at(square);
    return value.isZero() ? std::string() : toText(value, allDigits);
}

std::string cellsAt(Square square, const Layer& layer)
{
    return cellsAt(square, layer.onBoard());
}

std::string cellsAt(Square square, const SurvivalLayer& layer)
{
    return cellsAt(square, layer.byStart());
}

template <typename WholeNumbers>
std::string cellsAt(Square square, const WholeNumbers& layer)
{
    const mpz_class count = layer.at(square);
    return count == 0 ? std::string() : fractionCells(mpq_class(count) / layer.denominator());
}

std::string cellsAt(Square square, const LongRunLayer& layer)
{
    if (layer.exact && layer.exact->contains(square))
        return fractionCells(layer.exact->at(square));
    // Infinity has no fraction.
    return cellsAt(square, layer.field) + (layer.exact && layer.field.at(square).isInfinite() ? ",," : "");
}

/// The whole numbers of a layer, out of those that are still on the board.
struct SurvivingCounts {
    ExactLayer layer;
    mpz_class survivors;

    [[nodiscard]] mpz_class at(Square square) const { return layer.at(square); }
    [[nodiscard]] const mpz_class& denominator() const { return survivors; }
};

SurvivingCounts amongSurvivors(const ExactLayer& layer)
{
    return {layer, layer.onBoard()};
}

Field amongSurvivors(const Layer& layer)
{
    const Real left = layer.totals().onBoard;
    return left.isZero() ? layer.onBoard() : dividedField(layer.onBoard(), left);
}

template <typename Values>
void writeSquares(Sink& sink, Region region, const Values& values, const std::string& prefix,
                  const std::function<void()>& report)
{
    forEachSquare(region, [&](Square square) {
        if (square.column == region.origin.column)
            report();
        if (const std::string cells = cellsAt(square, values); !cells.empty())
            sink.write(prefix + toText(square) + ',' + cells + '\n');
    });
}

/// Calls `visit` at move 0 and after each move, with a function that reports the progress.
template <typename Walker, typename Visit>
void forEachMove(Walker walker, int lastMove, const Progress& progress, Visit visit)
{
    const std::function<void()> report = [&] { tell(progress, walker.move() / (lastMove + 1.0)); };
    do {
        report();
        visit(walker, report);
    } while (walker.step());
}

std::string layerColumns(const Needs& needs)
{
    const std::optional<LongRunMap> map = needs.longRun.map;
    if (!map)
        return "move,row,column,probability";
    if (map == LongRunMap::Lifetime)
        return "row,column,expected_moves";
    return map == LongRunMap::Visits ? "row,column,visits" : "row,column,probability";
}

} // namespace

void writeLayerTable(Sink& sink, const Scenario& scenario, const Needs& needs, int firstMove, Digits digits,
                     const Progress& progress, Among among)
{
    writeHeader(sink, layerColumns(needs), digits);
    const Region region = needs.survival ? fittedRegion(scenario) : layerRegion(scenario);
    const auto writeMoves = [&](auto walker) {
        forEachMove(std::move(walker), scenario.moves, progress,
                    [&](const auto& now, const std::function<void()>& report) {
                        if (now.move() < firstMove)
                            return;
                        const auto write = [&](const auto& values) {
                            writeSquares(sink, region, values, std::to_string(now.move()) + ',', report);
                        };
                        if constexpr (requires { now.layer().onBoard(); }) {
                            if (among == Among::Survivors)
                                return write(amongSurvivors(now.layer()));
                        }
                        write(now.layer());
                    });
    };
    if (needs.longRun.map) {
        const Fractions fractions = digits == Digits::Fractions ? Fractions::Asked : Fractions::Unasked;
        const LongRunParts parts =
            finalLongRun(scenario, {.map = needs.longRun.map, .fractions = fractions}, progress);
        writeSquares(sink, scenario.board, *parts.map, "", [&] { tell(progress, 1); });
        return;
    }
    if (needs.survival && digits == Digits::Fractions)
        writeMoves(ExactSurvivalPass(scenario));
    else if (needs.survival)
        writeMoves(SurvivalPass(scenario));
    else if (digits == Digits::Fractions)
        writeMoves(ExactWalk(scenario));
    else
        writeMoves(Walk(scenario));
}

void writeTotalsTable(Sink& sink, const Scenario& scenario, const Progress& progress)
{
    writeHeader(sink, "move,on_board,lost,reached", Digits::Decimals);
    forEachMove(
        Walk(scenario), scenario.moves, progress, [&](const Walk& walk, const std::function<void()>&) {
            const Totals& totals = walk.totals();
            sink.write(std::to_string(walk.move()) + ',' + toText(totals.onBoard, allDigits) + ',' +
                       toText(totals.lost, allDigits) + ',' + toText(totals.reached, allDigits) + '\n');
        });
}

void writeMatrixTable(Sink& sink, const Scenario& scenario, Digits digits, const Progress& progress)
{
    writeHeader(sink, "from_row,from_column,to_row,to_column,probability", digits);
    const Rules rules(scenario);
    const Region region = layerRegion(scenario);
    std::vector<Rules::Landing> landings;
    forEachSquare(region, [&](Square from) {
        if (from.column == region.origin.column)
            tell(progress, static_cast<double>(region.relative(from).row) / region.size.rows);
        if (!canMoveFrom(scenario, from))
            return;
        const Weight total = rules.destinations(from, landings);
        std::map<Square, Weight> weights;
        for (const auto& [to, weight] : landings)
            weights[to] += weight;
        for (const auto& [to, weight] : weights) {
            sink.write(
                toText(from) + ',' + toText(to) + ',' +
                (digits == Digits::Fractions
                     ? fractionCells(mpq_class(toInteger(weight)) / toInteger(total))
                     : toText(Real(static_cast<double>(weight) / static_cast<double>(total)), allDigits)) +
                '\n');
        }
    });
}

} // namespace knightfall
