#pragma once

#include "ui/picture/captions.h"
#include "ui/picture/view_options.h"

namespace knightfall {

/// The one set of coordinates in which a picture and its words name squares.
class SquareNames {
public:
    /// A board that is endless, or too large for chess names, counts from 0 instead.
    SquareNames(const Scenario& scenario, std::optional<Coordinates> wanted,
                std::map<Square, QString> own = {});

    [[nodiscard]] Coordinates coordinates() const { return m_coordinates; }

    /// `e4`, `(4,4)`, `square 4` on a line, or the square's own name in quotes. Off the board there are no
    /// chess names, and it is then empty.
    [[nodiscard]] QString of(Square square) const;
    /// The square as a user types it: `e4`, `4,4` or `4`.
    [[nodiscard]] QString typed(Square square) const;
    /// Reads a square's coordinates, such as `e4`, `(4,4)` or `4`. Throws an `InputError` that starts with
    /// `what`, unless `text` is a square of `scenario`.
    [[nodiscard]] Square parse(const char* what, const QString& text, const Scenario& scenario) const;
    /// What stands on the square, if the scenario names it.
    [[nodiscard]] QString ownName(Square square) const;
    /// Whether every square but the holes has a name of its own, so that coordinates would say nothing.
    [[nodiscard]] bool namesEverySquare() const { return m_namesEverySquare; }

    [[nodiscard]] QString rowLabel(int row) const;
    [[nodiscard]] QString columnLabel(int column) const;
    /// The number of the first row and column wherever they are typed: 0, or 1.
    [[nodiscard]] int firstNumber() const { return m_coordinates == Coordinates::FromOne ? 1 : 0; }

private:
    Board m_board;
    Coordinates m_coordinates;
    /// The row, if the walk keeps to a single one.
    std::optional<int> m_line;
    std::map<Square, QString> m_own;
    bool m_namesEverySquare;
};

} // namespace knightfall
