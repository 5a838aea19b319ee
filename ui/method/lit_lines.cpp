#include "ui/method/lit_lines.h"

#include "ui/method/table_figure.h"

namespace knightfall {
namespace {

using LitRoles = std::map<LineRole, QColor>;

LitRoles rolesAt(const TableScene& scene, const Colors& colors)
{
    const TableStep step = scene.step();
    if (step.kind != TableStep::Kind::Fill)
        return {{step.kind == TableStep::Kind::Seed ? LineRole::Seed : LineRole::Sum, writtenColor(colors)}};
    LitRoles roles{{LineRole::Write, writtenColor(colors)}};
    if (scene.isHidden() || !scene.trace->sourcesOf(step.square).empty())
        roles[LineRole::Read] = readColor(colors);
    return roles;
}

LitRoles rolesAt(const CallScene& scene, const Colors& colors)
{
    if (scene.step.returning)
        return {{LineRole::Store, colors.lit}, {LineRole::Return, colors.lit}};
    // In the order of the kinds of call.
    constexpr std::array roles{LineRole::Fall, LineRole::Base, LineRole::MemoHit, LineRole::Call};
    return {{roles.at(static_cast<std::size_t>(scene.tree->stack(scene.step).back().kind)), colors.lit}};
}

} // namespace

std::map<int, QColor> litLines(const Program& program, const LessonScene& scene, const Colors& colors)
{
    const LitRoles lit = std::visit([&](const auto& own) { return rolesAt(own, colors); }, scene);
    std::map<int, QColor> lines;
    for (const auto& [number, role] : program.roles) {
        if (lit.contains(role))
            lines[number] = lit.at(role);
    }
    return lines;
}

} // namespace knightfall
