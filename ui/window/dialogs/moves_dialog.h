#pragma once

#include "core/scenario/moves.h"
#include "ui/window/state/scenario_document.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QScrollArea;
class QSlider;

namespace knightfall {

class MoveGrid;

/// Edits the own moves of the piece or of one square, and their weights. It does not block the window, and
/// every change is an edit of the document at once, so the heatmap follows. It closes when the scenario has
/// no own moves any more.
class MovesDialog : public QDialog {
    Q_OBJECT

public:
    /// Shows the one dialog of `window`, clear of the board: for the piece's moves, or for those of `square`.
    static void showFor(ScenarioDocument& document, QWidget* window, std::optional<Square> square = {});

private:
    struct Row {
        Offset offset;
        QLineEdit* weight;
        QSlider* slider;
        Step beforeTyping;
    };

    MovesDialog(ScenarioDocument& document, QWidget* parent);

    [[nodiscard]] QLayout* makePresets();
    /// The steps that the dialog edits; empty if the scenario has none.
    [[nodiscard]] std::vector<Step> steps() const;
    void follow();
    /// An empty `problem` brings back the help text.
    void showProblem(const QString& problem);
    void makeRows();
    void toggle(Offset offset);
    /// Says what is wrong with `text`, and changes nothing, if it is no weight.
    void setWeight(Offset offset, const QString& text);
    /// If the text was refused, the weight from before it comes back, and the reason stays on show.
    void finishTyping(Offset offset);
    void setSteps(std::vector<Step> steps,
                  ScenarioDocument::Gesture gesture = ScenarioDocument::Gesture::None);

    ScenarioDocument& m_document;
    std::optional<Square> m_square;
    QWidget* m_remove = nullptr;
    QLabel* m_task;
    MoveGrid* m_grid;
    QScrollArea* m_list;
    QLabel* m_problem;
    /// Empty while the help is shown.
    QString m_problemText;
    std::vector<Row> m_rows;
    /// The move whose weight was last changed. Further changes of that weight are undone as one gesture.
    std::optional<Offset> m_editedMove;
    ScenarioDocument::Gesture m_weightGesture = ScenarioDocument::Gesture::None;
};

} // namespace knightfall
