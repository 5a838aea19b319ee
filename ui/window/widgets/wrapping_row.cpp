#include "ui/window/widgets/wrapping_row.h"

#include "ui/paint/style.h"

namespace knightfall {
namespace {

constexpr int wordGap = 6;

} // namespace

WrappingRow::WrappingRow(int leastWidth, int lines) : m_leastWidth(leastWidth), m_lines(lines)
{
    setContentsMargins({});
}

QLayoutItem* WrappingRow::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[static_cast<std::size_t>(index)].get() : nullptr;
}

QLayoutItem* WrappingRow::takeAt(int index)
{
    if (index < 0 || index >= count())
        return nullptr;
    QLayoutItem* taken = m_items[static_cast<std::size_t>(index)].release();
    m_items.erase(m_items.begin() + index);
    return taken;
}

int WrappingRow::lineHeight() const
{
    int height = 0;
    for (const auto& item : m_items)
        height = std::max(height, item->sizeHint().height());
    return height;
}

QSize WrappingRow::minimumSize() const
{
    return {m_leastWidth, m_lines * (lineHeight() + spacing::tight) - spacing::tight};
}

std::vector<QRect> WrappingRow::placesIn(int width) const
{
    const int height = lineHeight();
    std::vector<QRect> places;
    QPoint next;
    for (const auto& item : m_items) {
        const int length = item->sizeHint().width();
        if (next.x() > 0 && next.x() + length > width)
            next = {0, next.y() + height + spacing::tight};
        places.emplace_back(next, QSize(length, height));
        next.rx() += item->isEmpty() ? 0 : length + wordGap;
    }
    return places;
}

int WrappingRow::heightForWidth(int width) const
{
    return m_items.empty() ? 0 : placesIn(width).back().bottom() + 1;
}

void WrappingRow::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    for (int index = 0; const QRect& place : placesIn(rect.width()))
        itemAt(index++)->setGeometry(place.translated(rect.topLeft()));
}

} // namespace knightfall
