#pragma once

#include "ui/files/export_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace knightfall {

class WalkView;

/// The choices of an export, beside a live preview. It cannot be accepted while they would be refused.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `last` gives the first choices.
    ExportDialog(const WalkView& view, const ExportJob& last, QWidget* parent = nullptr);

    /// The view's document with the choices, and no path yet.
    [[nodiscard]] ExportJob job() const;

private:
    void refresh();
    void showPreview(ExportJob job);
    [[nodiscard]] QString summary(const ExportJob& job) const;

    const WalkView& m_view;
    QComboBox* m_format;
    QSpinBox* m_width;
    QComboBox* m_theme;
    QComboBox* m_table;
    QCheckBox* m_chart;
    QCheckBox* m_allMoves;
    QLabel* m_summary;
    QLabel* m_preview;
    QPushButton* m_accept = nullptr;
};

} // namespace knightfall
