#include "ui/window/widgets/layouts.h"

#include <QBoxLayout>
#include <QPainter>

namespace knightfall {
namespace {

class Divider : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(rect(), colorsOf(palette()).rule);
    }
};

QBoxLayout* filled(QBoxLayout* layout, const std::vector<LayoutItem>& items, int spacing, QMargins margins)
{
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const auto& [content, stretch, alignment] : items) {
        if (const auto* widget = std::get_if<QWidget*>(&content))
            layout->addWidget(*widget, stretch, alignment);
        else if (const auto* inner = std::get_if<QLayout*>(&content))
            layout->addLayout(*inner, stretch);
        else if (const auto* gap = std::get_if<Gap>(&content))
            layout->addSpacing(gap->length);
        else
            layout->addStretch(stretch);
    }
    return layout;
}

} // namespace

QBoxLayout* row(const std::vector<LayoutItem>& items, int spacing, QMargins margins)
{
    return filled(new QHBoxLayout, items, spacing, margins);
}

QBoxLayout* column(const std::vector<LayoutItem>& items, int spacing, QMargins margins)
{
    return filled(new QVBoxLayout, items, spacing, margins);
}

QBoxLayout* dialogLayout(QWidget* picture, QLayout* choices, int letters)
{
    QWidget* side = widgetWith(choices);
    side->setFixedWidth(side->fontMetrics().horizontalAdvance('x') * letters);
    return row({picture, side}, spacing::wide, margins::dialog);
}

QWidget* widgetWith(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

void setOnPaper(QWidget* widget)
{
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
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

} // namespace knightfall
