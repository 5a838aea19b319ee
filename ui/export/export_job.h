#pragma once

#include "ui/files/document.h"
#include "ui/languages/language.h"
#include "ui/method/program.h"
#include "ui/picture/colour_scale.h"
#include "ui/picture/comparison.h"
#include "ui/sheets/sheet.h"
#include "ui/sheets/slide_canvas.h"

#include <knightfall/progress.h>

#include <QStringList>

namespace knightfall {

enum class Format { Png, Svg, Pdf, Gif, Csv, Latex, Markdown, Json };
enum class Table { Layer, Totals, Matrix };

/// A format's name is its suffix.
inline constexpr std::array<Named<Format>, 8> formatNames{{{"png", Format::Png},
                                                           {"svg", Format::Svg},
                                                           {"pdf", Format::Pdf},
                                                           {"gif", Format::Gif},
                                                           {"csv", Format::Csv},
                                                           {"tex", Format::Latex},
                                                           {"md", Format::Markdown},
                                                           {"json", Format::Json}}};
inline constexpr std::array<Named<Table>, 3> tableNames{
    {{"layer", Table::Layer}, {"totals", Table::Totals}, {"matrix", Table::Matrix}}};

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
/// Of a table in LaTeX or Markdown, for one layer and for all.
inline constexpr int handoutSide = 201;
inline constexpr int handoutCells = 1'000'000;
} // namespace limits

/// Steps of the Method page, with a slide for each.
struct LessonSlides {
    std::vector<std::shared_ptr<const Program>> scenes{};
    const Language* language = nullptr;
};

/// One export, from the window or the command line.
struct ExportJob {
    Document document{};
    QString path{};
    Format format = Format::Png;
    int width = 1600;
    /// Numbered PNG or SVG files, PDF pages, or every layer in a CSV. A GIF has all moves anyway.
    bool allMoves = false;
    Table table = Table::Layer;
    /// Adds numerators and denominators to the table of a layer or the matrix.
    bool exact = false;

    /// Makes it a slide of exactly this size, whatever `width` is.
    std::optional<QSize> size{};
    /// The first of all moves, whose last is then the document's shown one.
    std::optional<int> from{};
    /// In a series, the one move that shows the pin. Without one, all do.
    std::optional<int> pinnedMove{};
    /// Gives all its moves one colour scale.
    bool oneScale = false;
    /// Of a GIF, in moves a second. Without one, it suits the number of moves.
    std::optional<double> speed{};
    /// With any, a handout has gaps, and a picture is a worksheet, which has no chart, pin or second walk.
    std::set<Square> blanks{};
    /// With any scenes, these are exported in place of the walk.
    LessonSlides lesson{};

    [[nodiscard]] bool isPicture() const { return format <= Format::Gif; }
    [[nodiscard]] bool isHandout() const { return format == Format::Latex || format == Format::Markdown; }
    [[nodiscard]] bool isWorksheet() const { return isPicture() && !blanks.empty(); }
    [[nodiscard]] bool isLesson() const { return !lesson.scenes.empty(); }
    [[nodiscard]] bool isSeries() const { return allMoves || format == Format::Gif; }
    [[nodiscard]] int firstMove() const { return isSeries() ? from.value_or(0) : document.shownMove(); }
    [[nodiscard]] int lastMove() const
    {
        return isSeries() && !from ? document.scenario().moves : document.shownMove();
    }
    /// How many pages, or numbered files, a picture has.
    [[nodiscard]] int pageCount() const;
    /// Empty for the figure that follows the board's shape. Two boards, an explanation or a lesson need a
    /// slide.
    [[nodiscard]] std::optional<QSize> slideSize() const;
    /// What the frame of each walk must have.
    [[nodiscard]] std::vector<Needs> needs() const { return needsOfEach(document.view, document.walks); }

    /// The frames must be of the document, and have what `needs()` names.
    [[nodiscard]] Pictures picturesOf(const Frames& frames,
                                      const std::optional<ColourScale>& scale = {}) const;
    [[nodiscard]] OwnedDrawing drawingOf(const Pictures& pictures) const;
    [[nodiscard]] QString handoutOf(const Pictures& pictures) const;
    /// The files that it writes: `path`, or `walk-00.png` to `walk-20.png` for `walk.png` with all moves.
    [[nodiscard]] QStringList paths() const;

    /// `knight-8x8-e4-move-5.png`
    [[nodiscard]] QString suggestedName() const;
};

/// Every square that the job could leave blank. Throws `InputError` if it cannot have blanks.
[[nodiscard]] Region blankableRegion(const ExportJob& job);

/// Throws `InputError` if the export makes no sense or is too large to be useful. It is quick.
void validate(const ExportJob& job);

/// Writes all of the export, or nothing. Throws `InputError`, `WriteError`, or what `progress` throws.
/// `progress` is told 1 just once, as the last chance to cancel: after that, files are replaced.
/// `shown`, if given, is the document's own frames, and saves computing them again.
void runExport(const ExportJob& job, const Progress& progress = {}, const std::optional<Frames>& shown = {});

/// The drawing of a picture's shown move, with the colours that it has in the export.
[[nodiscard]] OwnedDrawing previewDrawing(const ExportJob& job, const Progress& progress,
                                          const std::optional<Frames>& shown);

/// How a text export begins: up to `mostBytes` of it.
[[nodiscard]] QByteArray previewText(const ExportJob& job, qsizetype mostBytes, const Progress& progress,
                                     const std::optional<Frames>& shown);

} // namespace knightfall
