#pragma once

#include "ui/export/export_job.h"
#include "ui/export/picture_maker.h"
#include "ui/picture/comparison.h"
#include "ui/sheets/sheet.h"

namespace knightfall {

/// Writes all of the export, or nothing. Throws `InputError`, `WriteError`, or what `phases` throws.
/// `shown`, if given, is the document's own frames, and saves computing them again.
void runExport(const ExportJob& job, const ExportPhases& phases = {},
               const std::optional<Frames>& shown = {});

/// The sheet that an export of pictures has for the shown move, or for the nearest one. The job must be
/// valid.
[[nodiscard]] Sheet previewSheet(const ExportJob& job, const Progress& progress,
                                 const std::optional<Frames>& shown);
/// The first `mostBytes` of an export that is a text.
[[nodiscard]] QByteArray previewText(const ExportJob& job, qsizetype mostBytes, const Progress& progress,
                                     const std::optional<Frames>& shown);

/// A picture of the document, with the chart and the pin that its view has.
[[nodiscard]] Sheet figureOf(const Pictures& pictures, const ViewOptions& view, SheetSize size = {},
                             std::optional<SheetPart> only = {});

} // namespace knightfall
