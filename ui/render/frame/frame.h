#pragma once

#include "core/analysis/earliest_end.h"
#include "core/engine/history.h"
#include "ui/render/view_options.h"

namespace knightfall {

struct ExactFigures;

/// Everything that a picture of one move needs. It carries its own scenario, so the heatmap, the total and
/// an export cannot disagree. Cheap to copy; never changed once published.
struct Frame {
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const History> history;

    Layer layer;
    /// Empty at move 0, and in a frame shown on the way to the wanted move.
    std::optional<Layer> before{};

    Map map = Map::Position;
    /// What the heatmap shows. Empty while the lifetimes are not known.
    std::optional<Field> field{};
    /// With the survival map: its field one move earlier, and which of its squares are certain.
    std::optional<Field> survivalBefore{};
    std::shared_ptr<const EarliestEnd> earliestEnd{};

    /// Null while it is being worked out, and past the limit for exact answers.
    std::shared_ptr<const ExactFigures> exact{};

    [[nodiscard]] int move() const { return layer.move(); }
    [[nodiscard]] const Totals& totals() const { return layer.totals(); }
    [[nodiscard]] Board board() const { return scenario->board; }
    [[nodiscard]] bool hasGoals() const { return !scenario->goals.empty(); }

    /// Whether the rules let any mass be lost.
    [[nodiscard]] bool canLose() const
    {
        return scenario->edge == EdgeRule::Fall ||
               (scenario->edge == EdgeRule::Wrap && !scenario->holes.empty());
    }
    /// The gutter belongs to the walk from the start, so the maps of every start have none.
    [[nodiscard]] int gutter() const { return map == Map::Position ? gutterWidth(*scenario) : 0; }
};

} // namespace knightfall
