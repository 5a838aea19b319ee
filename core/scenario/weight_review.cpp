#include "core/scenario/weight_review.h"

#include "core/numbers/big_numbers.h"
#include "core/scenario/notation.h"

#include <algorithm>

namespace knightfall {

void WeightReview::review(std::string_view what, std::span<const Entry> list)
{
    constexpr std::size_t mostNotes = 5;
    constexpr std::size_t mostListed = 8;
    if (std::ranges::all_of(list, [](const Entry& entry) { return entry.weight.get_den() == 1; }))
        return;
    mpq_class sum;
    for (const Entry& entry : list) {
        if (m_source == Source::Options && entry.text.find(':') == std::string::npos)
            refuse(
                what, entry.text,
                "needs a weight: beside weights that are not whole, it may mean 1, or what they leave of 1");
        sum += entry.weight;
    }
    // Chances that a program has printed miss 1 in their last digits.
    if (abs(sum - 1) < 1e-12 || m_notes.size() == mostNotes)
        return;
    std::string chances;
    for (const Entry& entry : list.first(std::min(list.size(), mostListed)))
        chances +=
            (chances.empty() ? "" : "; ") + entry.name + ' ' + toText(fractionToReal(entry.weight / sum), 4);
    m_notes.push_back(std::string(what) + ": the weights add up to " + toText(fractionToReal(sum), 13) +
                      ", not 1, so the chances are " + chances + (list.size() > mostListed ? "; ..." : ""));
}

} // namespace knightfall
