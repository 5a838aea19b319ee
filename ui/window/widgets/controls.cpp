#include "ui/window/widgets/controls.h"

#include "ui/export/export_job.h"
#include "ui/paint/style.h"
#include "ui/text/tr.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPaintEvent>
#include <QPainter>
#include <QStyleOptionButton>
#include <QToolButton>

namespace knightfall {
namespace {

/// A pressed button is underlined, since dark styles hardly shade it.
class ActionButton : public QToolButton {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QToolButton::paintEvent(event);
        if (isChecked())
            QPainter(this).fillRect(QRect(2, height() - 4, width() - 4, 3), colorsOf(palette()).onBoard);
    }
};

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
    QBoxLayout* buttons = row({}, 0);
    for (QAction* action : actions)
        buttons->addWidget(actionButton(action));
    return buttons;
}

} // namespace knightfall
