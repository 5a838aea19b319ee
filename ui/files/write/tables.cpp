#include "ui/files/write/tables.h"

#include "core/analysis/exact_survival.h"
#include "core/model/notation.h"
#include "core/model/rules.h"
#include "ui/render/amount.h"

#include <knightfall/exact.h>
#include <knightfall/long_run.h>
#include <knightfall/survival.h>
#include <knightfall/walk.h>

namespace knightfall {
namespace {

constexpr int allDigits = 17;

void writeField(SafeFile& file, const Field& field, const std::string& prefix,
                const std::function<void()>& onRow)
{
    forEachSquare(field.board(), [&](Square square) {
        if (square.column == 0)
            onRow();
        if (const Real value = field.at(square); !value.isZero())
            file.write(prefix + toText(square) + ',' + toText(value, allDigits) + '\n');
    });
}

/// Calls `visit` at move 0 and after each move, with a function that reports the progress.
template <typename Walker, typename Visit>
void forEachMove(const Scenario& scenario, const Progress& progress, Visit visit)
{
    Walker walker(scenario);
    const std::function<void()> report = [&] {
        if (progress)
            progress(walker.move() / (scenario.moves + 1.0));
    };
    do {
        report();
        visit(walker, report);
    } while (walker.step());
}

const Field& fieldOf(const Layer& layer)
{
    return layer.onBoard();
}

const Field& fieldOf(const SurvivalLayer& layer)
{
    return layer.byStart();
}

} // namespace

void writeLayerTable(SafeFile& file, const Scenario& scenario, Needs needs, int firstMove,
                     const Progress& progress)
{
    if (needs.lifetimes) {
        file.write("row,column,expected_moves\n");
        writeField(file, lifetimes(scenario, progress), "", [] {});
        return;
    }
    file.write("move,row,column,probability\n");
    const auto writeLayer = [&](const auto& walker, const std::function<void()>& report) {
        if (walker.move() >= firstMove)
            writeField(file, fieldOf(walker.layer()), std::to_string(walker.move()) + ',', report);
    };
    if (needs.survival)
        forEachMove<SurvivalPass>(scenario, progress, writeLayer);
    else
        forEachMove<Walk>(scenario, progress, writeLayer);
}

void writeExactLayerTable(SafeFile& file, const Scenario& scenario, Needs needs, int firstMove,
                          const Progress& progress)
{
    file.write("move,row,column,probability,numerator,denominator\n");
    const auto writeLayer = [&](const auto& walker, const std::function<void()>& report) {
        if (walker.move() < firstMove)
            return;
        const auto layer = walker.layer();
        forEachSquare(scenario.board, [&](Square square) {
            if (square.column == 0)
                report();
            const mpz_class count = layer.at(square);
            if (count == 0)
                return;
            const mpq_class chance = mpq_class(count) / layer.denominator();
            file.write(std::to_string(layer.move()) + ',' + toText(square) + ',' +
                       toText(toReal(chance.get_num()) / toReal(chance.get_den()), allDigits) + ',' +
                       chance.get_num().get_str() + ',' + chance.get_den().get_str() + '\n');
        });
    };
    if (needs.survival)
        forEachMove<ExactSurvivalPass>(scenario, progress, writeLayer);
    else
        forEachMove<ExactWalk>(scenario, progress, writeLayer);
}

void writeTotalsTable(SafeFile& file, const Scenario& scenario, const Progress& progress)
{
    file.write("move,on_board,lost,reached\n");
    forEachMove<Walk>(scenario, progress, [&](const Walk& walk, const std::function<void()>&) {
        const Totals& totals = walk.totals();
        file.write(std::to_string(walk.move()) + ',' + toText(totals.onBoard, allDigits) + ',' +
                   toText(totals.lost, allDigits) + ',' + toText(totals.reached, allDigits) + '\n');
    });
}

} // namespace knightfall
