#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace knightfall {

/// Sets widgets side by side, as words are set, and goes on in another line where one is full.
class WrappingRow : public QLayout {
public:
    /// At its least width, it expects to need `lines` lines.
    WrappingRow(int leastWidth, int lines);

    void addItem(QLayoutItem* item) override { m_items.emplace_back(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    void setGeometry(const QRect& rect) override;

private:
    [[nodiscard]] int lineHeight() const;
    /// The rectangle of each item in a row of that width.
    [[nodiscard]] std::vector<QRect> placesIn(int width) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
    int m_leastWidth;
    int m_lines;
};

} // namespace knightfall
