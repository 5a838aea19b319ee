#pragma once

#include "ui/export/export_choices.h"
#include "ui/export/export_job.h"
#include "ui/export/run_export.h"

#include <QImage>
#include <QTemporaryDir>

namespace knightfall::testing {

/// A temporary folder that tests export into.
class ExportFolder {
public:
    /// The choices for a file, and where it goes.
    struct Order : ExportChoices {
        QString path;

        [[nodiscard]] ExportJob job() const { return jobFor(*this, path); }
        void run(const ExportPhases& phases = {}) const { runExport(job(), phases); }
    };

    void useNewFolder() { m_folder = QTemporaryDir(); }

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QStringList listing() const;

    /// The suffix of `name` gives the format.
    [[nodiscard]] Order orderFor(const QString& name, const Document& document = {{}, {}, 5}) const;
    [[nodiscard]] QImage pngOf(const Document& document) const;

private:
    QTemporaryDir m_folder;
};

/// The mean difference of a colour channel, out of 255, once both are small enough to hide their text's
/// edges.
[[nodiscard]] double difference(const QImage& first, const QImage& second);

} // namespace knightfall::testing
