#pragma once

#include "ui/window/state/player.h"
#include "ui/window/state/scenario_document.h"
#include "ui/window/state/walk_view.h"

namespace knightfall {

/// The moves of a view, as steps to play.
class Timeline : public Steps {
public:
    explicit Timeline(WalkView& view) : m_view(view)
    {
        connect(&view, &WalkView::moveChanged, this, &Steps::changed);
        connect(&view.document(), &ScenarioDocument::scenarioChanged, this, &Steps::changed);
        connect(&view.document(), &ScenarioDocument::replaced, this, &Steps::interrupted);
    }

    [[nodiscard]] mpz_class current() const override { return m_view.move(); }
    [[nodiscard]] mpz_class last() const override { return m_view.lastMove(); }
    void seek(const mpz_class& number) override { m_view.seek(static_cast<int>(number.get_si())); }
    void advance(int count, std::chrono::milliseconds time) override
    {
        m_view.seek(m_view.move() + count, time);
    }

    /// A knight's picture inverts at every move, so above three moves a second it takes an even number at a
    /// time. Two moves a frame at 60 frames a second make 120.
    [[nodiscard]] int strideAt(int speed) const override
    {
        return speed <= 3 ? 1 : 2 * ((speed + 119) / 120);
    }
    /// Playing waits for each picture, so that a slow board plays slowly and no work piles up.
    [[nodiscard]] bool isReady() const override { return m_view.isCurrent(); }

private:
    WalkView& m_view;
};

} // namespace knightfall
