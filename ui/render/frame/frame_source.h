#pragma once

#include "core/walk/layer_store.h"
#include "ui/render/frame/frame.h"

#include <knightfall/survival.h>
#include <knightfall/walk.h>

namespace knightfall {

/// Makes the frame of any move of one scenario, in any order, within a fixed amount of memory.
/// For one thread at a time.
///
/// Long work asks `goOn()` after each move. On a no it returns early, and the next call goes on from there.
/// `goOn()` may also throw.
class FrameSource {
public:
    using GoOn = std::function<bool()>;

    explicit FrameSource(const Scenario& scenario);

    /// The frame of `move`, or if stopped, of the move that the work has got to.
    /// A lifetime frame comes without its field: see `lifetimes()`.
    [[nodiscard]] Frame frame(int move, Map map, const GoOn& goOn);

    /// Goes on with the first pass over the whole walk, which fills the history. Returns whether it is done.
    bool survey(const GoOn& goOn);
    [[nodiscard]] int surveyed() const { return m_history.computed(); }

    /// Replays what a step back from the latest frame will need.
    void prepare(const GoOn& goOn);

private:
    struct Survival {
        SurvivalPass pass;
        LayerStore<SurvivalPass> store;
        std::shared_ptr<const EarliestEnd> earliestEnd;
    };

    bool surveyTo(int move, const GoOn& goOn);
    [[nodiscard]] Frame positionFrame(int move, const GoOn& goOn);
    [[nodiscard]] Frame survivalFrame(int move, const GoOn& goOn);
    [[nodiscard]] Walk& player();

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const Rules> m_rules;
    History m_history;
    /// Only goes forward. Once it is done, it becomes the player.
    Walk m_surveyor;
    /// Replays while the survey is still going.
    std::optional<Walk> m_player;
    LayerStore<Walk> m_store;
    std::optional<Survival> m_survival;
};

} // namespace knightfall
