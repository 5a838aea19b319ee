#include "ui/window/explore/layer_table.h"

#include "ui/paint/lettering.h"
#include "ui/paint/style.h"
#include "ui/text/explanation_text.h"
#include "ui/text/wording.h"
#include "ui/window/commands/clipboard.h"
#include "ui/window/explore/inspector.h"
#include "ui/window/state/walk_view.h"

#include <QAbstractItemView>
#include <QAbstractTableModel>
#include <QHeaderView>
#include <QItemSelection>
#include <QItemSelectionRange>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace knightfall {
namespace {

constexpr int tableDigits = 6;
constexpr int smallestTableFont = 10;
constexpr int largestTableFont = 18;
constexpr int cellPadding = 9;
constexpr int rowPadding = 6;
constexpr int kindRole = Qt::UserRole;

} // namespace

class LayerTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const SharedPicture& picture)
    {
        const Board board = picture->frame.board();
        const bool resized = board != m_board;
        if (resized)
            beginResetModel();
        m_picture = picture;
        m_board = board;
        if (resized)
            endResetModel();
        emit dataChanged(index(0, 0), index(board.rows - 1, board.columns - 1));
        emit headerDataChanged(Qt::Horizontal, 0, board.columns - 1);
        emit headerDataChanged(Qt::Vertical, 0, board.rows - 1);
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_board.rows;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_board.columns;
    }

    /// The endless board does not start at 0,0.
    [[nodiscard]] Square squareAt(int row, int column) const
    {
        return m_picture->frame.region.origin + Offset{row, column};
    }

    [[nodiscard]] QString textAt(Square square) const
    {
        if (!m_picture->frame.region.contains(square) || !m_picture->heatmap.field)
            return {};
        const Amount value = m_picture->heatmap.value(square);
        return value.value.isZero() ? "0" : toText(value, m_picture->heatmap.unit, tableDigits);
    }

    /// The `numberWidth()` of the longest number. A large board is only sampled.
    [[nodiscard]] double widestText() const
    {
        double widest = 2;
        const int stride = (std::max(m_board.rows, m_board.columns) / 32) | 1;
        for (int row = 0; row < m_board.rows; row += stride) {
            for (int column = 0; column < m_board.columns; column += stride)
                widest = std::max(widest, numberWidth(textAt(squareAt(row, column))));
        }
        const Heatmap& heatmap = m_picture->heatmap;
        return stride == 1
                   ? widest
                   : std::max({widest, numberWidth(toText(heatmap.largest, heatmap.unit, tableDigits)), 9.0});
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!m_board.contains({index.row(), index.column()}))
            return {};
        const Square square = squareAt(index.row(), index.column());
        if (role == Qt::DisplayRole || role == Qt::AccessibleTextRole)
            return textAt(square);
        if (role == kindRole)
            return QVariant::fromValue(m_picture->frame.rules->kindOf(square));
        if (role == Qt::AccessibleDescriptionRole)
            return placeName(*m_picture, square);
        return {};
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || !m_picture)
            return {};
        return orientation == Qt::Horizontal ? m_picture->names.columnLabel(squareAt(0, section).column)
                                             : m_picture->names.rowLabel(squareAt(section, 0).row);
    }

private:
    SharedPicture m_picture;
    Board m_board{0, 0};
};

/// Writes a number on one line, or a fraction over its bar, and never breaks or shortens it.
class LayerTable::CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setFontSize(int size) { m_fontSize = size; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QString text = index.data().toString();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QColor plain =
            text == "0" ? colorsOf(option.palette).muted : option.palette.color(QPalette::Text);
        const int size = std::min(
            m_fontSize, static_cast<int>((option.rect.width() - 2) / std::max(numberWidth(text), 1.0)));
        painter->save();
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        if (const auto kind = index.data(kindRole).value<SquareKind>(); kind != SquareKind::Free) {
            const Colors colors = colorsOf(option.palette);
            const QColor hue = kind == SquareKind::Goal ? colors.reached : colors.lost;
            painter->setPen(QPen(hue, 2));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
            painter->setFont(textFont(TextSize::Tiny));
            if (option.rect.height() >= 44)
                drawLabel(*painter, option.rect.topLeft() + QPoint(5, 5), Qt::AlignTop, markName(kind), hue);
        }
        NumberPen(*painter).draw(text, QRectF(option.rect).center(), std::max(size, 1),
                                 selected ? option.palette.color(QPalette::HighlightedText) : plain);
        painter->restore();
    }

private:
    int m_fontSize = smallestTableFont;
};

LayerTable::LayerTable(Inspector& inspector, Clipboard& clipboard)
    : m_inspector(inspector), m_clipboard(clipboard), m_model(new Model(this)),
      m_delegate(new CellDelegate(this))
{
    setAccessibleName(tr("Table of the shown layer"));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(QAbstractItemView::ContiguousSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    QTableView::setModel(m_model);
    setItemDelegate(m_delegate);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setSectionResizeMode(QHeaderView::Fixed);
    connect(&inspector.view(), &WalkView::pictureChanged, this, &LayerTable::refresh);
}

void LayerTable::refresh()
{
    // Refreshing a hidden table would only cost time, and keep an old picture in memory.
    if (!isVisible() || !m_inspector.view().picture())
        return;
    m_model->show(m_inspector.view().picture());
    fitCells();
}

void LayerTable::fitCells()
{
    const int rows = m_model->rowCount({});
    const int columns = m_model->columnCount({});
    if (rows == 0)
        return;
    const double widest = m_model->widestText();
    const bool stacked = m_inspector.view().picture()->heatmap.unit == Unit::Fraction;
    const int roomAcross = (width() - verticalHeader()->sizeHint().width() - 2) / columns;
    const int roomDown = (height() - horizontalHeader()->sizeHint().height() - 2) / rows;
    const double lines = stacked ? 2.5 : 1.5;
    const double fitting = std::min((roomAcross - cellPadding) / widest, (roomDown - rowPadding) / lines);
    const int size = std::clamp(static_cast<int>(fitting), smallestTableFont, largestTableFont);
    m_delegate->setFontSize(size);
    horizontalHeader()->setDefaultSectionSize(
        std::max(static_cast<int>(widest * size) + cellPadding, std::min(roomAcross, 200)));
    verticalHeader()->setDefaultSectionSize(
        std::max(static_cast<int>(size * lines) + rowPadding, std::min(roomDown, 90)));
}

bool LayerTable::event(QEvent* event)
{
    // The window's own Copy would take the key first.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride && key->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void LayerTable::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    refresh();
}

void LayerTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitCells();
}

void LayerTable::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    const QItemSelection selection = selectionModel()->selection();
    std::optional<Region> range;
    if (!selection.isEmpty()) {
        const QItemSelectionRange& block = selection.front();
        range = Region::between(m_model->squareAt(block.top(), block.left()),
                                m_model->squareAt(block.bottom(), block.right()));
    }
    m_clipboard.copyTable(range);
}

void LayerTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid() && hasFocus()) {
        m_inspector.pointAt(m_model->squareAt(current.row(), current.column()));
        m_inspector.setPointedAt(false);
    }
}

} // namespace knightfall
