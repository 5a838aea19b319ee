#pragma once

#include <QWidget>

class QLabel;

namespace knightfall {

class Actions;
class WalkModel;

/// The leading total, large and live, with its exact forms and the bar that splits 100%.
class TotalsPanel : public QWidget {
    Q_OBJECT

public:
    TotalsPanel(const WalkModel& model, const Actions& actions, QWidget* parent = nullptr);

private:
    void showFrame();

    const WalkModel& m_model;
    QLabel* m_caption;
    QLabel* m_total;
    QLabel* m_fraction;
    QLabel* m_paths;
    QWidget* m_shares;
};

} // namespace knightfall
