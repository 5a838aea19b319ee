#include "ui/window/widgets/controls.h"

#include "ui/paint/lettering.h"
#include "ui/paint/style.h"
#include "ui/window/widgets/labels.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QIconEngine>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionButton>
#include <QSvgRenderer>
#include <QTabBar>
#include <QToolButton>

namespace knightfall {
namespace {

/// Tabs as words with a line under the chosen one: calmer than boxes above a figure.
class FlatTabs : public QTabBar {
protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override
    {
        return {fontMetrics().horizontalAdvance(tabText(index)) + 20,
                std::min(fontMetrics().height() + 14, maximumHeight())};
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        for (int index = 0; index < count(); ++index) {
            const QRect tab = tabRect(index);
            const bool chosen = index == currentIndex();
            painter.setPen(chosen ? palette().color(QPalette::Text) : quietColor(palette()));
            painter.drawText(tab, Qt::AlignCenter, tabText(index));
            if (chosen)
                painter.fillRect(tab.adjusted(8, tab.height() - 2, -8, 0),
                                 palette().color(QPalette::Active, QPalette::Highlight));
            if (chosen && hasFocus())
                painter.drawRect(tab.adjusted(2, 2, -3, -5));
        }
    }
};

/// Qt closes an open list on Enter or Esc, and then lets the key go on to the window's shortcuts.
class ClosingKeyKeeper : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        if (key != nullptr && event->type() == QEvent::ShortcutOverride &&
            (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter || key->key() == Qt::Key_Escape))
            event->accept();
        return false;
    }
};

/// Qt cuts off a choice that is too long for its box. This one makes the type smaller first.
class FittedChoiceBox : public QComboBox {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        const int room = field.width() - 2;
        if (fontMetrics().horizontalAdvance(currentText()) <= room) {
            QComboBox::paintEvent(event);
            return;
        }
        QPainter painter(this);
        style()->drawComplexControl(QStyle::CC_ComboBox, &option, &painter, this);
        QFont fitted = font();
        fitted.setPixelSize(fontInfo().pixelSize());
        drawFitted(painter, QPointF(field.left() + 1, height() / 2.0), Qt::AlignVCenter, currentText(),
                   palette().color(QPalette::ButtonText), fitted, room);
    }
};

/// A pressed button is underlined, since dark styles hardly shade it.
class ActionButton : public QToolButton {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        if (isChecked())
            QPainter(this).fillRect(QRect(2, height() - 4, width() - 4, 3),
                                    Style({}, 1, palette()).colors().onBoard);
    }
};

class Divider : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(rect(),
                                mix(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.15));
    }
};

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
    case Symbol::Last:
    case Symbol::First:
        path = outlineOf(Symbol::Next).translated(-2, 0);
        path.addRect(11, 3, 2, 10);
        break;
    case Symbol::FarOn:
    case Symbol::FarBack:
        path = outlineOf(Symbol::Next).translated(-3, 0);
        path.addPath(outlineOf(Symbol::Next).translated(3, 0));
        break;
    case Symbol::Start:
        path.addPolygon(QPolygonF({{4, 14},
                                   {5, 10.5},
                                   {8, 7},
                                   {4, 8.5},
                                   {2.5, 7},
                                   {6.5, 3},
                                   {7, 1.5},
                                   {11, 4},
                                   {12.8, 8.5},
                                   {13, 14}}));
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
    const bool pointsBack =
        symbol == Symbol::Previous || symbol == Symbol::First || symbol == Symbol::FarBack;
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

QComboBox* choiceBox(const QString& name)
{
    auto* box = new FittedChoiceBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(16);
    box->view()->installEventFilter(new ClosingKeyKeeper(box));
    return box;
}

QToolButton* actionButton(QAction* action, Relief relief)
{
    auto* button = new ActionButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setAutoRaise(relief == Relief::Flat);
    button->setFocusPolicy(Qt::TabFocus);
    if (relief == Relief::Raised && !action->icon().isNull())
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* stepButton(QAction* action)
{
    QToolButton* button = actionButton(action, Relief::Flat);
    button->setMinimumSize(30, 28);
    return button;
}

QToolButton* playButton(QAction* action)
{
    QToolButton* button = actionButton(action);
    button->setMinimumHeight(28);
    button->setFixedWidth(button->fontMetrics().horizontalAdvance(tr("Pause")) + 40);
    QObject::connect(action, &QAction::changed, button,
                     [action, button] { button->setAccessibleName(action->iconText()); });
    return button;
}

QToolButton* textButton(const QString& text, const QString& tip, std::function<void()> act)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, std::move(act));
    return button;
}

namespace {

/// Qt's own style draws a dark outline, which a dark theme hides.
class OutlinedCheckBox : public QCheckBox {
public:
    using QCheckBox::QCheckBox;

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QCheckBox::paintEvent(event);
        if (palette().color(QPalette::Base).lightness() >= 128)
            return;
        QStyleOptionButton option;
        initStyleOption(&option);
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawRect(
            style()->subElementRect(QStyle::SE_CheckBoxIndicator, &option, this).adjusted(0, 0, -1, -1));
    }
};

} // namespace

QCheckBox* tickedBox(const QString& text, bool ticked)
{
    auto* box = new OutlinedCheckBox(text);
    box->setChecked(ticked);
    return box;
}

QCheckBox* checkBox(const QString& text, const QString& tip, std::function<void(bool)> set)
{
    auto* box = new OutlinedCheckBox(text);
    box->setAccessibleName(text);
    box->setToolTip(tip);
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, box, std::move(set));
    return box;
}

std::optional<Offset> arrowStep(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return Offset{0, -1};
    case Qt::Key_Right:
        return Offset{0, 1};
    case Qt::Key_Up:
        return Offset{-1, 0};
    case Qt::Key_Down:
        return Offset{1, 0};
    default:
        return std::nullopt;
    }
}

QLayout* buttonRow(const QList<QAction*>& actions)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QAction* action : actions)
        row->addWidget(actionButton(action));
    return row;
}

QTabBar* flatTabs(const QString& name)
{
    auto* tabs = new FlatTabs;
    tabs->setAccessibleName(name);
    tabs->setFocusPolicy(Qt::TabFocus);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    return tabs;
}

QVBoxLayout* bareColumn(QWidget* owner)
{
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QWidget* divider(Qt::Orientation orientation)
{
    auto* line = new Divider;
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QIcon programIcon()
{
    // Drawn here, because the plug-in with which QIcon reads SVG may not be installed.
    QPixmap pixmap(256, 256);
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
