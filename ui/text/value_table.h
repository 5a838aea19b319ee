#pragma once

#include "ui/picture/picture.h"
#include "ui/text/number_text.h"

namespace knightfall {

/// Values of a picture as the texts of a table, in one unit and with one factor.
class ValueTable {
public:
    /// Empty for a square that has no value.
    using Values = std::function<std::optional<Amount>(Square)>;

    /// How a table writes its numbers.
    [[nodiscard]] static NumberFormat formatFor(Unit unit, const Amount& largest);

    ValueTable(Region region, Values values, Unit unit);

    /// What the picture's board shows, with more digits.
    [[nodiscard]] static ValueTable of(const Picture& picture);

    [[nodiscard]] Region region() const { return m_region; }
    /// What every text is to be multiplied by. Usually empty.
    [[nodiscard]] QString factor() const { return m_format.factor(); }
    /// Empty for a square that has no value.
    [[nodiscard]] QString text(Square square) const;

private:
    Region m_region;
    Values m_values;
    NumberFormat m_format;
};

/// Whether the heatmap has a value for that square of the board. A wall never has one.
[[nodiscard]] bool hasValueAt(const Picture& picture, Square square);
/// Whether the square's value is what has ended there so far, and so of another kind than its neighbours'.
[[nodiscard]] bool holdsEndedWalks(const Picture& picture, Square square);

} // namespace knightfall
