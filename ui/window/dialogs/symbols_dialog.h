#pragma once

#include "ui/files/maps/text_map.h"
#include "ui/paint/grid_painter.h"

#include <QDialog>
#include <QMouseEvent>
#include <QPaintEvent>

#include <functional>

class QLabel;
class QLineEdit;
class QPushButton;

namespace knightfall {

/// A map's board as far as it is understood. A symbol without a meaning is shown as it was typed.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    MapPreview();

    /// `map` is what `draft` reads as, if it can be read.
    void showMap(const MapDraft& draft, const std::optional<TextMap>& map);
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

    MapDraft m_draft;
    std::optional<Square> m_start;
    std::set<Square> m_goals;
};

/// Asks what each symbol of a map means, and where the piece starts. It can be accepted only while the map is
/// valid and has a start.
class SymbolsDialog : public QDialog {
    Q_OBJECT

public:
    SymbolsDialog(MapDraft draft, QWidget* parent);

    /// Empty while the dialog cannot be accepted.
    [[nodiscard]] const std::optional<TextMap>& map() const { return m_map; }

private:
    [[nodiscard]] QWidget* meaningChoices();
    void readAgain();

    MapDraft m_draft;
    std::optional<TextMap> m_map;
    MapPreview* m_preview;
    QLineEdit* m_start;
    QLabel* m_state;
    QPushButton* m_ok = nullptr;
};

/// Opens that dialog, and returns at once. `chosen` is called after OK, with a map that has a start.
void askAboutMap(QWidget* window, const MapDraft& draft, const std::function<void(const TextMap&)>& chosen);

} // namespace knightfall
