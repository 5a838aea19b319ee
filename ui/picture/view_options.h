#pragma once

#include "core/questions/questions.h"
#include "core/scenario/variation.h"

#include <map>
#include <optional>

namespace knightfall {

/// What the board's colours stand for.
enum class Map { Position, Survival, Lifetime, Reach, Visits, Share };

enum class Scale {
    Fade, ///< A colour means one chance at every move, so the board pales as it drains.
    Move, ///< Linear up to the shown layer's peak.
    Log,  ///< One logarithmic scale for the whole walk.
};

enum class Palette { Ink, Viridis, Magma, Cividis, Greys };
enum class Theme { Light, Dark };

/// What an amount is written as.
enum class Unit {
    Percent,
    Decimal,
    Fraction,
    /// A whole number: a count or a residue. As the user's choice, it makes `questionOf()` count paths.
    Paths,
    /// A mean. The user cannot choose it.
    Moves,
};

enum class ChartAxis { Linear, Log };

/// How squares are named.
enum class Coordinates { FromZero, FromOne, Chess };

inline constexpr std::array<Named<Map>, 6> mapNames{{{"position", Map::Position},
                                                     {"survival", Map::Survival},
                                                     {"lifetime", Map::Lifetime},
                                                     {"reach", Map::Reach},
                                                     {"visits", Map::Visits},
                                                     {"share", Map::Share}}};
inline constexpr std::array<Named<Scale>, 3> scaleNames{
    {{"fade", Scale::Fade}, {"move", Scale::Move}, {"log", Scale::Log}}};
inline constexpr std::array<Named<Palette>, 5> paletteNames{{{"ink", Palette::Ink},
                                                             {"viridis", Palette::Viridis},
                                                             {"magma", Palette::Magma},
                                                             {"cividis", Palette::Cividis},
                                                             {"greys", Palette::Greys}}};
inline constexpr std::array<Named<Theme>, 2> themeNames{{{"light", Theme::Light}, {"dark", Theme::Dark}}};
inline constexpr std::array<Named<Unit>, 4> unitNames{{{"percent", Unit::Percent},
                                                       {"decimal", Unit::Decimal},
                                                       {"fraction", Unit::Fraction},
                                                       {"paths", Unit::Paths}}};
inline constexpr std::array<Named<ChartAxis>, 2> chartAxisNames{
    {{"linear", ChartAxis::Linear}, {"log", ChartAxis::Log}}};
inline constexpr std::array<Named<Coordinates>, 3> coordinateNames{
    {{"zero", Coordinates::FromZero}, {"one", Coordinates::FromOne}, {"chess", Coordinates::Chess}}};

/// The keys of a file that mean nothing to Knightfall, each with its value as JSON. Saving writes them again.
using OtherKeys = std::map<std::string, std::string>;

/// How a walk is shown, and what is asked about it.
struct ViewOptions {
    Map map = Map::Position;
    Scale scale = Scale::Fade;
    Palette palette = Palette::Ink;
    /// If empty, the window follows the desktop and an export is light.
    std::optional<Theme> theme{};
    Unit unit = Unit::Percent;
    ChartAxis chartAxis = ChartAxis::Linear;
    /// If empty, `askOf()` picks the natural question for the map and the scenario.
    std::optional<Ask> ask{};
    /// If empty, 8×8 has chess names and other boards count from 0.
    std::optional<Coordinates> coordinates{};
    /// Whether lost mass is shown: around the board, and in holes.
    bool gutter = true;
    /// The squares that the question is about. Those that cannot count for it are passed over.
    std::set<Square> on{};
    /// The square whose explanation stays in view.
    std::optional<Square> pin{};
    /// Whether an explanation shows where a square's mass goes, in place of where it comes from.
    bool explainsDestinations = false;
    /// Whether a presentation and an exported picture have the chart.
    bool chart = false;
    /// Whether a presentation keeps the answer back, for a class to guess.
    bool hidesAnswer = false;
    /// Whether the transition matrix takes the board's place.
    bool matrix = false;
    /// If set, the chart shows the answer against this number of the scenario, and not against the moves.
    std::optional<Variation> vary{};
    /// A board of one row is drawn in rows of this length, back and forth.
    std::optional<int> fold{};
    /// With the unit Paths or Fraction, `questionOf()` asks for the residue modulo this.
    std::optional<std::int64_t> modulus{};
    OtherKeys otherKeys{};

    [[nodiscard]] bool wantsExactNumbers() const { return unit == Unit::Fraction || unit == Unit::Paths; }

    /// A copy of these options with the colours of `other`, and its way of writing chances. Counting paths
    /// and the names of squares belong to one scenario, and stay.
    [[nodiscard]] ViewOptions withAppearanceOf(const ViewOptions& other) const
    {
        ViewOptions view = *this;
        view.scale = other.scale;
        view.palette = other.palette;
        view.theme = other.theme;
        view.unit = other.unit == Unit::Paths ? unit : other.unit;
        view.chartAxis = other.chartAxis;
        return view;
    }

    /// What carries over to the next scenario.
    [[nodiscard]] ViewOptions forNewScenario() const { return ViewOptions().withAppearanceOf(*this); }

    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

/// Calls `visit(key, option, names)` for each view option that has named values. The key names it in files
/// and on the command line.
template <typename Options, typename Visit>
void forEachViewOption(Options& view, Visit visit)
{
    visit("map", view.map, mapNames);
    visit("ask", view.ask, askNames);
    visit("scale", view.scale, scaleNames);
    visit("palette", view.palette, paletteNames);
    visit("theme", view.theme, themeNames);
    visit("labels", view.unit, unitNames);
    visit("axis", view.chartAxis, chartAxisNames);
    visit("coordinates", view.coordinates, coordinateNames);
}

/// Calls `visit(key, member)` for each view option that is on or off. The key names it in files.
template <typename Visit>
void forEachViewSwitch(Visit visit)
{
    visit("gutter", &ViewOptions::gutter);
    visit("destinations", &ViewOptions::explainsDestinations);
    visit("chart", &ViewOptions::chart);
    visit("matrix", &ViewOptions::matrix);
    visit("hide_answer", &ViewOptions::hidesAnswer);
}

} // namespace knightfall
