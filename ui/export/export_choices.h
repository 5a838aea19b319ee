#pragma once

#include "ui/export/export_job.h"
#include "ui/files/document.h"

namespace knightfall {

enum class Table { Layer, Totals, Matrix };

inline constexpr std::array<Named<Table>, 3> tableNames{
    {{"layer", Table::Layer}, {"totals", Table::Totals}, {"matrix", Table::Matrix}}};

/// What a user has asked for, in the dialog or on the command line. Not all of it need suit the format.
struct ExportChoices {
    Document document{};
    Format format = Format::Png;
    SheetSize size{};
    /// If set, a picture has only this part.
    std::optional<SheetPart> only{};
    /// Whether to export a series of moves. A GIF is a series even without this.
    bool allMoves = false;
    /// If set, a series runs from this move to the shown one. Otherwise it has the whole walk.
    std::optional<int> from{};
    std::optional<int> pinnedMove{};
    bool oneScale = false;
    std::optional<double> speed{};
    Table table = Table::Layer;
    bool exact = false;
    /// If set, a handout has gaps, and a picture is a worksheet.
    std::optional<std::set<Square>> blanks{};
    /// If set, the lesson's steps are exported in place of the walk.
    std::optional<LessonExport> lesson{};

    [[nodiscard]] bool isSeries() const { return allMoves || format == Format::Gif; }
};

/// The one place that decides which choices apply. Throws `InputError` for choices that contradict each
/// other.
[[nodiscard]] ExportJob jobFor(const ExportChoices& wanted, const QString& path = {});

/// The format's name for people, such as `PNG picture`.
[[nodiscard]] QString formatLabel(Format format);

} // namespace knightfall
