#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSpinBox;

namespace knightfall {

class ScenarioDocument;

/// The scenario as boxes to type in and choose from.
class ScenarioBar : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioBar(ScenarioDocument& document, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void connectEdits();
    void choosePiece(int index);
    void showScenario();
    void showEdgeMeaning();

    ScenarioDocument& m_document;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QSpinBox* m_moves;
    QSpinBox* m_startRow;
    QSpinBox* m_startColumn;
    QLabel* m_startName;
    QComboBox* m_piece;
    QSpinBox* m_leapA;
    QSpinBox* m_leapB;
    QComboBox* m_edge;
    QLabel* m_edgeMeaning;
};

} // namespace knightfall
