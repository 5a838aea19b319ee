#include "ui/window/widgets/theme.h"

#include "ui/paint/style.h"
#include "ui/window/widgets/flat_style.h"

#include <QApplication>
#include <QFontInfo>

namespace knightfall {
namespace {

void installStyle()
{
    constexpr double leastPointSize = 10;
    QFont font(textFamilies());
    font.setPointSizeF(std::max(QFontInfo(QApplication::font()).pointSizeF(), leastPointSize));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setStyle(new FlatStyle);
    QApplication::setFont(font);
}

} // namespace

void applyTheme(std::optional<Theme> theme)
{
    if (qobject_cast<FlatStyle*>(QApplication::style()) == nullptr)
        installStyle();
    // A palette in which nothing is set resolves to the desktop's.
    QPalette palette;
    palette.setResolveMask(0);
    if (theme) {
        const Colors colors = Style({.theme = theme}, 1).colors();
        palette = flatPalette(colors.paper, colors.ink);
    }
    QApplication::setPalette(palette);
}

} // namespace knightfall
