#include "ui/window/panels/scenario_bar.h"

#include "ui/render/text/wording.h"
#include "ui/window/chrome/controls.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/scenario_document.h"
#include "ui/window/model/scenario_edits.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace knightfall {
namespace {

constexpr int ownLeapIndex = pieceNames.size();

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
        return QString("leaps %1,%2").arg(piece.shortSide()).arg(piece.longSide());
    return piece.slides() ? "slides to any square in sight" : "steps to any neighbour";
}

} // namespace

ScenarioBar::ScenarioBar(ScenarioDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_rows(numberBox("Rows", 1, limits::side)),
      m_columns(numberBox("Columns", 1, limits::side)), m_moves(numberBox("Moves", 0, limits::moves)),
      m_startRow(numberBox("Start row", 0, limits::side)),
      m_startColumn(numberBox("Start column", 0, limits::side)), m_startName(muted(plainLabel("Start name"))),
      m_piece(choiceBox("Piece")), m_leapA(numberBox("Leap, one side", 0, limits::leap)),
      m_leapB(numberBox("Leap, other side", 0, limits::leap)), m_edge(choiceBox("Edge rule")),
      m_edgeMeaning(muted(plainLabel("Edge meaning")))
{
    for (const auto& piece : pieceNames)
        addChoice(m_piece, pieceName(piece.value), pieceMeaning(piece.value));
    addChoice(m_piece, "Leaper", "any leap A,B");
    for (const auto& edge : edgeNames)
        addChoice(m_edge, edgeName(edge.value), edgeMeaning(edge.value));
    explainChoices(m_piece);
    explainChoices(m_edge);

    layOut();
    showScenario();
    connectEdits();
    connect(&document, &ScenarioDocument::scenarioChanged, this, &ScenarioBar::showScenario);
    connect(&document, &ScenarioDocument::editRefused, this, &ScenarioBar::showScenario);
}

void ScenarioBar::layOut()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 8, 8);
    row->setSpacing(5);
    const auto group = [&](const QString& name, std::initializer_list<QWidget*> widgets) {
        row->addWidget(new QLabel(name));
        for (QWidget* widget : widgets)
            row->addWidget(widget);
        row->addSpacing(10);
    };
    m_startName->setMinimumWidth(fontMetrics().horizontalAdvance("m25"));
    group("Board", {m_rows, new QLabel("×"), m_columns});
    group("Moves", {m_moves});
    group("Start", {m_startRow, new QLabel(","), m_startColumn, m_startName});
    group("Piece", {m_piece, m_leapA, m_leapB});
    group("Edge", {m_edge});
    m_edgeMeaning->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(m_edgeMeaning, 1);
}

void ScenarioBar::connectEdits()
{
    const auto onValue = [this](std::initializer_list<QSpinBox*> boxes, const QString& action, auto edited) {
        for (QSpinBox* box : boxes)
            connect(box, &QSpinBox::valueChanged, this,
                    [this, action, edited] { m_document.edit(edited(m_document.scenario()), action); });
    };
    onValue({m_rows, m_columns}, "Resize Board", [this](const Scenario& now) {
        return withBoard(now, {m_rows->value(), m_columns->value()});
    });
    onValue({m_moves}, "Change Moves",
            [this](const Scenario& now) { return withMoves(now, m_moves->value()); });
    onValue({m_startRow, m_startColumn}, "Move Start", [this](const Scenario& now) {
        return withStart(now, {m_startRow->value(), m_startColumn->value()});
    });
    onValue({m_leapA, m_leapB}, "Change Piece", [this](const Scenario& now) {
        return withPiece(now, Piece::leaper(m_leapA->value(), m_leapB->value()));
    });
    connect(m_piece, &QComboBox::activated, this, &ScenarioBar::choosePiece);
    connect(m_edge, &QComboBox::activated, this, [this](int index) {
        m_document.edit(withEdge(m_document.scenario(), edgeNames.at(static_cast<std::size_t>(index)).value),
                        "Change Edge Rule");
    });
}

void ScenarioBar::choosePiece(int index)
{
    const Piece now = m_document.scenario().piece;
    const Piece leaper = now.kind() == Piece::Kind::Leaper ? now : Piece::knight();
    const Piece piece = index == ownLeapIndex ? leaper : pieceNames.at(static_cast<std::size_t>(index)).value;
    m_document.edit(withPiece(m_document.scenario(), piece), "Change Piece");
    showScenario();
}

void ScenarioBar::showScenario()
{
    const Scenario& scenario = m_document.scenario();
    const Piece piece = scenario.piece;
    showNumber(m_rows, scenario.board.rows, limits::side);
    showNumber(m_columns, scenario.board.columns, limits::side);
    showNumber(m_moves, scenario.moves, limits::moves);
    showNumber(m_startRow, scenario.start.row, scenario.board.rows - 1);
    showNumber(m_startColumn, scenario.start.column, scenario.board.columns - 1);
    m_startName->setText(toQString(chessName(scenario.start, scenario.board)));

    const auto named =
        static_cast<int>(std::ranges::find(pieceNames, piece, &Named<Piece>::value) - pieceNames.begin());
    // Once chosen, the leap boxes stay, even as they pass through a leap that has a name.
    const bool own = named == ownLeapIndex ||
                     (m_piece->currentIndex() == ownLeapIndex && piece.kind() == Piece::Kind::Leaper);
    m_piece->setCurrentIndex(own ? ownLeapIndex : named);
    m_leapA->setVisible(own);
    m_leapB->setVisible(own);
    if (Piece::leaper(m_leapA->value(), m_leapB->value()) != piece) {
        showNumber(m_leapA, piece.shortSide(), limits::leap);
        showNumber(m_leapB, piece.longSide(), limits::leap);
    }

    m_edge->setCurrentIndex(static_cast<int>(scenario.edge));
    m_edge->setToolTip(edgeMeaning(scenario.edge));
    if (const auto* choices = qobject_cast<QStandardItemModel*>(m_edge->model())) {
        for (const auto& edge : edgeNames)
            choices->item(static_cast<int>(edge.value))
                ->setEnabled(!piece.slides() || edge.value == EdgeRule::Legal);
    }
    layout()->activate();
    showEdgeMeaning();
}

void ScenarioBar::resizeEvent(QResizeEvent* /*event*/)
{
    showEdgeMeaning();
}

void ScenarioBar::showEdgeMeaning()
{
    // Half a sentence would be worse than none; the open list always has it.
    const QString meaning = edgeMeaning(m_document.scenario().edge);
    m_edgeMeaning->setText(fontMetrics().horizontalAdvance(meaning) <= m_edgeMeaning->width() ? meaning
                                                                                              : QString());
}

} // namespace knightfall
