#pragma once

#include <QTableView>

namespace knightfall {

class Clipboard;
class Inspector;

/// The shown layer as a grid of numbers: for checking one's own table against, and for screen readers.
/// Its cells are as wide as its longest number, and grow to fill the room.
class LayerTable : public QTableView {
    Q_OBJECT

public:
    LayerTable(Inspector& inspector, Clipboard& clipboard);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;
    class CellDelegate;

    void refresh();
    void fitCells();

    Inspector& m_inspector;
    Clipboard& m_clipboard;
    Model* m_model;
    CellDelegate* m_delegate;
};

} // namespace knightfall
