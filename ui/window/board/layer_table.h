#pragma once

#include <QTableView>

namespace knightfall {

class Clipboard;
class Inspector;

/// The shown layer as a grid of numbers: for checking one's own table against, and for screen readers.
class LayerTable : public QTableView {
    Q_OBJECT

public:
    LayerTable(Inspector& inspector, Clipboard& clipboard, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    Inspector& m_inspector;
    Clipboard& m_clipboard;
};

} // namespace knightfall
