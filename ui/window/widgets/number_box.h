#pragma once

#include <QSpinBox>

#include <optional>

namespace knightfall {

/// A box for a whole number. It reports a typed number only when that is finished, so that `25` does not pass
/// through `2`.
///
/// Qt's own box drops each key that does not fit, which turns `3000` into `300`, and `2.5` into `25`. This
/// one takes any text, and refuses it as a whole.
class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    NumberBox(const QString& name, int least, int most);

    /// Why the text that is being typed would be refused. Empty if it would not.
    [[nodiscard]] QString problem() const;

signals:
    void typed();
    /// The text was refused, and the earlier number comes back. This is const because Qt's `fixup()` is.
    void refused(const QString& reason) const; // clazy:exclude=const-signal-or-slot

protected:
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Empty unless the user is typing.
    std::optional<int> m_beforeTyping;
};

} // namespace knightfall
