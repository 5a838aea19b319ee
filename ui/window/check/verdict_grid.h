#pragma once

#include "ui/check/verdict.h"
#include "ui/paint/grid_painter.h"

#include <QWidget>

namespace knightfall {

/// Values on a board, under a caption. Pointing at a square shows its numbers in full.
class VerdictGrid : public QWidget {
    Q_OBJECT

public:
    enum class Values {
        /// The learner's values, with the wrong ones crossed out.
        Own,
        /// The right values, in yellow where the learner's are wrong.
        Right,
    };

    VerdictGrid(const QString& caption, Values shown);

    /// Without values, the widget is hidden. Where it can be, a value is written over 8^`powerOfEight`.
    void showValues(const std::optional<ComparedValues>& values, int powerOfEight = 0);
    [[nodiscard]] bool hasWrongSquare() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    using State = ComparedValue::State;

    [[nodiscard]] Grid grid() const;
    [[nodiscard]] GridCell cellOf(const ComparedValue& value, const Style& style) const;

    Values m_shown;
    ComparedValues m_values{1};
    int m_powerOfEight = 0;
};

} // namespace knightfall
