#pragma once

#include <QVariant>
#include <QWidget>

namespace knightfall {

/// The part that a control plays. `FlatStyle` decides what that looks like.
enum class Look {
    Plain,   ///< An outlined plate.
    Primary, ///< Filled with the accent: what the user is most likely to want next.
    Round,   ///< A symbol on a disc of the accent.
    Bare,    ///< A familiar symbol, without a plate until it is pointed at.
    Link,    ///< A word in the accent, without a plate until it is pointed at.
    Word,    ///< A word of a sentence, which can be changed.
    Heading, ///< A list that is read as a heading.
};

template <typename Widget>
Widget* withLook(Widget* widget, Look look)
{
    widget->setProperty("look", QVariant::fromValue(look));
    return widget;
}

/// `widget` may be null.
[[nodiscard]] inline Look lookOf(const QWidget* widget)
{
    return widget == nullptr ? Look::Plain : widget->property("look").value<Look>();
}

} // namespace knightfall
