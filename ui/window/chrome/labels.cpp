#include "ui/window/chrome/labels.h"

#include <QLabel>
#include <QMessageBox>

namespace knightfall {

QLabel* plainLabel(const QString& name, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* paragraph(const QString& name)
{
    QLabel* label = plainLabel(name);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

QLabel* muted(QLabel* label)
{
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* emphasised(QLabel* label, double scale)
{
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(label->fontInfo().pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space: pre'>" + text.toHtmlEscaped() + "</p>";
}

void showProblem(QWidget* parent, const QString& heading, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, heading, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(heading + ".\n\n" + message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace knightfall
