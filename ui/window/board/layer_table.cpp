#include "ui/window/board/layer_table.h"

#include "ui/render/paint/board_geometry.h"
#include "ui/render/text/number_text.h"
#include "ui/window/chrome/clipboard.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/inspector.h"
#include "ui/window/model/walk_view.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace knightfall {
namespace {

class LayerTableModel : public QAbstractTableModel {
public:
    LayerTableModel(const WalkView& walk, QObject* parent) : QAbstractTableModel(parent), m_walk(walk)
    {
        connect(&walk, &WalkView::pictureChanged, this, &LayerTableModel::refresh);
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_board.rows;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : m_board.columns;
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const Frame* frame = m_walk.picture() ? &m_walk.picture()->frame : nullptr;
        const Square square{index.row(), index.column()};
        if (frame == nullptr || !m_walk.picture()->heatmap.field || !frame->board().contains(square))
            return {};
        switch (role) {
        case Qt::DisplayRole:
        case Qt::AccessibleTextRole:
            return amountText(m_walk.picture()->heatmap.value(square), m_walk.picture()->heatmap.unit, 6);
        case Qt::TextAlignmentRole:
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        default:
            return {};
        }
    }

    /// Counted from 0, as in a program.
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        return role == Qt::DisplayRole ? QVariant(QString::number(section)) : QVariant();
    }

private:
    void refresh()
    {
        const Frame* frame = m_walk.picture() ? &m_walk.picture()->frame : nullptr;
        if (frame == nullptr)
            return;
        if (frame->board() == m_board) {
            emit dataChanged(index(0, 0), index(m_board.rows - 1, m_board.columns - 1));
            return;
        }
        beginResetModel();
        m_board = frame->board();
        endResetModel();
    }

    const WalkView& m_walk;
    Board m_board{0, 0};
};

} // namespace

LayerTable::LayerTable(Inspector& inspector, Clipboard& clipboard, QWidget* parent)
    : QTableView(parent), m_inspector(inspector), m_clipboard(clipboard)
{
    setAccessibleName("Table of the shown layer");
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(QAbstractItemView::ContiguousSelection);
    setTabKeyNavigation(false);
    QTableView::setModel(new LayerTableModel(inspector.view(), this));
    const auto fitColumns = [this] {
        const bool fractions = m_inspector.view().options().labels == Labels::Fraction;
        horizontalHeader()->setDefaultSectionSize(
            fontMetrics().horizontalAdvance('0') * (fractions ? 17 : 10) + 2);
    };
    connect(&inspector.view(), &WalkView::optionsChanged, this, fitColumns);
    fitColumns();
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

void LayerTable::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableView::keyPressEvent(event);
        return;
    }
    const QItemSelection selection = selectionModel()->selection();
    std::optional<SquareRange> range;
    if (!selection.isEmpty()) {
        const QItemSelectionRange& block = selection.front();
        range = {{block.top(), block.left()}, {block.bottom() + 1, block.right() + 1}};
    }
    m_clipboard.copyTable(range);
}

void LayerTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid() && hasFocus())
        m_inspector.pointAt(Square{current.row(), current.column()});
}

} // namespace knightfall
