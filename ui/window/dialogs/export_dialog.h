#pragma once

#include "ui/export/export_choices.h"
#include "ui/export/export_job.h"
#include "ui/picture/view_options.h"
#include "ui/window/widgets/choices.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace knightfall {

class ExportPreview;
class NumberBox;
class WalkView;

/// The choices of an export, beside a live preview. It shows only those that the format has a use for, and
/// cannot be accepted while they would be refused.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `shown` is what the view shows, with its pin, or with all the steps of a lesson that may be chosen.
    /// The controls start from `last`, the choices of the export before.
    ExportDialog(const WalkView& view, ExportChoices shown, const ExportChoices& last,
                 QWidget* parent = nullptr);

    [[nodiscard]] ExportChoices choices() const;

signals:
    /// The user wants this text on the clipboard, and no file.
    void copyRequested(const QString& text);

private:
    enum class Shape { Wide, Narrow, Custom, Fitted };

    void makeShapeChoices(const ExportChoices& last);
    void makeMoveChoices(const ExportChoices& last);
    void layOut();

    void follow(const NumberBox* box);
    void refresh();
    void showUsefulRows(ExportChoices chosen);
    [[nodiscard]] QString summary(const ExportJob& job) const;

    const WalkView& m_view;
    ExportChoices m_shown;
    QFormLayout* m_form;
    ChoiceBox<Format>* m_format = nullptr;
    ChoiceBox<Shape>* m_shape = nullptr;
    ChoiceBox<std::optional<SheetPart>>* m_only = nullptr;
    NumberBox* m_width = nullptr;
    NumberBox* m_height = nullptr;
    QLineEdit* m_heading = nullptr;
    ChoiceBox<Theme>* m_theme = nullptr;
    ChoiceBox<Unit>* m_unit = nullptr;
    ChoiceBox<Table>* m_table = nullptr;
    QCheckBox* m_exact = nullptr;
    QCheckBox* m_chart = nullptr;
    QCheckBox* m_explanation = nullptr;
    QLabel* m_pinHint = nullptr;
    QCheckBox* m_allMoves = nullptr;
    NumberBox* m_from = nullptr;
    NumberBox* m_to = nullptr;
    QCheckBox* m_pinOnce = nullptr;
    QCheckBox* m_oneScale = nullptr;
    ChoiceBox<std::optional<double>>* m_speed = nullptr;
    NumberBox* m_steps = nullptr;
    QLabel* m_summary;
    ExportPreview* m_preview;
    QPushButton* m_copy = nullptr;
    QPushButton* m_accept = nullptr;
};

} // namespace knightfall
