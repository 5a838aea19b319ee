#include "ui/window/widgets/theme.h"

#include "ui/paint/style.h"
#include "ui/window/widgets/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QScreen>

namespace knightfall {
namespace {

/// The window is laid out for type between these sizes.
constexpr double leastPointSize = 10;
constexpr double largestPointSize = 11;

double systemPointSize()
{
    return QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).pointSizeF();
}

void installStyle()
{
    QFont font(textFamilies());
    font.setPointSizeF(std::clamp(systemPointSize(), leastPointSize, largestPointSize));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setStyle(new FlatStyle);
    QApplication::setFont(font);
}

} // namespace

double enlargementForSystemFont()
{
    // The smallest window, with its title bar.
    constexpr QSizeF smallest(980, 530);
    const QSizeF screen = QGuiApplication::primaryScreen()->availableSize();
    const double most = std::min(screen.width() / smallest.width(), screen.height() / smallest.height());
    return std::max(std::min(systemPointSize() / largestPointSize, most), 1.0);
}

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
