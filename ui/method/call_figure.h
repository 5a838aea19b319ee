#pragma once

// The recursion: the whole tree in small, the calls under way in large, and the memo on the board.

#include "core/method/call_tree.h"
#include "core/method/form.h"
#include "ui/paint/grid_painter.h"
#include "ui/paint/style.h"

#include <QRectF>

#include <memory>

class QPainter;

namespace knightfall {

/// All that the picture depends on.
struct CallState {
    std::shared_ptr<const CallTree> tree{};
    CallStep step{};
    /// Holds back what the step's call returns.
    bool withheld = false;
    /// The tree with the memo tells which calls are repeats. While the memo is on, it is `tree` itself.
    std::shared_ptr<const CallTree> treeWithMemo{};

    [[nodiscard]] Form form() const { return tree->memo() == Memo::On ? Form::Memo : Form::EveryPath; }

    /// Whether `call`, which the step `made` makes, repeats work that has been done before.
    [[nodiscard]] bool isRepeat(const Call& call, const CallStep& made) const
    {
        return call.kind == Call::Kind::Opened && tree->memo() == Memo::Off &&
               treeWithMemo->meetsTheMemo(made.jumps);
    }
};

struct CallLayout {
    QRectF overview;
    QRectF calls;
    QRectF key;
    QRectF memo;

    [[nodiscard]] static CallLayout within(const QRectF& room);
};

/// A call that is shown in large.
struct CallBox {
    enum class State { Waiting, UnderWay, Finished };

    Call call;
    /// The step that makes the call.
    CallStep step;
    State state = State::Waiting;
    QRectF rect;
    /// Where the line from its caller starts.
    std::optional<QPointF> caller{};
};

/// A row for each call under way, with its seven siblings, as many rows as fit.
[[nodiscard]] std::vector<CallBox> callBoxes(const QRectF& room, const CallState& state);

[[nodiscard]] QColor colorOf(Call::Kind kind, const Colors& colors);

void paintCalls(QPainter& painter, const CallLayout& layout, const CallState& state, const Style& style);

/// The whole tree in small.
void paintOverview(QPainter& painter, const QRectF& room, const CallState& state, const Style& style);
/// In the memo's place while there is none: the calls on each square, and how the calls grow with k.
void paintCost(QPainter& painter, const QRectF& room, const CallState& state, const Style& style);
/// The last few jumps that have led to the present call. With `isOnValue`, the piece is left out, so that the
/// value on its square can be read.
void paintTrail(QPainter& painter, const Grid& grid, std::span<const Call> stack, bool isOnValue,
                const Colors& colors);
void paintMemo(QPainter& painter, const QRectF& room, const CallState& state, const Style& style);

} // namespace knightfall
