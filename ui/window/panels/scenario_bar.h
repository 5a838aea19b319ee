#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace knightfall {

class ScenarioDocument;
class SquareNames;
class WalkView;

/// The scenario as boxes to type in and choose from.
class ScenarioBar : public QWidget {
    Q_OBJECT

public:
    /// The start is counted as `view` counts squares.
    ScenarioBar(ScenarioDocument& document, const WalkView& view, QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A narrow window has the brief texts.
    struct Label {
        QLabel* widget;
        QString full;
        QString brief;
    };

    [[nodiscard]] int widthWith(QString Label::*text) const;
    void fitLabels();
    void layOut();
    void connectEdits();
    void choosePiece(int index);
    void showScenario();
    [[nodiscard]] SquareNames names() const;

    ScenarioDocument& m_document;
    const WalkView& m_view;
    std::vector<Label> m_labels;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QSpinBox* m_moves;
    QSpinBox* m_startRow;
    QSpinBox* m_startColumn;
    QLabel* m_startName;
    QLabel* m_startNote = nullptr;
    QComboBox* m_piece;
    QSpinBox* m_leapA;
    QSpinBox* m_leapB;
    QComboBox* m_edge;
};

} // namespace knightfall
