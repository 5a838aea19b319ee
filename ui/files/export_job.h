#pragma once

#include "ui/files/document.h"
#include "ui/render/figure.h"

#include <knightfall/progress.h>

#include <QStringList>

namespace knightfall {

enum class Format { Png, Svg, Pdf, Gif, Csv, Json };
enum class Table { Layer, Totals };

/// A format's name is its suffix.
inline constexpr std::array<Named<Format>, 6> formatNames{{{"png", Format::Png},
                                                           {"svg", Format::Svg},
                                                           {"pdf", Format::Pdf},
                                                           {"gif", Format::Gif},
                                                           {"csv", Format::Csv},
                                                           {"json", Format::Json}}};
inline constexpr std::array<Named<Table>, 2> tableNames{{{"layer", Table::Layer}, {"totals", Table::Totals}}};

namespace limits {
inline constexpr int leastWidth = 200;
/// The widest picture that Qt, with its limit of 128 MB decoded, can always load again.
inline constexpr int width = 5600;
inline constexpr int gifWidth = 2400;
inline constexpr int movesAsPictures = 1000;
inline constexpr std::int64_t tableRows = 20'000'000;
} // namespace limits

/// One export, from the window or the command line.
struct ExportJob {
    Document document{};
    QString path{};
    Format format = Format::Png;
    int width = 1600;
    bool chart = false;
    /// Numbered PNG or SVG files, PDF pages, or every layer in a CSV. A GIF has all moves anyway.
    bool allMoves = false;
    Table table = Table::Layer;
    /// Adds numerators and denominators to a layer's table.
    bool exact = false;

    [[nodiscard]] bool isPicture() const { return format != Format::Csv && format != Format::Json; }
    /// The figure of a frame of the document's scenario, which must have what the document's view needs.
    [[nodiscard]] Figure figureOf(const Frame& frame) const;

    /// The files that it writes: `path`, or `walk-00.png` to `walk-20.png` for `walk.png` with all moves.
    [[nodiscard]] QStringList paths() const;

    /// `knight-8x8-e4-move-5.png`
    [[nodiscard]] QString suggestedName() const;
};

/// Throws `InputError` if the export makes no sense or is too large to be useful. It is quick.
void validate(const ExportJob& job);

/// Writes all of the export, or nothing. Throws `InputError`, `WriteError`, or what `progress` throws.
/// `progress` is told 1 just once, as the last chance to cancel: after that, files are replaced.
/// `shown`, if given, is the document's own frame, and saves computing it again.
void runExport(const ExportJob& job, const Progress& progress = {}, const std::optional<Frame>& shown = {});

} // namespace knightfall
