#pragma once

#include "ui/sheets/sheet.h"

#include <functional>
#include <optional>
#include <vector>

namespace knightfall {

/// Which moves a GIF shows, and for how long.
///
/// A knight's picture inverts at every move, and would strobe if shown fast. So only a short walk at up to
/// three moves a second shows every move, with its mass in flight. Any other shows at most a hundred moves,
/// an even number apart.
class Animation {
public:
    /// `speed` is in moves a second. Without one, a short walk makes just under two, and a long one takes
    /// about ten seconds.
    Animation(int firstMove, int lastMove, std::optional<double> speed);

    [[nodiscard]] std::vector<int> moves() const;
    /// The GIF loops, has one palette, and pauses on the last move.
    [[nodiscard]] QByteArray gifBytes(const std::function<Sheet(int move)>& sheetOf) const;

private:
    int m_first;
    int m_last;
    int m_stride = 1;
    /// How long a frame of flight and a move at rest are shown, in hundredths of a second.
    int m_flightTime;
    int m_restTime;
    bool m_hasChosenSpeed;
};

} // namespace knightfall
