#pragma once

#include "ui/files/text_boards/text_board.h"
#include "ui/paint/grid_painter.h"

#include <QDialog>
#include <QMouseEvent>
#include <QPaintEvent>

#include <functional>

class QLabel;
class QLineEdit;
class QPushButton;

namespace knightfall {

/// A text board, as far as it is understood. A symbol without a meaning is shown as it was typed.
class DraftPreview : public QWidget {
    Q_OBJECT

public:
    DraftPreview();

    /// `textBoard` is what `draft` reads as, if it can be read.
    void showDraft(const BoardDraft& draft, const std::optional<TextBoard>& textBoard);
    [[nodiscard]] Grid grid() const
    {
        return Grid::within(rect().adjusted(1, 1, -1, -1), m_draft.board(), 72);
    }

signals:
    void clicked(knightfall::Square square);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] char32_t symbolAt(Square square) const;
    [[nodiscard]] std::optional<SymbolMeaning> meaningAt(Square square) const;

    BoardDraft m_draft;
    std::optional<Square> m_start;
    std::set<Square> m_goals;
};

/// Asks what each symbol of a board means, and where the piece starts. It can be accepted only while the
/// board is valid and has a start.
class SymbolsDialog : public QDialog {
    Q_OBJECT

public:
    SymbolsDialog(BoardDraft draft, QWidget* parent);

    /// Empty while the dialog cannot be accepted.
    [[nodiscard]] const std::optional<TextBoard>& textBoard() const { return m_textBoard; }

private:
    [[nodiscard]] QWidget* meaningChoices();
    void readAgain();

    BoardDraft m_draft;
    std::optional<TextBoard> m_textBoard;
    DraftPreview* m_preview;
    QLineEdit* m_start;
    QLabel* m_state;
    QPushButton* m_ok = nullptr;
};

/// Opens a `SymbolsDialog`, and returns at once. `chosen` is called after OK, with a board that has a start.
void askAboutBoard(QWidget* window, const BoardDraft& draft,
                   const std::function<void(const TextBoard&)>& chosen);

} // namespace knightfall
