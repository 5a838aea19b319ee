#include "ui/files/migrations.h"

#include "ui/picture/comparison.h"
#include "ui/picture/maps.h"

#include <nlohmann/json.hpp>

namespace knightfall {
namespace {

/// Up to format 2, the default question always had a limit on moves, and a question ignored any chosen square
/// that could not count for it.
void keepQuestionOfFormat2(Document& document)
{
    ViewOptions& view = document.view;
    const Scenario& scenario = document.scenario();
    if (!view.ask && !infoOf(view.map).ask && !document.compares()) {
        const bool asksForGoals = !scenario.goals.empty() && std::ranges::includes(scenario.goals, view.on);
        const Question old =
            withDefaultSquares({asksForGoals ? Ask::Reached : Ask::OnBoard, view.on}, scenario);
        if (withoutCounting(questionOf(view, scenario)) != old)
            view.ask = old.ask;
    }
    view = withCountingSquares(view, scenario);
}

/// Up to format 3, the default question of a comparison always had a limit on moves.
void keepQuestionOfComparison(Document& document)
{
    ViewOptions& view = document.view;
    if (!document.compares() || view.ask || infoOf(view.map).ask)
        return;
    if (isLongRun(askOf(viewOfAll(view, document.walks), document.scenario())))
        view.ask = Ask::Reached;
}

/// The keys that came with one format.
struct NewKeys {
    int format;
    std::set<std::string> ofScenario;
    std::set<std::string> ofView;
};

void renameKeys(nlohmann::json& object, const std::set<std::string>& names, const NewKeys& keys)
{
    const std::string mark = " (needs format " + std::to_string(keys.format) + ')';
    nlohmann::json renamed = nlohmann::json::object();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const std::string name = lowerCase(entry.key());
        if (name == "against" && entry->is_object())
            renameKeys(*entry, names, keys);
        if (name == "view" && entry->is_object())
            renameKeys(*entry, keys.ofView, keys);
        renamed[names.contains(name) ? entry.key() + mark : entry.key()] = std::move(*entry);
    }
    object = std::move(renamed);
}

} // namespace

void setAsideLaterKeys(nlohmann::json& file, int format)
{
    const std::array<NewKeys, 2> later{
        {{3, {"starts", "jumps", "steps_at"}, {"vary", "fold", "modulo", "matrix"}},
         {4, {}, {"method", "step"}}}};
    for (const NewKeys& keys : later) {
        if (format < keys.format)
            renameKeys(file, keys.ofScenario, keys);
    }
}

void keepOldMeaning(Document& document, int format)
{
    if (format <= 2)
        keepQuestionOfFormat2(document);
    if (format <= 3)
        keepQuestionOfComparison(document);
}

} // namespace knightfall
