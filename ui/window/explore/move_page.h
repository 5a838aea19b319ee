#pragma once

#include <QWidget>
#include <optional>

class QLabel;

namespace knightfall {

class BoardTools;
class Inspector;

/// What the shown move did, and beneath it the rule of the walk and what a click does. The sum of a square
/// that is pointed at takes the place of the rule. In a low window, what matters least gives way.
class MovePage : public QWidget {
    Q_OBJECT

public:
    /// Takes `sum` over.
    MovePage(const Inspector& inspector, const BoardTools& tools, QWidget* sum);

signals:
    /// `height` is what the page needs while it has only words. It is empty while there is a sum or a ledger.
    void briefHeightChanged(std::optional<int> height);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class LedgerView;

    void refresh();

    const Inspector& m_inspector;
    const BoardTools& m_tools;
    LedgerView* m_ledger;
    QLabel* m_rule;
    QLabel* m_hint;
    QWidget* m_sum;
};

} // namespace knightfall
