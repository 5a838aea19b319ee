#pragma once

#include <QTableView>

namespace knightfall {

struct Session;

/// The shown layer as a grid of numbers: for checking one's own table against, and for screen readers.
class LayerTable : public QTableView {
    Q_OBJECT

public:
    explicit LayerTable(Session& session, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    Session& m_session;
};

} // namespace knightfall
