#include "ui/window/widgets/controls.h"

#include "ui/paint/style.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

namespace knightfall {

QToolButton* actionButton(QAction* action, Look look)
{
    auto* button = withLook(new QToolButton, look);
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    const bool isSymbol = look == Look::Round || look == Look::Bare;
    const auto withWords = action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon;
    button->setToolButtonStyle(isSymbol ? Qt::ToolButtonIconOnly : withWords);
    const auto name = [action, button] { button->setAccessibleName(action->iconText()); };
    name();
    QObject::connect(action, &QAction::changed, button, name);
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
    auto* box = new QCheckBox(text);
    box->setChecked(ticked);
    return box;
}

QCheckBox* checkBox(const QString& text, const QString& tip, std::function<void(bool)> set)
{
    auto* box = new QCheckBox(text);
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
    QBoxLayout* buttons = row({}, spacing::hair);
    for (QAction* action : actions)
        buttons->addWidget(actionButton(action));
    return buttons;
}

} // namespace knightfall
