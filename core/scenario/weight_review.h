#pragma once

#include <gmpxx.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace knightfall {

/// The rules for every list of weights: a piece's moves, a square's moves, and starts. Weights that are not
/// whole look like chances, so their writer is told if they do not add up to 1.
class WeightReview {
public:
    /// Beside weights that are not whole, an option without a weight is refused: it may mean 1, or what the
    /// others leave of 1. In a file, a missing weight means 1, since a stored file must always open.
    enum class Source { Options, File };

    /// One move or start of a list.
    struct Entry {
        /// What the user wrote for this entry.
        std::string text;
        /// `left`, or `0,3`
        std::string name;
        mpq_class weight;
    };

    explicit WeightReview(Source source) : m_source(source) {}

    /// May add a note. Throws an `InputError` that starts with `what` if a needed weight is missing.
    void review(std::string_view what, std::span<const Entry> list);

    /// A line for each of the first few lists that do not add up to 1, with the chances that result.
    [[nodiscard]] const std::vector<std::string>& notes() const { return m_notes; }

private:
    Source m_source;
    std::vector<std::string> m_notes;
};

} // namespace knightfall
