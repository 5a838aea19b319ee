#pragma once

#include "ui/check/verdict.h"
#include "ui/paint/grid_painter.h"

#include <QWidget>

namespace knightfall {

/// The learner's values on the board, with the wrong ones crossed. Pointing at one gives the right value.
class VerdictMap : public QWidget {
    Q_OBJECT

public:
    explicit VerdictMap(const QString& name) { setAccessibleName(name); }

    /// It is hidden without one.
    void setMap(const std::optional<Verdict::Map>& map);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    using State = Verdict::Entry::State;

    [[nodiscard]] Grid grid() const;

    Verdict::Map m_map{1};
};

} // namespace knightfall
