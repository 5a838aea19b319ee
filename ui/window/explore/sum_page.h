#pragma once

#include "ui/paint/sum_painter.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace knightfall {

class Inspector;
struct ExploreActions;

/// A sum in large type. Pointing at a term lights its square.
class SumView : public QWidget {
    Q_OBJECT

public:
    explicit SumView(Inspector& inspector);

    /// The widget takes the height that the sum needs, up to that of `room`.
    void showSum(const ExplanationText& text, QSize room);
    [[nodiscard]] const SumLayout& sumLayout() const { return m_layout; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void scrollTo(double top);

    Inspector& m_inspector;
    SumLayout m_layout;
    /// How far the sum is scrolled down. A queen's sum may not fit even in small type.
    double m_scrolled = 0;
};

/// The explained square's title, the meaning of its sum, the sum, and notes on it.
class SumPage : public QWidget {
    Q_OBJECT

public:
    SumPage(Inspector& inspector, const ExploreActions& actions);

protected:
    bool event(QEvent* event) override;

private:
    void refresh();
    /// What the words and buttons leave of the page. Its height is negative if they do not fit.
    [[nodiscard]] QSize roomForSum();

    Inspector& m_inspector;
    QBoxLayout* m_head = nullptr;
    QLabel* m_title;
    QWidget* m_flows;
    QWidget* m_pinAndAsk;
    QLabel* m_lead;
    SumView* m_sum;
    QLabel* m_notes;
};

} // namespace knightfall
