#include "ui/window/dialogs/symbols_dialog.h"

#include "ui/paint/mark_painter.h"
#include "ui/window/widgets/labels.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace knightfall {
namespace {

QString symbolText(char32_t symbol)
{
    return printable(QString::fromUcs4(&symbol, 1));
}

QString symbolName(char32_t symbol)
{
    return symbol == ' ' ? tr("Blank") : tr("Symbol %1").arg(symbolText(symbol));
}

QColor colorOfMeaning(std::optional<SymbolMeaning> meaning, const Colors& colors)
{
    if (!meaning)
        return colors.lit;
    if (meaning == SymbolMeaning::Wall)
        return colors.muted;
    if (meaning == SymbolMeaning::Goal)
        return colors.reached;
    return meaning == SymbolMeaning::Trap ? colors.lost : colors.lightSquare;
}

} // namespace

MapPreview::MapPreview()
{
    setAccessibleName(tr("Preview of the map"));
    setMinimumSize(380, 320);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
}

void MapPreview::showMap(const MapDraft& draft, const std::optional<TextMap>& map)
{
    m_draft = draft;
    m_start = map && map->hasStart ? map->scenario.start : draft.start;
    m_goals = map ? map->scenario.goals : std::set<Square>();
    update();
}

QRectF MapPreview::rectOf(Square square) const
{
    const Board board = m_draft.board();
    const double room = std::min({1.0 * width() / board.columns, 1.0 * height() / board.rows, 72.0});
    const double side = room < 8 ? room : std::floor(room);
    return {std::floor((width() - side * board.columns) / 2) + side * square.column,
            std::floor((height() - side * board.rows) / 2) + side * square.row, side, side};
}

char32_t MapPreview::symbolAt(Square square) const
{
    return m_draft.rows[static_cast<std::size_t>(square.row)]
        .squares[static_cast<std::size_t>(square.column)];
}

std::optional<SymbolMeaning> MapPreview::meaningAt(Square square) const
{
    // A matrix has a goal that no symbol shows.
    if (m_goals.contains(square))
        return SymbolMeaning::Goal;
    const auto found = m_draft.meanings.find(symbolAt(square));
    return found == m_draft.meanings.end() ? std::nullopt : std::optional(found->second);
}

void MapPreview::paintEvent(QPaintEvent* /*event*/)
{
    const Style style({}, devicePixelRatioF(), palette());
    const Colors& colors = style.colors();
    const Board board = m_draft.board();
    const double side = rectOf({}).width();
    QPainter painter(this);
    const auto paintStart = [&](Square square) {
        paintPiece(painter, Piece::leaper(0, 1), rectOf(square).center(), std::max(0.7 * side, 16.0),
                   colors.onBoard);
    };

    QImage squares(board.columns, board.rows, QImage::Format_RGB32);
    forEachSquare(board, [&](Square square) {
        squares.setPixel(square.column, square.row, colorOfMeaning(meaningAt(square), colors).rgb());
    });
    painter.drawImage(QRectF(rectOf({}).topLeft(), rectOf({board.rows, board.columns}).topLeft()), squares);
    painter.setRenderHint(QPainter::Antialiasing);
    // Smaller squares have room for a colour only.
    if (side >= 14) {
        QFont letters = font();
        letters.setPixelSize(static_cast<int>(0.6 * side));
        forEachSquare(board, [&](Square square) {
            const QRectF tile = rectOf(square);
            const std::optional<SymbolMeaning> meaning = meaningAt(square);
            painter.fillRect(tile, colors.grid);
            painter.fillRect(tile.adjusted(0.5, 0.5, -0.5, -0.5), colors.lightSquare);
            if (!meaning) {
                painter.setFont(letters);
                painter.setPen(colors.ink);
                painter.drawText(tile, Qt::AlignCenter, symbolText(symbolAt(square)));
            } else if (meaning == SymbolMeaning::Wall) {
                paintWall(painter, tile, colors);
            } else if (meaning == SymbolMeaning::Trap) {
                paintTrap(painter, tile, colors);
            } else if (meaning == SymbolMeaning::Goal) {
                paintGoal(painter, tile, colors, colors.lightSquare);
            } else if (meaning == SymbolMeaning::Start && !m_start) {
                paintStart(square);
            }
        });
    }
    if (m_start)
        paintStart(*m_start);
}

void MapPreview::mousePressEvent(QMouseEvent* event)
{
    const QRectF first = rectOf({});
    const QPointF place = (event->position() - first.topLeft()) / first.width();
    const Square square{static_cast<int>(std::floor(place.y())), static_cast<int>(std::floor(place.x()))};
    if (m_draft.board().contains(square))
        emit clicked(square);
}

SymbolsDialog::SymbolsDialog(MapDraft draft, QWidget* parent)
    : QDialog(parent), m_draft(std::move(draft)), m_preview(new MapPreview), m_start(new QLineEdit),
      m_state(paragraph("Map state"))
{
    setWindowTitle(tr("Text Map"));
    const bool hasAllMeanings = m_draft.meanings.size() == m_draft.symbols.size();
    QLabel* task = emphasised(paragraph("Map task"));
    task->setText(hasAllMeanings ? tr("Where does the piece start?") : tr("What do the map's symbols mean?"));
    m_start->setAccessibleName(tr("Start of the map"));
    m_start->setPlaceholderText(tr("Click the board, or type row,column"));
    m_state->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_state->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);

    auto* startRow = new QFormLayout;
    startRow->addRow(tr("&Start"), m_start);
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().horizontalAdvance('x') * 46);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(task);
    column->addWidget(meaningChoices(), 1);
    column->addLayout(startRow);
    column->addWidget(m_state);
    column->addWidget(buttons);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(14);
    row->addWidget(m_preview);
    row->addWidget(side);
    resize(sizeHint().expandedTo({780, 420}));

    const QList<QComboBox*> boxes = findChildren<QComboBox*>();
    const auto open = std::ranges::find(boxes, -1, &QComboBox::currentIndex);
    (open == boxes.end() ? static_cast<QWidget*>(m_start) : *open)->setFocus();

    readAgain();
    connect(m_start, &QLineEdit::textChanged, this, &SymbolsDialog::readAgain);
    connect(m_preview, &MapPreview::clicked, this,
            [this](Square square) { m_start->setText(toQString(toText(square))); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QWidget* SymbolsDialog::meaningChoices()
{
    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    form->setContentsMargins({});
    for (const char32_t symbol : m_draft.symbols) {
        auto* box = new QComboBox;
        box->setAccessibleName(symbolName(symbol));
        box->setPlaceholderText(tr("Choose…"));
        // In the order of `SymbolMeaning`.
        box->addItems({tr("Free"), tr("Wall"), tr("Start"), tr("Goal"), tr("Trap")});
        box->setCurrentIndex(m_draft.meanings.contains(symbol) ? static_cast<int>(m_draft.meanings.at(symbol))
                                                               : -1);
        connect(box, &QComboBox::currentIndexChanged, this, [this, symbol](int index) {
            m_draft.meanings[symbol] = static_cast<SymbolMeaning>(index);
            readAgain();
        });
        QLabel* label = plainLabel(tr("Name of %1").arg(symbolName(symbol)));
        label->setText(symbolName(symbol));
        form->addRow(label, box);
    }
    auto* area = new QScrollArea;
    area->setWidget(choices);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void SymbolsDialog::readAgain()
{
    std::optional<TextMap> map;
    m_draft.start.reset();
    try {
        if (!m_start->text().trimmed().isEmpty())
            m_draft.start = parseSquare("the start", m_start->text().toStdString(), m_draft.board());
        map = readMapDraft(m_draft);
        showAsPlain(m_state, map->hasStart ? tr("Walls: %1. Traps: %2. Goals: %3. The piece starts on %4.")
                                                 .arg(toQString(grouped(std::ssize(map->scenario.holes))),
                                                      toQString(grouped(std::ssize(map->scenario.traps))),
                                                      toQString(grouped(std::ssize(map->scenario.goals))),
                                                      toQString(toText(map->scenario.start)))
                                           : tr("The map has no start. Click a free square."));
    } catch (const UnclearMap&) {
        showAsPlain(m_state, tr("Choose a meaning for each symbol."));
    } catch (const InputError& error) {
        showAsProblem(m_state, sentence(error.what()));
    }
    m_preview->showMap(m_draft, map);
    m_preview->setAccessibleDescription(m_state->text());
    m_map = map && map->hasStart ? std::move(map) : std::nullopt;
    m_ok->setEnabled(m_map.has_value());
}

void askAboutMap(QWidget* window, const MapDraft& draft, const std::function<void(const TextMap&)>& chosen)
{
    auto* dialog = new SymbolsDialog(draft, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, chosen] {
        if (const std::optional<TextMap>& map = dialog->map())
            chosen(*map);
    });
    dialog->open();
}

} // namespace knightfall
