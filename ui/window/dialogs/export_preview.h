#pragma once

#include "ui/export/export_job.h"
#include "ui/picture/comparison.h"
#include "ui/window/state/worker.h"

#include <QStackedWidget>

class QLabel;
class QPlainTextEdit;

namespace knightfall {

/// What an export will look like: a picture in small, or the beginning of a text. It is made off the GUI
/// thread.
class ExportPreview : public QStackedWidget {
    Q_OBJECT

public:
    ExportPreview();

    /// `job` must be valid. `shown` is as for `runExport()`.
    void showJob(const ExportJob& job, const std::optional<Frames>& shown);
    void showNothing();

    /// The latest job's text, or null unless all of it is shown.
    [[nodiscard]] const QString& wholeText() const { return m_wholeText; }

signals:
    void wholeTextChanged();

private:
    void setWholeText(const QString& text);

    QString m_wholeText;
    QLabel* m_picture;
    QPlainTextEdit* m_text;
    Worker m_worker{Worker::Priority::Normal};
};

} // namespace knightfall
