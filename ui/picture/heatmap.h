#pragma once

#include "core/frames/outcome.h"
#include "core/frames/piles.h"
#include "core/scenario/region.h"
#include "ui/picture/colour_scale.h"
#include "ui/picture/view_options.h"

#include <knightfall/layer.h>

#include <QString>

#include <functional>

namespace knightfall {

/// How each value of a heatmap follows from others, and the words for that.
struct Recurrence {
    enum class Kind {
        FromSources,      ///< Each source passes on a part of its previous value. The start adds `constant`.
        FromDestinations, ///< `constant`, plus the mean of the destinations' previous values.
        None,             ///< There is no sum, and `lead` explains the value.
    };

    Kind kind = Kind::FromSources;
    int constant = 0;
    /// Names a value. It has a `%1` for the square.
    QString title{};
    /// What the sum means; or where there are no previous values, why none are needed.
    QString lead{};
    /// Marks a previous value on its square, in a word or two.
    QString tag{};
    /// Says what the marked squares show.
    QString banner{};
    /// Whether a move onto a goal brings 1. Otherwise it brings 0, as a move that is lost does.
    bool countsGoals = false;
};

/// Where a walk's mass has ended so far: in the gutter, in holes and on goals.
struct Drain {
    /// What a square has taken so far, as the two axes measure it.
    std::function<Real(Square)> taken;
    /// For chances, these two axes are fixed for the whole walk, so holes and goals fill up.
    Axis lost;
    Axis reached;
    /// The most that one square loses in the whole walk, and the most that one goal takes.
    Real largestLost;
    Real largestReached;
    /// The mass of a pile that takes all its room. For chances, it too is fixed for the whole walk.
    Real fullPile;
    /// False if nothing is ever lost, or the user has hidden it.
    bool showsLost = false;
    /// What a square took in the shown move alone.
    std::function<Amount(Square)> takenThisMove;
    /// Never null.
    std::shared_ptr<const std::vector<Pile>> piles;
};

/// What a heatmap has on a goal.
enum class OnGoals {
    Values,
    /// What is left of a walk that is over: no moves, or a certain goal. A goal that is the start has the
    /// value of the walk that sets out from it.
    EndValues,
    /// The goal then shows its own chance of ever being reached.
    Nothing,
};

/// A number for every square, with all that it takes to colour, write and explain them. Painters and wording
/// read only this, and need not know which map made it.
struct Heatmap {
    /// The values that are coloured.
    Outcome<Field> field{};
    /// The value to write on a square. Where there is a drain, a square that ends the walk gives what it has
    /// taken. Set if there is a field.
    std::function<Amount(Square)> value{};
    /// What a square brings to the recurrence. Not set where there is nothing before, as at move 0.
    std::function<Amount(Square)> previous{};
    Recurrence recurrence{};

    Unit unit = Unit::Percent;
    /// The unit to turn to where fractions do not fit.
    Unit roundedUnit = Unit::Decimal;
    /// Why the unit is not the one that was chosen, if it is not.
    QString unitNote{};
    /// The field's peak, near enough for choosing a format. It has an exact part if the values have.
    Amount largest{};
    /// Where the field's values lie along the palette.
    Axis range{};

    /// The values one move earlier, and their own range, from which the colours set out while the mass flies.
    struct Earlier {
        Field field;
        Axis range;
    };
    std::optional<Earlier> earlier{};
    /// Set if the colours are those of other pictures too. The colour keys then show this scale.
    std::optional<ColourScale> commonScale{};
    /// What the colours stand for: in a line, and in a few words above their key.
    QString caption{};
    QString keyTitle{};

    /// How many rings of squares around the board are shown.
    Offset gutter{};
    OnGoals onGoals = OnGoals::Values;
    /// Set only on a map of where the piece is. On the other maps, 0 is an answer like any other.
    std::optional<Drain> drain{};
};

} // namespace knightfall
