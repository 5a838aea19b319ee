#pragma once

#include <QLineEdit>

#include <functional>

namespace knightfall {

/// A word of a sentence, which the user can type over. It is as wide as its text.
///
/// What is typed is read only when it is finished, so that `25` does not pass through `2`. It is taken or
/// refused as a whole, and the box then shows the word that holds.
class WordBox : public QLineEdit {
    Q_OBJECT

public:
    /// Acts on the text, or throws `InputError`.
    using Reader = std::function<void(const QString&)>;

    WordBox(const QString& name, Reader read);

    /// Leaves alone what is being typed, unless the word has changed.
    void showWord(const QString& word);
    void finishTyping();
    void cancelTyping() { setText(m_word); }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;

private:
    Reader m_read;
    QString m_word;
    /// The click that has brought the focus is still to be handled.
    bool m_isFirstClick = false;
};

/// Reads a count as `countText()` writes it, or without its commas. Throws an `InputError` that starts with
/// `what`.
[[nodiscard]] int parseCount(const char* what, QString text, int most);

} // namespace knightfall
