#include "ui/window/scenario_bar.h"

#include "core/scenario/endings.h"
#include "core/scenario/notation.h"
#include "ui/picture/maps.h"
#include "ui/text/number_text.h"
#include "ui/text/square_names.h"
#include "ui/text/wording.h"
#include "ui/window/dialogs/moves_dialog.h"
#include "ui/window/state/pages.h"
#include "ui/window/state/scenario_document.h"
#include "ui/window/state/scenario_edits.h"
#include "ui/window/state/walk_view.h"
#include "ui/window/widgets/word_box.h"
#include "ui/window/widgets/wrapping_row.h"

#include <QLabel>
#include <QStandardItemModel>

namespace knightfall {

ScenarioBar::ScenarioBar(ScenarioDocument& document, const WalkView& view, const Pages& pages)
    : m_document(document), m_view(view), m_pages(pages),
      m_piece(new ValueChooser<WordList, PieceChoice>(tr("Piece"))),
      m_leap(new WordBox(tr("Leap"), std::bind_front(&ScenarioBar::readLeap, this))),
      m_board(new WordBox(tr("Board size"), std::bind_front(&ScenarioBar::readBoard, this))),
      m_start(new WordBox(tr("Start"), std::bind_front(&ScenarioBar::readStart, this))),
      m_moves(new WordBox(tr("Moves"), std::bind_front(&ScenarioBar::readMoves, this))),
      m_movesLead(new QLabel), m_movesNoun(new QLabel), m_edgeLead(new QLabel),
      m_edge(new ValueChooser<WordList, EdgeChoice>(tr("Edge rule")))
{
    m_leap->setToolTip(tr("So many squares one way, and so many the other"));
    m_board->setToolTip(tr("Rows × columns. Type 8, or 5x12"));
    m_start->setToolTip(tr(
        "Click a square, or type its name, or its row and column: e4, or 4,4. Type all to start anywhere"));
    m_moves->setToolTip(tr("The last move of the slider"));
    fillLists();
    layOut();
    showScenario();

    m_piece->onChosen(std::bind_front(&ScenarioBar::choosePiece, this));
    m_edge->onChosen([this](EdgeChoice edge) {
        const Scenario& now = m_document.scenario();
        m_document.edit(edge == endlessBoard ? withoutEdge(now) : withEdge(now, edge.value()),
                        tr("Change Edge Rule"));
    });
    connect(&document, &ScenarioDocument::scenarioChanged, this, &ScenarioBar::showScenario);
    connect(&document, &ScenarioDocument::editRefused, this, &ScenarioBar::showScenario);
    connect(&view, &WalkView::optionsChanged, this, &ScenarioBar::showScenario);
    connect(&pages, &Pages::changed, this, &ScenarioBar::showScenario);
}

SquareNames ScenarioBar::names() const
{
    return {m_document.scenario(), m_view.options().coordinates};
}

void ScenarioBar::fillLists()
{
    for (const auto& [piece, meaning] : {std::pair{Piece::knight(), tr("leaps 1 one way and 2 the other")},
                                         {Piece::king(), tr("steps to any neighbour")},
                                         {fourWays, tr("steps up, down, left or right")},
                                         {Piece::rook(), tr("slides along rows and columns")},
                                         {Piece::bishop(), tr("slides along diagonals")},
                                         {Piece::queen(), tr("slides in all eight directions")}}) {
        m_piece->add(pieceNoun(piece), piece);
        m_piece->explainLast(meaning);
    }
    m_piece->add(tr("leaper"), OtherPiece::Leaper);
    m_piece->explainLast(tr("makes any other leap"));
    m_piece->add(tr("piece with own moves"), OtherPiece::OwnMoves);
    m_piece->explainLast(tr("you choose them, and their chances…"));

    for (const auto& edge : edgeNames) {
        m_edge->add(edgeName(edge.value), edge.value);
        m_edge->explainLast(edgeMeaning(edge.value));
    }
    m_edge->add(tr("goes on for ever"), endlessBoard);
    m_edge->explainLast(tr("The board has no edge."));
}

void ScenarioBar::layOut()
{
    QFont sentenceFont = font();
    sentenceFont.setPointSizeF(sentenceFont.pointSizeF() * 1.1);
    setFont(sentenceFont);
    sentenceFont.setBold(true);
    for (QWidget* word : std::initializer_list<QWidget*>{m_piece, m_leap, m_board, m_start, m_moves, m_edge})
        word->setFont(sentenceFont);

    const int leastWidth = fontMetrics().horizontalAdvance('x') * 62;
    constexpr int linesAtLeastWidth = 2;
    setLayout(new WrappingRow(leastWidth, linesAtLeastWidth));
    for (QWidget* word : std::initializer_list<QWidget*>{
             new QLabel(tr("A")), m_piece, m_leap, new QLabel(tr("on")), m_board, new QLabel(tr("starts on")),
             m_start, m_movesLead, m_moves, m_movesNoun, m_edgeLead, m_edge})
        layout()->addWidget(word);
}

void ScenarioBar::choosePiece(const PieceChoice& choice)
{
    const Scenario& now = m_document.scenario();
    if (const auto* piece = std::get_if<Piece>(&choice)) {
        m_document.edit(withPiece(now, *piece), tr("Change Piece"));
    } else if (choice == PieceChoice(OtherPiece::OwnMoves)) {
        m_document.edit(withOwnMoves(now), tr("Change Piece"));
        MovesDialog::showFor(m_document, window());
    } else if (!isUnnamedLeaper(now.piece)) {
        // "leaper" was chosen. It begins with a leap that is not in the list, which the user can then change.
        m_document.edit(withPiece(now, Piece::leaper(1, 3)), tr("Change Piece"));
    }
}

void ScenarioBar::readLeap(const QString& text)
{
    m_document.edit(withPiece(m_document.scenario(), parsePiece("the leap", text.toStdString())),
                    tr("Change Piece"));
}

void ScenarioBar::readBoard(const QString& text)
{
    const Scenario& now = m_document.scenario();
    Scenario typed;
    parseBoardInto("the board", text.toStdString(), typed);
    if (m_pages.current() == Page::Method && typed.board.rows != typed.board.columns) {
        // Method needs a square board. The side that was changed wins; if both were, the rows do.
        const int side = typed.board.rows != now.board.rows ? typed.board.rows : typed.board.columns;
        typed.board = {side, side};
    }
    m_document.edit(typed.endless ? withoutEdge(now) : withBoard(now, typed.board), tr("Resize Board"));
}

void ScenarioBar::readStart(const QString& text)
{
    const Scenario& now = m_document.scenario();
    Scenario next = now;
    if (QStringList{"all", "any", tr("any square")}.contains(text.trimmed(), Qt::CaseInsensitive))
        setStartsAnywhere(next);
    else
        setStart(next, names().parse("the start", text, now));
    m_document.edit(next, tr("Move Start"));
}

void ScenarioBar::readMoves(const QString& text)
{
    m_document.edit(withMoves(m_document.scenario(), parseCount("the number of moves", text, limits::moves)),
                    tr("Change Moves"));
}

void ScenarioBar::showScenario()
{
    const Scenario& scenario = m_document.scenario();
    const Piece piece = scenario.piece;
    const bool showsLeap = scenario.steps.empty() && isUnnamedLeaper(piece);
    if (!scenario.steps.empty())
        m_piece->showValue(OtherPiece::OwnMoves);
    else
        m_piece->showValue(showsLeap ? PieceChoice(OtherPiece::Leaper) : piece);
    m_leap->showWord(QString("%1,%2").arg(piece.shortSide()).arg(piece.longSide()));
    m_leap->setVisible(showsLeap);
    m_board->showWord(
        scenario.endless ? "∞ × ∞" : QString("%1 × %2").arg(scenario.board.rows).arg(scenario.board.columns));
    const std::optional<Square> start = onlyStart(scenario);
    m_start->showWord(start ? names().typed(*start) : startText(scenario, names()));
    showMoves();
    showEdge();
}

void ScenarioBar::showMoves()
{
    const Scenario& scenario = m_document.scenario();
    const bool isExploring = m_pages.current() == Page::Explore;
    const bool movesMatter = !isExploring || dependsOnMove(m_view.options(), scenario);
    const bool hasNoLimit = isExploring && isLongRun(askOf(m_view.options(), scenario));
    // If the question has no limit on moves, the number only says how many of them are shown.
    const QString lead = hasNoLimit ? tr("and is shown for") : tr("and makes up to");
    m_movesLead->setText(movesMatter ? lead : tr("and moves at random."));
    m_moves->showWord(countText(scenario.moves));
    m_moves->setVisible(movesMatter);
    m_movesNoun->setText(scenario.moves == 1 ? tr("random move.") : tr("random moves."));
    m_movesNoun->setVisible(movesMatter);
}

void ScenarioBar::showEdge()
{
    const Scenario& scenario = m_document.scenario();
    // The edge rule also says whether holes swallow the piece or block it.
    const bool ruleMatters = scenario.endless || !scenario.holes.empty() || meetsTheEdge(scenario);
    m_edgeLead->setVisible(ruleMatters);
    m_edge->setVisible(ruleMatters);
    m_edgeLead->setText(scenario.endless ? tr("The board") : tr("At the edge it"));
    m_edge->showValue(scenario.endless ? endlessBoard : scenario.edge);

    // A piece that slides can only pick among its legal moves.
    if (const auto* choices = qobject_cast<QStandardItemModel*>(m_edge->model())) {
        for (int index = 0; index < m_edge->count(); ++index)
            choices->item(index)->setEnabled(!slides(scenario) ||
                                             m_edge->itemText(index) == edgeName(EdgeRule::Legal));
    }
}

} // namespace knightfall
