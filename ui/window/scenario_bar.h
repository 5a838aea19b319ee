#pragma once

#include "ui/window/widgets/choices.h"

#include <knightfall/scenario.h>

#include <QWidget>

#include <optional>
#include <variant>

class QLabel;

namespace knightfall {

class Pages;
class ScenarioDocument;
class SquareNames;
class WalkView;
class WordBox;

/// The scenario as one sentence, whose words are the controls.
class ScenarioBar : public QWidget {
    Q_OBJECT

public:
    /// The start is named as `view` names squares. On Method, the board is kept square.
    ScenarioBar(ScenarioDocument& document, const WalkView& view, const Pages& pages);

private:
    /// The entries in the list of pieces for which the user must also give a leap, or the moves.
    enum class OtherPiece { Leaper, OwnMoves };
    using PieceChoice = std::variant<Piece, OtherPiece>;
    using EdgeChoice = std::optional<EdgeRule>;
    static constexpr EdgeChoice endlessBoard = std::nullopt;

    void fillLists();
    void layOut();
    void choosePiece(const PieceChoice& choice);
    void readLeap(const QString& text);
    void readBoard(const QString& text);
    void readStart(const QString& text);
    void readMoves(const QString& text);
    void showScenario();
    void showMoves();
    void showEdge();
    [[nodiscard]] SquareNames names() const;

    ScenarioDocument& m_document;
    const WalkView& m_view;
    const Pages& m_pages;
    ValueChooser<WordList, PieceChoice>* m_piece;
    WordBox* m_leap;
    WordBox* m_board;
    WordBox* m_start;
    WordBox* m_moves;
    QLabel* m_movesLead;
    QLabel* m_movesNoun;
    QLabel* m_edgeLead;
    ValueChooser<WordList, EdgeChoice>* m_edge;
};

} // namespace knightfall
