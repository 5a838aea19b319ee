#include "ui/window/state/window_state.h"

#include "core/scenario/starts.h"

#include <QFileInfo>

namespace knightfall {
namespace {

/// Whether `holder` has all that was drawn or written in `walk`.
bool holdsEditsOf(const CaptionedScenario& holder, const CaptionedScenario& walk)
{
    const Scenario& own = walk.scenario;
    const Scenario& held = holder.scenario;
    const auto isHeld = [&held](const auto& entry) {
        return held.stepsAt.contains(entry.first) && held.stepsAt.at(entry.first) == entry.second;
    };
    return std::ranges::includes(held.holes, own.holes) && std::ranges::includes(held.goals, own.goals) &&
           std::ranges::includes(held.traps, own.traps) && (own.steps.empty() || own.steps == held.steps) &&
           (onlyStart(own) || hasSameStarts(own, held)) && std::ranges::includes(held.jumps, own.jumps) &&
           std::ranges::all_of(own.stepsAt, isHeld) && holdsWordsOf(holder, walk);
}

/// Whether `walk` is `holder`, but for a start that has been put on some square.
bool holdsAllButTheStartOf(const CaptionedScenario& holder, CaptionedScenario walk)
{
    if (onlyStart(walk.scenario))
        copyStarts(holder.scenario, walk.scenario);
    return walk == holder;
}

} // namespace

bool holdsWordsOf(const CaptionedScenario& holder, const CaptionedScenario& walk)
{
    return std::ranges::all_of(std::array{&Captions::title, &Captions::question}, [&](auto words) {
        return (walk.captions.*words).isEmpty() || walk.captions.*words == holder.captions.*words;
    });
}

bool hasUnsavedWork(const Walks& walks, const Walks& saved, const QString& path)
{
    const auto isSaved = [&](const CaptionedScenario& walk) {
        return std::ranges::any_of(saved, [&](const CaptionedScenario& holder) {
            return path.isEmpty() ? holdsEditsOf(holder, walk) : holdsAllButTheStartOf(holder, walk);
        });
    };
    return !std::ranges::all_of(walks, isSaved);
}

bool WindowState::hasUnsavedWork() const
{
    return knightfall::hasUnsavedWork(document.walks, saved.walks, path);
}

bool WindowState::isOfFile(const QString& other) const
{
    return !path.isEmpty() && !other.isEmpty() && QFileInfo(path) == QFileInfo(other);
}

} // namespace knightfall
