#pragma once

#include <QWidget>

class QLabel;

namespace knightfall {

class WalkView;

/// The leading total, large and live, with its exact forms and the bar that splits 100%.
class TotalsPanel : public QWidget {
    Q_OBJECT

public:
    TotalsPanel(const WalkView& model, QAction* copyFraction, QWidget* parent = nullptr);

private:
    void showFrame();

    const WalkView& m_model;
    QLabel* m_caption;
    QLabel* m_total;
    QLabel* m_fraction;
    QLabel* m_paths;
    QWidget* m_shares;
};

} // namespace knightfall
