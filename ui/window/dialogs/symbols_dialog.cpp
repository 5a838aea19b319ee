#include "ui/window/dialogs/symbols_dialog.h"

#include "core/scenario/starts.h"
#include "ui/paint/mark_painter.h"
#include "ui/text/tr.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"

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
    return meaning == SymbolMeaning::Trap ? colors.lost : colors.emptySquare;
}

} // namespace

DraftPreview::DraftPreview()
{
    setAccessibleName(tr("Preview of the board"));
    setMinimumSize(380, 320);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
}

void DraftPreview::showDraft(const BoardDraft& draft, const std::optional<TextBoard>& textBoard)
{
    m_draft = draft;
    m_start = textBoard && textBoard->hasStart ? firstStart(textBoard->scenario) : draft.start;
    m_goals = textBoard ? textBoard->scenario.goals : std::set<Square>();
    update();
}

char32_t DraftPreview::symbolAt(Square square) const
{
    return m_draft.rows[static_cast<std::size_t>(square.row)]
        .squares[static_cast<std::size_t>(square.column)];
}

std::optional<SymbolMeaning> DraftPreview::meaningAt(Square square) const
{
    // A matrix has a goal that no symbol shows.
    if (m_goals.contains(square))
        return SymbolMeaning::Goal;
    const auto found = m_draft.meanings.find(symbolAt(square));
    return found == m_draft.meanings.end() ? std::nullopt : std::optional(found->second);
}

void DraftPreview::paintEvent(QPaintEvent* /*event*/)
{
    const Style style({}, devicePixelRatioF(), palette());
    const Colors& colors = style.colors();
    const Grid grid = this->grid();
    // Smaller squares have room for a colour only.
    const bool hasMarks = grid.cell.width() >= 14;
    QPainter painter(this);
    paintGrid(painter, grid, style,
              [&](Square square) -> GridCell {
                  const std::optional<SymbolMeaning> meaning = meaningAt(square);
                  if (!hasMarks)
                      return {colorOfMeaning(meaning, colors)};
                  return {colors.emptySquare, meaning ? QString() : symbolText(symbolAt(square))};
              },
              {.smallest = 1, .largest = 26});

    const auto paintStart = [&](Square square) {
        paintPiece(painter, Piece::leaper(0, 1), grid.rect(square).center(),
                   std::max(0.7 * grid.cell.width(), 16.0), colors.onBoard);
    };
    forEachSquare(hasMarks ? grid.region : Region(Board{0, 0}), [&](Square square) {
        const std::optional<SymbolMeaning> meaning = meaningAt(square);
        if (meaning == SymbolMeaning::Wall)
            paintWall(painter, grid.rect(square), colors);
        else if (meaning == SymbolMeaning::Trap)
            paintTrap(painter, grid.rect(square), colors);
        else if (meaning == SymbolMeaning::Goal)
            paintGoal(painter, grid.rect(square), colors, colors.emptySquare);
        else if (meaning == SymbolMeaning::Start && !m_start)
            paintStart(square);
    });
    if (m_start)
        paintStart(*m_start);
}

void DraftPreview::mousePressEvent(QMouseEvent* event)
{
    if (const auto square = grid().squareAt(event->position()))
        emit clicked(*square);
}

SymbolsDialog::SymbolsDialog(BoardDraft draft, QWidget* parent)
    : QDialog(parent), m_draft(std::move(draft)), m_preview(new DraftPreview), m_start(new QLineEdit),
      m_state(paragraph("Board state"))
{
    setWindowTitle(tr("Text Board"));
    const bool hasAllMeanings = m_draft.meanings.size() == m_draft.symbols.size();
    QLabel* task = emphasised(paragraph("Board task"));
    task->setText(hasAllMeanings ? tr("Where does the piece start?")
                                 : tr("What do the board's symbols mean?"));
    m_start->setAccessibleName(tr("Start of the board"));
    m_start->setPlaceholderText(tr("Click the board, or type row,column"));
    m_state->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_state->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);

    auto* startRow = new QFormLayout;
    startRow->addRow(tr("&Start"), m_start);
    setLayout(dialogLayout(
        m_preview, column({task, {meaningChoices(), 1}, startRow, m_state, buttons}, spacing::gap), 46));
    resize(sizeHint().expandedTo({780, 420}));

    const QList<QComboBox*> boxes = findChildren<QComboBox*>();
    const auto unanswered = std::ranges::find(boxes, -1, &QComboBox::currentIndex);
    if (unanswered == boxes.end())
        m_start->setFocus();
    else
        (*unanswered)->setFocus();

    readAgain();
    connect(m_start, &QLineEdit::textChanged, this, &SymbolsDialog::readAgain);
    connect(m_preview, &DraftPreview::clicked, this,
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
        auto* box = new ChoiceBox<SymbolMeaning>(symbolName(symbol), {{tr("Free"), SymbolMeaning::Free},
                                                                      {tr("Wall"), SymbolMeaning::Wall},
                                                                      {tr("Start"), SymbolMeaning::Start},
                                                                      {tr("Goal"), SymbolMeaning::Goal},
                                                                      {tr("Trap"), SymbolMeaning::Trap}});
        box->setFocusPolicy(Qt::StrongFocus);
        box->setPlaceholderText(tr("Choose…"));
        box->setCurrentIndex(-1);
        if (m_draft.meanings.contains(symbol))
            box->showValue(m_draft.meanings.at(symbol));
        box->onChosen([this, symbol](SymbolMeaning meaning) {
            m_draft.meanings[symbol] = meaning;
            readAgain();
        });
        QLabel* label = plainLabel(tr("Name of %1").arg(symbolName(symbol)));
        label->setText(symbolName(symbol));
        form->addRow(label, box);
    }
    return scrolling(choices);
}

void SymbolsDialog::readAgain()
{
    std::optional<TextBoard> textBoard;
    m_draft.start.reset();
    try {
        if (!m_start->text().trimmed().isEmpty())
            m_draft.start = parseSquare("the start", m_start->text().toStdString(), m_draft.board());
        textBoard = readDraft(m_draft);
        showAsPlain(m_state, textBoard->hasStart
                                 ? tr("Walls: %1. Traps: %2. Goals: %3. The piece starts on %4.")
                                       .arg(toQString(grouped(std::ssize(textBoard->scenario.holes))),
                                            toQString(grouped(std::ssize(textBoard->scenario.traps))),
                                            toQString(grouped(std::ssize(textBoard->scenario.goals))),
                                            toQString(toText(firstStart(textBoard->scenario))))
                                 : tr("The board has no start. Click a free square."));
    } catch (const UnclearBoard&) {
        showAsPlain(m_state, tr("Choose a meaning for each symbol."));
    } catch (const InputError& error) {
        showAsProblem(m_state, sentence(error.what()));
    }
    m_preview->showDraft(m_draft, textBoard);
    m_preview->setAccessibleDescription(m_state->text());
    m_textBoard = textBoard && textBoard->hasStart ? std::move(textBoard) : std::nullopt;
    m_ok->setEnabled(m_textBoard.has_value());
}

void askAboutBoard(QWidget* window, const BoardDraft& draft,
                   const std::function<void(const TextBoard&)>& chosen)
{
    auto* dialog = new SymbolsDialog(draft, window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, chosen] {
        if (const std::optional<TextBoard>& textBoard = dialog->textBoard())
            chosen(*textBoard);
    });
    dialog->open();
}

} // namespace knightfall
