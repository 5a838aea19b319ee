#include "ui/text/value_table.h"

#include <climits>

namespace knightfall {

NumberFormat ValueTable::formatFor(Unit unit, const Amount& largest)
{
    // Counts of paths are written whole, however long.
    return {
        unit, largest, {.digits = 4, .extraDecimals = 3, .longestCount = unit == Unit::Paths ? INT_MAX : 9}};
}

ValueTable::ValueTable(Region region, Values values, Unit unit)
    : m_region(region), m_values(std::move(values))
{
    std::optional<Amount> largest;
    forEachSquare(region, [&](Square square) {
        const std::optional<Amount> value = m_values(square);
        if (value && !value->value.isInfinite() && (!largest || value->value > largest->value))
            largest = value;
    });
    m_format = formatFor(unit, largest.value_or(Amount()));
}

ValueTable ValueTable::of(const Picture& picture)
{
    const auto values = [&picture](Square square) {
        return hasValueAt(picture, square) ? std::optional(picture.heatmap.value(square)) : std::nullopt;
    };
    return {picture.frame.region, values, picture.heatmap.unit};
}

QString ValueTable::text(Square square) const
{
    const std::optional<Amount> value = m_values(square);
    return value ? m_format.text(*value) : QString();
}

bool hasValueAt(const Picture& picture, Square square)
{
    const Heatmap& heatmap = picture.heatmap;
    const Fate fate = picture.frame.rules->fate(square);
    if (!heatmap.field || picture.frame.rules->isWall(square))
        return false;
    return heatmap.drain || fate == Fate::Continues ||
           (fate == Fate::Reached && heatmap.onGoals != OnGoals::Nothing);
}

bool holdsEndedWalks(const Picture& picture, Square square)
{
    // At move 0 nothing has ended, and the piece may be standing on a goal.
    const bool isSettingOut = picture.frame.move() == 0 && isStart(picture.scenario(), square);
    return picture.heatmap.drain && picture.frame.rules->fate(square) != Fate::Continues && !isSettingOut &&
           hasValueAt(picture, square);
}

} // namespace knightfall
