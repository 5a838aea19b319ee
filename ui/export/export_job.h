#pragma once

#include "core/scenario/notation.h"
#include "ui/export/handout.h"
#include "ui/export/tables.h"
#include "ui/files/document.h"
#include "ui/languages/language.h"
#include "ui/method/program.h"
#include "ui/sheets/sheet.h"
#include "ui/sheets/walk_layout.h"

#include <variant>

namespace knightfall {

enum class Format { Png, Svg, Pdf, Gif, Csv, Latex, Markdown, Json };

/// A format's name is its suffix.
inline constexpr std::array<Named<Format>, 8> formatNames{{{"png", Format::Png},
                                                           {"svg", Format::Svg},
                                                           {"pdf", Format::Pdf},
                                                           {"gif", Format::Gif},
                                                           {"csv", Format::Csv},
                                                           {"tex", Format::Latex},
                                                           {"md", Format::Markdown},
                                                           {"json", Format::Json}}};

namespace limits {
inline constexpr int leastWidth = 200;
inline constexpr int leastHeight = 100;
/// The longest side of a picture that Qt, with its limit of 128 MB decoded, can always load again.
inline constexpr int width = 5600;
inline constexpr int gifWidth = 2400;
/// In moves a second.
inline constexpr double slowestGif = 0.1;
inline constexpr double fastestGif = 1000;
inline constexpr int movesAsPictures = 1000;
inline constexpr std::int64_t tableRows = 20'000'000;
/// For tables in LaTeX or Markdown: the longest side of one, and the cells of all together.
inline constexpr int handoutSide = 201;
inline constexpr int handoutCells = 1'000'000;
} // namespace limits

/// Which choices have an effect on one kind of export. The dialog and the command line offer only those.
struct ExportUses {
    /// Whether it is a picture, with a size and a theme.
    bool size = false;
    /// A title, a question, a unit and the names of squares.
    bool words = true;
    /// The scale, the palette, the chart and the pin.
    bool colours = false;
    bool secondWalk = true;
    bool map = true;
    bool moves = true;
    bool speed = false;
    bool fractions = false;
};

struct MoveRange {
    int first = 0;
    int last = 0;

    [[nodiscard]] int count() const { return last - first + 1; }
};

/// Several moves as pictures.
struct Series {
    MoveRange moves;
    /// The one move that shows the pin. Without one, all do.
    std::optional<int> pinnedMove{};
    bool hasOneScale = false;
};

/// The formats that hold sheets. Several sheets are the pages of a PDF, or else numbered files.
enum class SheetFormat { Png, Svg, Pdf };

// The kinds of export. Each is of the document's shown move, unless it names others.

struct FigureExport {
    static constexpr ExportUses uses{.size = true, .colours = true};
    SheetFormat format = SheetFormat::Png;
    SheetSize size{};
    std::optional<Series> series{};
    std::optional<SheetPart> only{};
};

struct AnimationExport {
    static constexpr ExportUses uses{.size = true, .colours = true, .speed = true};
    SheetSize size{};
    Series series;
    /// In moves a second. Without one, it suits the number of moves.
    std::optional<double> speed{};
    std::optional<SheetPart> only{};
};

/// A PDF has the key on its second page.
struct WorksheetExport {
    static constexpr ExportUses uses{.size = true, .secondWalk = false};
    SheetFormat format = SheetFormat::Pdf;
    SheetSize size{};
    std::set<Square> blanks{};
};

/// Steps of the Method page, with a slide for each.
struct LessonExport {
    static constexpr ExportUses uses{.size = true, .secondWalk = false, .map = false, .moves = false};
    SheetFormat format = SheetFormat::Png;
    SheetSize size{};
    std::vector<std::shared_ptr<const Program>> steps{};
    const Language* language = nullptr;
};

/// A table of each move, for a document.
struct HandoutExport {
    static constexpr ExportUses uses{};
    Markup markup = Markup::Latex;
    std::optional<MoveRange> moves{};
};

/// A table for a document, with gaps to fill in. It has one move, since the next would give them away.
struct GapsExport {
    static constexpr ExportUses uses{};
    Markup markup = Markup::Latex;
    std::set<Square> blanks{};
};

struct LayerExport {
    static constexpr ExportUses uses{.words = false, .secondWalk = false, .fractions = true};
    Digits digits = Digits::Decimals;
    std::optional<MoveRange> moves{};
};

struct TotalsExport {
    static constexpr ExportUses uses{.words = false, .secondWalk = false, .map = false, .moves = false};
};

struct MatrixExport {
    static constexpr ExportUses uses{
        .words = false, .secondWalk = false, .map = false, .moves = false, .fractions = true};
    Digits digits = Digits::Decimals;
};

/// The transition matrix as a square table, for a document.
struct MatrixHandoutExport {
    static constexpr ExportUses uses{.secondWalk = false, .map = false, .moves = false};
    Markup markup = Markup::Latex;
};

struct ScenarioExport {
    static constexpr ExportUses uses{.colours = true, .moves = false};
};

/// To add a kind, list it here. The compiler then asks for its format, its validation and its content.
using ExportKind =
    std::variant<FigureExport, AnimationExport, WorksheetExport, LessonExport, HandoutExport, GapsExport,
                 LayerExport, TotalsExport, MatrixExport, MatrixHandoutExport, ScenarioExport>;

/// Whether the pictures or tables of the document's moves differ from each other.
[[nodiscard]] bool changesWithTheMove(const Document& document);

/// One export, from the window or the command line.
struct ExportJob {
    Document document{};
    QString path{};
    ExportKind kind{};

    template <typename Kind>
    [[nodiscard]] bool is() const
    {
        return std::holds_alternative<Kind>(kind);
    }
    [[nodiscard]] Format format() const;
    [[nodiscard]] ExportUses uses() const;
    /// The moves of a series. Empty for an export of the shown move alone, or of no move.
    [[nodiscard]] std::optional<MoveRange> series() const;
    [[nodiscard]] MoveRange moves() const
    {
        return series().value_or(MoveRange{document.shownMove(), document.shownMove()});
    }
    /// The numbers of the sheets. A lesson's and a worksheet's count from 1, and all others are moves.
    [[nodiscard]] MoveRange sheets() const;

    /// The files that it writes: `path`, or `walk-00.png` to `walk-20.png` for `walk.png` with all moves.
    [[nodiscard]] QStringList paths() const;
    /// A file name such as `knight-8x8-e4-move-5.png`.
    [[nodiscard]] QString suggestedName() const;
};

/// Throws `InputError` if the export is too large to be useful, or names a square or move that is not there.
/// It is quick.
void validate(const ExportJob& job);
/// Every square that a worksheet, or a table with gaps, could leave blank. Throws `InputError`.
[[nodiscard]] Region blankableRegion(const ExportJob& job);

} // namespace knightfall
