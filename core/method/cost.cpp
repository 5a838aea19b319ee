#include "core/method/cost.h"

#include "core/method/chance_table.h"

#include <algorithm>

namespace knightfall {

std::vector<double> callsByMoves(Form form, const Case& of)
{
    // Each path opens a call; with the memo, only the first path to each square does.
    std::vector<double> calls{1};
    ChanceTable paths(of.side);
    paths[of.start] = 1;
    for (int move = 0; move < of.moves; ++move) {
        double opened = 0;
        for (const double count : paths.values())
            opened += form == Form::Memo ? std::min(count, 1.0) : count;
        calls.push_back(calls.back() + 8 * opened);
        paths = summedAround(paths, 1);
    }
    return calls;
}

Cost costOf(Form form, const Case& of)
{
    if (form != Form::EveryPath && form != Form::Memo) {
        const double squares = of.side * of.side;
        return {.steps = 8 * squares * of.moves, .held = (of.moves > 0 ? 2 : 1) * squares};
    }
    const std::vector<double> calls = callsByMoves(form, of);
    if (form == Form::Memo)
        return {.steps = calls.back(), .held = (calls.back() - 1) / 8};
    // The calls stop growing at the depth where every path has fallen.
    const auto deepest = std::ranges::find(calls, calls.back());
    return {.steps = calls.back(), .held = static_cast<double>(deepest - calls.begin() + 1)};
}

} // namespace knightfall
