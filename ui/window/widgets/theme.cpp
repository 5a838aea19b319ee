#include "ui/window/widgets/theme.h"

#include "ui/paint/style.h"

#include <QApplication>
#include <QStyle>
#include <QStyleHints>

namespace knightfall {
namespace {

QPalette paletteOf(Theme theme)
{
    const Colors colors = Style({.theme = theme}, 1).colors();
    const bool dark = theme == Theme::Dark;
    QPalette palette(mix(colors.paper, colors.ink, dark ? 0.14 : 0.03),
                     mix(colors.paper, colors.ink, dark ? 0.06 : 0.045));
    palette.setColor(QPalette::Base, colors.paper);
    palette.setColor(QPalette::ToolTipBase, colors.paper);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.ink);
        palette.setColor(QPalette::Disabled, role, mix(colors.paper, colors.ink, 0.36));
    }
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.onBoard);
    palette.setColor(QPalette::HighlightedText, inkOn(colors.onBoard));
    palette.setColor(QPalette::Link, colors.reached);
    return palette;
}

/// A desktop's own style draws some parts in its own colours, whatever the palette.
void adaptStyle(std::optional<Theme> theme)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QApplication::styleHints()->setColorScheme(!theme                 ? Qt::ColorScheme::Unknown
                                               : theme == Theme::Dark ? Qt::ColorScheme::Dark
                                                                      : Qt::ColorScheme::Light);
#else
    static const QString desktopStyle = QApplication::style()->name();
    if (const QString wanted = theme ? "fusion" : desktopStyle; QApplication::style()->name() != wanted)
        QApplication::setStyle(wanted);
#endif
}

} // namespace

void applyTheme(std::optional<Theme> theme)
{
    adaptStyle(theme);
    if (theme) {
        QApplication::setPalette(paletteOf(*theme));
        return;
    }
    // A palette in which nothing is set resolves to the desktop's.
    QPalette desktop;
    desktop.setResolveMask(0);
    QApplication::setPalette(desktop);
}

} // namespace knightfall
