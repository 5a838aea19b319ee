#pragma once

#include "ui/render/frame/frame.h"
#include "ui/render/text/number_text.h"

#include <gmpxx.h>

namespace knightfall {

class ExactLayer;

/// The number that a frame shows for a square, ready to be written in any of the ways of `Labels`.
///
/// A fraction or a path count needs the exact layer. Without one, and on the survival map, it is written as a
/// decimal; and under the legal rule, where paths are not equally likely, a path count is written as a
/// fraction.
class SquareValue {
public:
    /// On the position map, the mass on the square, or what it has taken if it ends the walk.
    [[nodiscard]] static SquareValue shown(const Frame& frame, Square square);

    /// On the position or survival map, the value that the square passed on in the frame's move.
    [[nodiscard]] static SquareValue before(const Frame& frame, Square square);

    /// What a square that ends the walk had taken before the frame's move, and what it took in that move.
    [[nodiscard]] static SquareValue takenBefore(const Frame& frame, Square square);
    [[nodiscard]] static SquareValue takenThisMove(const Frame& frame, Square square);

    /// `ways` of the `choices` equal parts of this value, one move later.
    [[nodiscard]] SquareValue part(int ways, int choices) const;

    [[nodiscard]] Real real() const { return m_chance.value; }

    /// Whether `text(Labels::Paths, …)` is a count of paths.
    [[nodiscard]] bool countsPaths() const;

    /// With `digits` significant digits, or if exact, with up to `length` digits in each number.
    [[nodiscard]] QString text(Labels labels, int digits, int length) const;

    /// Every digit: 17 of a decimal, and all of a fraction or path count.
    [[nodiscard]] QString fullText(Labels labels) const;

private:
    struct Exact {
        mpz_class count;
        mpz_class denominator;
        bool paths = false;
    };

    explicit SquareValue(Chance chance, bool isChance = true) : m_chance(chance), m_isChance(isChance) {}
    void setExact(const Frame& frame, const ExactLayer& layer, mpz_class count);
    [[nodiscard]] QString exactText(Labels labels) const;

    Chance m_chance;
    bool m_isChance;
    std::optional<Exact> m_exact;
};

} // namespace knightfall
