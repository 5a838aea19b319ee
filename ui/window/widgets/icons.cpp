#include "ui/window/widgets/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>
#include <QSvgRenderer>

namespace knightfall {
namespace {

/// On a grid of 16 by 16.
QPainterPath outlineOf(Symbol symbol)
{
    QPainterPath path;
    switch (symbol) {
    case Symbol::Play:
        path.addPolygon(QPolygonF({{4, 2}, {14, 8}, {4, 14}}));
        break;
    case Symbol::Pause:
        path.addRect(3, 2, 4, 12);
        path.addRect(9, 2, 4, 12);
        break;
    case Symbol::Next:
    case Symbol::Previous:
        path.addPolygon(QPolygonF({{6, 2.5}, {11.5, 8}, {6, 13.5}, {4.5, 12}, {8.5, 8}, {4.5, 4}}));
        break;
    case Symbol::FarOn:
    case Symbol::FarBack:
        path = outlineOf(Symbol::Next).translated(-3, 0);
        path.addPath(outlineOf(Symbol::Next).translated(3, 0));
        break;
    case Symbol::Hole:
        path.addEllipse(2.5, 2.5, 11, 11);
        break;
    case Symbol::Trap:
        path.addPolygon(QPolygonF({{1, 13}, {3.5, 4}, {5.7, 10}, {8, 2}, {10.3, 10}, {12.5, 4}, {15, 13}}));
        break;
    case Symbol::Goal:
        path.addPolygon(QPolygonF({{4, 2}, {13.5, 5.5}, {5.5, 9}, {5.5, 14}, {4, 14}}));
        break;
    }
    const bool pointsBack = symbol == Symbol::Previous || symbol == Symbol::FarBack;
    return pointsBack ? QTransform(-1, 0, 0, 1, 16, 0).map(path) : path;
}

class SymbolEngine : public QIconEngine {
public:
    explicit SymbolEngine(Symbol symbol) : m_symbol(symbol) {}

    [[nodiscard]] QIconEngine* clone() const override { return new SymbolEngine(m_symbol); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QTransform fit =
            QTransform::fromTranslate(rect.x(), rect.y()).scale(rect.width() / 16.0, rect.height() / 16.0);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillPath(
            fit.map(outlineOf(m_symbol)),
            QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                          QPalette::ButtonText));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Symbol m_symbol;
};

} // namespace

QIcon programIcon()
{
    // Drawn here, because the plug-in with which QIcon reads SVG may not be installed.
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QString(":/icon.svg")).render(&painter);
    painter.end();
    return pixmap;
}

QIcon symbolIcon(Symbol symbol)
{
    return QIcon(new SymbolEngine(symbol));
}

} // namespace knightfall
