#pragma once

#include <QWidget>

class QComboBox;
class QLabel;

namespace knightfall {

class NumberBox;
class Pages;
class ScenarioDocument;
class SquareNames;
class WalkView;

/// The scenario as boxes to type in and choose from.
class ScenarioBar : public QWidget {
    Q_OBJECT

public:
    /// The start is counted as `view` counts squares. Away from Explore, the board is kept square.
    ScenarioBar(ScenarioDocument& document, const WalkView& view, const Pages& pages,
                QWidget* parent = nullptr);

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
    const Pages& m_pages;
    std::vector<Label> m_labels;
    NumberBox* m_rows;
    NumberBox* m_columns;
    NumberBox* m_moves;
    NumberBox* m_startRow;
    NumberBox* m_startColumn;
    QLabel* m_startName;
    QLabel* m_startNote = nullptr;
    QComboBox* m_piece;
    NumberBox* m_leapA;
    NumberBox* m_leapB;
    QComboBox* m_edge;
};

} // namespace knightfall
