#include "ui/window/explore/matrix_view.h"

#include "ui/paint/arrows.h"
#include "ui/paint/lettering.h"
#include "ui/text/matrix_text.h"
#include "ui/text/tr.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/controls.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace knightfall {
namespace {

/// The top of the small board, which is level with the first row of entries.
constexpr double sideTop = 46;

} // namespace

MatrixView::MatrixView(const WalkView& view) : m_view(view)
{
    setAccessibleName(tr("Transition matrix"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&view, &WalkView::pictureChanged, this, &MatrixView::refresh);
}

void MatrixView::refresh()
{
    // Refreshing a hidden matrix would only cost time, and keep an old picture in memory.
    const SharedPicture before = std::exchange(m_picture, isVisible() ? m_view.picture() : nullptr);
    if (m_picture &&
        (!before || before->frame.scenario != m_picture->frame.scenario || before->view != m_picture->view)) {
        m_entry.reset();
        setAccessibleDescription(tr(
            "Each row says where one move leads from its state. Point at an entry to see its two squares."));
        try {
            m_matrix = matrixFor(m_picture->scenario(), m_picture->view);
        } catch (const InputError& error) {
            m_matrix = Outcome<TransitionMatrix>::absent(error.what());
            setAccessibleDescription(sentence(error.what()));
        }
    }
    update();
}

QRectF MatrixView::sideRoom() const
{
    const double length = std::clamp(width() - height() - 20.0, 150.0, 260.0);
    return {width() - length - spacing::gap, sideTop, length, height() - sideTop};
}

Grid MatrixView::entries() const
{
    return gridOf(*m_matrix, matrixRoom());
}

QRectF MatrixView::matrixRoom() const
{
    return {0, 0, sideRoom().left(), 1.0 * height()};
}

void MatrixView::choose(Square entry)
{
    m_entry = entry;
    const auto name = [this](int index) {
        return m_matrix->stateAt(index) ? m_picture->names.of(m_matrix->stateAt(index).value())
                                        : tr("being lost");
    };
    setAccessibleDescription(
        (m_picture->countsPaths() ? tr("Moves from %1 to %2: %3.") : tr("From %1 to %2, the chance is %3."))
            .arg(name(entry.row), name(entry.column),
                 entryText(*m_matrix, entry, m_picture->view.unit, 4, FractionRoom::Line)));
    update();
}

void MatrixView::paintSmallBoard(QPainter& painter, const Style& style, const QRectF& room) const
{
    const Colors& colors = style.colors();
    const Grid board = Grid::within(room, m_picture->frame.region, 40);
    const std::optional<Square> from = m_entry ? m_matrix->stateAt(m_entry->row) : std::nullopt;
    const std::optional<Square> to = m_entry ? m_matrix->stateAt(m_entry->column) : std::nullopt;
    paintGrid(painter, board, style, [&](Square square) -> GridCell {
        const Fate fate = m_picture->frame.rules->fate(square);
        if (square == from || square == to)
            return {square == from ? colors.lit : mix(colors.paper, colors.onBoard, 0.5)};
        if (fate == Fate::Continues)
            return {colors.emptySquare};
        return {m_picture->frame.rules->isWall(square) ? colors.wall : style.taken(fate, 0.5)};
    });
    if (from && to && from != to && m_matrix->chanceAt(m_entry.value()) != 0)
        paintArrow(painter, {board.rect(*from).center(), board.rect(*to).center()}, QPen(nearBlack, 2));
    if (m_entry && !to)
        outlineSquare(painter, board.bounds().adjusted(-3, -3, 3, 3), colors.lost);
}

void MatrixView::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_picture)
        return;
    QPainter painter(this);
    const Style style(m_picture->view, devicePixelRatioF(), palette());
    QRectF words = m_matrix ? sideRoom() : QRectF(rect()).marginsRemoved(margins::page);
    if (m_matrix) {
        const Board board = m_picture->frame.board();
        const double height =
            std::min({words.width() * board.rows / board.columns, 40.0 * board.rows, words.height() / 2});
        paintMatrix(painter, *m_matrix, *m_picture, style, matrixRoom());
        if (m_entry)
            outlineSquare(painter, entries().rect(*m_entry), style.colors().ink);
        paintSmallBoard(painter, style,
                        QRectF(words.topLeft(), QSizeF(words.width(), height)).adjusted(4, 0, -4, 0));
        words.setTop(words.top() + height + spacing::wide);
    }
    painter.setFont(textFont(TextSize::Body));
    drawWrapped(painter, words.topLeft(), words.width(), accessibleDescription(), style.colors().ink);
}

bool MatrixView::event(QEvent* event)
{
    // The window would take the arrow keys for its moves.
    if (const auto* key = dynamic_cast<QKeyEvent*>(event);
        key != nullptr && event->type() == QEvent::ShortcutOverride && arrowStep(key->key())) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void MatrixView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void MatrixView::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<Square> entry =
            m_picture && m_matrix ? entries().squareAt(event->position()) : std::nullopt)
        choose(*entry);
}

void MatrixView::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<Offset> step = arrowStep(event->key()); step && m_picture && m_matrix)
        choose(m_entry ? entries().region.nearestTo(*m_entry + *step) : Square());
    else
        QWidget::keyPressEvent(event);
}

} // namespace knightfall
