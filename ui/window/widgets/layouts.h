#pragma once

// Rows and columns, with the distances of the style.

#include "ui/paint/style.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <variant>

namespace knightfall {

/// Empty room in a row or column. It takes what the other items leave.
struct Spring {};
/// Empty room of a fixed length, beside the usual spacing.
struct Gap {
    int length = spacing::gap;
};

/// A widget, a layout or empty room, with its share of the room that is left over.
struct LayoutItem {
    template <typename Content>
    LayoutItem(Content given, int share = 0, Qt::Alignment place = {}) // NOLINT(google-explicit-constructor)
        : content(given), stretch(share), alignment(place)
    {
    }

    std::variant<QWidget*, QLayout*, Spring, Gap> content;
    int stretch;
    Qt::Alignment alignment;
};

[[nodiscard]] QBoxLayout* row(const std::vector<LayoutItem>& items, int spacing = spacing::tight,
                              QMargins margins = {});
[[nodiscard]] QBoxLayout* column(const std::vector<LayoutItem>& items, int spacing = 0,
                                 QMargins margins = {});

/// A dialog's picture, and beside it a column of `choices` that is `letters` letters wide.
[[nodiscard]] QBoxLayout* dialogLayout(QWidget* picture, QLayout* choices, int letters);

/// A widget that holds `layout`.
[[nodiscard]] QWidget* widgetWith(QLayout* layout);
/// `content` in a frameless area that scrolls when it must.
[[nodiscard]] QScrollArea* scrolling(QWidget* content);
/// Gives `widget` the ground of a picture, in place of that of the window's bars.
void setOnPaper(QWidget* widget);

/// A thin line between two parts of the window.
[[nodiscard]] QWidget* divider(Qt::Orientation orientation);

} // namespace knightfall
