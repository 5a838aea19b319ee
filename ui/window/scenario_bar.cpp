#include "ui/window/scenario_bar.h"

#include "ui/paint/style.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"
#include "ui/window/dialogs/moves_dialog.h"
#include "ui/window/state/pages.h"
#include "ui/window/state/scenario_edits.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/choices.h"
#include "ui/window/widgets/labels.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/number_box.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QResizeEvent>
#include <QStandardItemModel>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace knightfall {
namespace {

constexpr int ownLeapIndex = pieceNames.size();
constexpr int ownMovesIndex = ownLeapIndex + 1;
constexpr int noEdgeIndex = edgeNames.size();

/// Adds each choice's meaning to it in the open list, where there is room.
class MeaningDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text += ": " + index.data(Qt::AccessibleDescriptionRole).toString();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(12, 8);
    }
};

void addChoice(QComboBox* box, const QString& name, const QString& meaning)
{
    box->addItem(name);
    box->setItemData(box->count() - 1, meaning, Qt::AccessibleDescriptionRole);
}

void explainChoices(QComboBox* box)
{
    box->setItemDelegate(new MeaningDelegate(box));
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 8);
}

QString pieceMeaning(Piece piece)
{
    if (piece.kind() == Piece::Kind::Leaper)
        return tr("leaps %1 one way and %2 the other").arg(piece.shortSide()).arg(piece.longSide());
    if (piece == Piece::rook())
        return tr("slides along rows and columns");
    if (piece == Piece::bishop())
        return tr("slides along diagonals");
    return piece.slides() ? tr("slides in all eight directions") : tr("steps to any neighbour");
}

} // namespace

ScenarioBar::ScenarioBar(ScenarioDocument& document, const WalkView& view, const Pages& pages,
                         QWidget* parent)
    : QWidget(parent), m_document(document), m_view(view), m_pages(pages),
      m_rows(new NumberBox(tr("Rows"), 1, limits::side)),
      m_columns(new NumberBox(tr("Columns"), 1, limits::side)),
      m_moves(new NumberBox(tr("Moves"), 0, limits::moves)),
      m_startRow(new NumberBox(tr("Start row"), 0, limits::side)),
      m_startColumn(new NumberBox(tr("Start column"), 0, limits::side)),
      m_startName(muted(plainLabel("Start name"))), m_piece(new FittedList(tr("Piece"))),
      m_leapA(new NumberBox(tr("Leap, one side"), 0, limits::leap)),
      m_leapB(new NumberBox(tr("Leap, other side"), 0, limits::leap)), m_edge(new FittedList(tr("Edge rule")))
{
    for (const auto& piece : pieceNames)
        addChoice(m_piece, pieceName(piece.value), pieceMeaning(piece.value));
    addChoice(m_piece, tr("Leaper"), tr("any leap A,B"));
    addChoice(m_piece, tr("Own moves…"), tr("any moves, with weights"));
    for (const auto& edge : edgeNames)
        addChoice(m_edge, edgeName(edge.value), edgeMeaning(edge.value));
    addChoice(m_edge, tr("No edge"), tr("The board is endless."));
    explainChoices(m_piece);
    explainChoices(m_edge);

    layOut();
    showScenario();
    connectEdits();
    connect(&document, &ScenarioDocument::scenarioChanged, this, &ScenarioBar::showScenario);
    connect(&document, &ScenarioDocument::editRefused, this, &ScenarioBar::showScenario);
    connect(&view, &WalkView::optionsChanged, this, &ScenarioBar::showScenario);
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        // The leap boxes were chosen for the scenario that is gone.
        m_piece->setCurrentIndex(0);
        showScenario();
    });
}

SquareNames ScenarioBar::names() const
{
    return {m_document.scenario(), m_view.options().coordinates};
}

void ScenarioBar::layOut()
{
    QBoxLayout* words = row({}, spacing::tight, margins::bar);
    setLayout(words);
    const auto label = [this](const QString& full, const QString& brief) {
        return m_labels.emplace_back(Label{new QLabel(full), full, brief}).widget;
    };
    const auto group = [words](std::initializer_list<QWidget*> widgets) {
        for (QWidget* widget : widgets)
            words->addWidget(widget);
        words->addSpacing(spacing::gap);
    };
    m_startNote = muted(label(tr("(from 0 at the top left)"), {}));
    m_startName->setMinimumWidth(fontMetrics().horizontalAdvance("= e4"));
    group({new QLabel(tr("Board")), m_rows, new QLabel("×"), m_columns});
    group({label(tr("Total moves"), tr("Total")), m_moves});
    group({label(tr("Start row"), tr("Start")), m_startRow, label(tr("column"), ","), m_startColumn,
           m_startName, m_startNote});
    group({label(tr("Piece"), {}), m_piece, m_leapA, m_leapB});
    group({label(tr("At the edge"), tr("Edge")), m_edge});
    words->addStretch();
}

int ScenarioBar::widthWith(QString Label::*text) const
{
    int width = layout()->minimumSize().width();
    for (const Label& label : m_labels)
        width += label.widget->isHidden() ? 0
                                          : fontMetrics().horizontalAdvance(label.*text) -
                                                fontMetrics().horizontalAdvance(label.widget->text());
    return width;
}

QSize ScenarioBar::minimumSizeHint() const
{
    return {widthWith(&Label::brief), layout()->minimumSize().height()};
}

void ScenarioBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitLabels();
}

void ScenarioBar::fitLabels()
{
    const bool roomy = widthWith(&Label::full) <= width();
    for (const Label& label : m_labels)
        label.widget->setText(roomy ? label.full : label.brief);
}

void ScenarioBar::connectEdits()
{
    const auto onValue = [this](std::initializer_list<QSpinBox*> boxes, const QString& action, auto edited) {
        for (QSpinBox* box : boxes)
            connect(box, &QSpinBox::valueChanged, this,
                    [this, action, edited] { m_document.edit(edited(m_document.scenario()), action); });
    };
    onValue({m_rows, m_columns}, tr("Resize Board"), [this](const Scenario& now) {
        const Board typed{m_rows->value(), m_columns->value()};
        const int side = typed.rows != now.board.rows ? typed.rows : typed.columns;
        return withBoard(now, m_pages.current() == Page::Explore ? typed : Board{side, side});
    });
    onValue({m_moves}, tr("Change Moves"),
            [this](const Scenario& now) { return withMoves(now, m_moves->value()); });
    onValue({m_startRow, m_startColumn}, tr("Move Start"), [this](const Scenario& now) {
        return withStart(now, {m_startRow->value() - names().firstNumber(),
                               m_startColumn->value() - names().firstNumber()});
    });
    onValue({m_leapA, m_leapB}, tr("Change Piece"), [this](const Scenario& now) {
        return withPiece(now, Piece::leaper(m_leapA->value(), m_leapB->value()));
    });
    connect(m_piece, &QComboBox::activated, this, &ScenarioBar::choosePiece);
    connect(m_edge, &QComboBox::activated, this, [this](int index) {
        const Scenario& now = m_document.scenario();
        m_document.edit(index == noEdgeIndex
                            ? withoutEdge(now)
                            : withEdge(now, edgeNames.at(static_cast<std::size_t>(index)).value),
                        tr("Change Edge Rule"));
    });
}

void ScenarioBar::choosePiece(int index)
{
    if (index == ownMovesIndex) {
        m_document.edit(withOwnMoves(m_document.scenario()), tr("Change Piece"));
        MovesDialog::showFor(m_document, window());
        return;
    }
    const Piece now = m_document.scenario().piece;
    const Piece leaper = now.kind() == Piece::Kind::Leaper ? now : Piece::knight();
    const Piece piece = index == ownLeapIndex ? leaper : pieceNames.at(static_cast<std::size_t>(index)).value;
    m_document.edit(withPiece(m_document.scenario(), piece), tr("Change Piece"));
    showScenario();
}

void ScenarioBar::showScenario()
{
    const Scenario& scenario = m_document.scenario();
    const Piece piece = scenario.piece;
    m_rows->showNumber(scenario.endless ? 1 : scenario.board.rows, limits::side, 1);
    m_columns->showNumber(scenario.endless ? 1 : scenario.board.columns, limits::side, 1);
    m_moves->showNumber(scenario.moves, limits::moves);
    const SquareNames names = this->names();
    const int first = names.firstNumber();
    const Region starts = squaresOf(scenario);
    m_startRow->showNumber(scenario.start.row + first, starts.last().row + first, starts.origin.row + first);
    m_startColumn->showNumber(scenario.start.column + first, starts.last().column + first,
                              starts.origin.column + first);
    for (QSpinBox* side : {m_rows, m_columns}) {
        side->setEnabled(!scenario.endless);
        side->setSpecialValueText(scenario.endless ? "∞" : "");
    }
    m_startName->setText(names.coordinates() == Coordinates::Chess ? "= " + names.of(scenario.start)
                                                                   : QString());
    m_startNote->setVisible(names.coordinates() == Coordinates::Chess);

    const auto named =
        static_cast<int>(std::ranges::find(pieceNames, piece, &Named<Piece>::value) - pieceNames.begin());
    // Once chosen, the leap boxes stay, even as they pass through a leap that has a name.
    const bool own = scenario.steps.empty() &&
                     (named == ownLeapIndex ||
                      (m_piece->currentIndex() == ownLeapIndex && piece.kind() == Piece::Kind::Leaper));
    m_piece->setCurrentIndex(!scenario.steps.empty() ? ownMovesIndex : own ? ownLeapIndex : named);
    m_leapA->setVisible(own);
    m_leapB->setVisible(own);
    if (Piece::leaper(m_leapA->value(), m_leapB->value()) != piece) {
        m_leapA->showNumber(piece.shortSide(), limits::leap);
        m_leapB->showNumber(piece.longSide(), limits::leap);
    }

    m_edge->setCurrentText(scenario.endless ? tr("No edge") : edgeName(scenario.edge));
    m_edge->setToolTip(m_edge->currentData(Qt::AccessibleDescriptionRole).toString());
    if (const auto* choices = qobject_cast<QStandardItemModel*>(m_edge->model())) {
        for (int index = 0; index <= noEdgeIndex; ++index)
            choices->item(index)->setEnabled(!slides(scenario) ||
                                             m_edge->itemText(index) == edgeName(EdgeRule::Legal));
    }
    fitLabels();
}

} // namespace knightfall
