#pragma once

#include "core/model/notation.h"

#include <optional>

namespace knightfall {

/// What the board's colours stand for.
enum class Map { Position, Survival, Lifetime };

enum class Scale {
    Fade, ///< Linear up to peak ÷ √total: the shape stays readable, and the board darkens as it drains.
    Move, ///< Linear up to the shown layer's peak.
    Log,  ///< One logarithmic scale for the whole walk.
};

enum class Palette { Viridis, Magma, Cividis, Greys };
enum class Theme { Light, Dark };

/// How a square's chance is written.
enum class Labels { Percent, Decimal, Fraction, Paths };

enum class ChartAxis { Linear, Log };

inline constexpr std::array<Named<Map>, 3> mapNames{
    {{"position", Map::Position}, {"survival", Map::Survival}, {"lifetime", Map::Lifetime}}};
inline constexpr std::array<Named<Scale>, 3> scaleNames{
    {{"fade", Scale::Fade}, {"move", Scale::Move}, {"log", Scale::Log}}};
inline constexpr std::array<Named<Palette>, 4> paletteNames{{{"viridis", Palette::Viridis},
                                                             {"magma", Palette::Magma},
                                                             {"cividis", Palette::Cividis},
                                                             {"greys", Palette::Greys}}};
inline constexpr std::array<Named<Theme>, 2> themeNames{{{"light", Theme::Light}, {"dark", Theme::Dark}}};
inline constexpr std::array<Named<Labels>, 4> labelNames{{{"percent", Labels::Percent},
                                                          {"decimal", Labels::Decimal},
                                                          {"fraction", Labels::Fraction},
                                                          {"paths", Labels::Paths}}};
inline constexpr std::array<Named<ChartAxis>, 2> chartAxisNames{
    {{"linear", ChartAxis::Linear}, {"log", ChartAxis::Log}}};

/// How a walk is shown. None of it changes a number.
struct ViewOptions {
    Map map = Map::Position;
    Scale scale = Scale::Fade;
    Palette palette = Palette::Viridis;
    /// Without one, the window follows the desktop and an export is light.
    std::optional<Theme> theme{};
    Labels labels = Labels::Percent;
    ChartAxis chartAxis = ChartAxis::Linear;

    [[nodiscard]] bool wantsExactLabels() const
    {
        return labels == Labels::Fraction || labels == Labels::Paths;
    }

    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

/// Calls `visit(key, option, names)` for each view option. The key names it in files and on the command line.
template <typename Options, typename Visit>
void forEachViewOption(Options& view, Visit visit)
{
    visit("map", view.map, mapNames);
    visit("scale", view.scale, scaleNames);
    visit("palette", view.palette, paletteNames);
    visit("theme", view.theme, themeNames);
    visit("labels", view.labels, labelNames);
    visit("axis", view.chartAxis, chartAxisNames);
}

} // namespace knightfall
