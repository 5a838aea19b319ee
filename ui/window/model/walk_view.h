#pragma once

#include "ui/render/comparison.h"
#include "ui/window/model/frame_runner.h"
#include "ui/window/model/scenario_document.h"

#include <chrono>

namespace knightfall {

/// One way of looking at a document's walk: the shown move, the view options, and the picture of them.
///
/// An edit keeps the move, except that a new number of moves shows the last: that is what was asked. Undoing
/// such a change, or an opening, returns to where this view was before it. Undo also brings back a question
/// that an edit took away.
class WalkView : public QObject {
    Q_OBJECT

public:
    explicit WalkView(const ScenarioDocument& document, QObject* parent = nullptr);

    [[nodiscard]] const ScenarioDocument& document() const { return m_document; }
    /// The move that is wanted. The picture may still be on its way there.
    [[nodiscard]] int move() const { return m_viewpoint.move; }
    [[nodiscard]] int lastMove() const { return m_scenario->moves; }
    [[nodiscard]] const ViewOptions& options() const { return m_viewpoint.options; }
    /// The document as this view shows it, for a file to keep.
    [[nodiscard]] Document toDocument() const;

    /// The latest picture; null only before the first. Just after an edit it is still of the old scenario.
    [[nodiscard]] const SharedPicture& picture() const { return m_pictures.main; }
    /// The same, with that of the kept scenario. Both are always of one move.
    [[nodiscard]] const Pictures& pictures() const { return m_pictures; }
    /// The frames of the pictures, if those are current and have all that an export would work out.
    [[nodiscard]] std::optional<Frames> finishedFrames() const;
    /// Whether the picture is of the present scenario, move and options.
    [[nodiscard]] bool isCurrent() const;
    /// How long the picture may take to change to the wanted move.
    [[nodiscard]] std::chrono::milliseconds transition() const { return m_transition; }

    /// Whether a change of move is animated.
    [[nodiscard]] bool hasMotion() const { return m_motion; }
    void setMotion(bool on);

    /// `move` is brought within the walk.
    void seek(int move, std::chrono::milliseconds transition = {});
    void setOptions(const ViewOptions& options);
    /// Makes the question one about `square` too, or no longer.
    void toggleAsked(Square square);

    template <typename Value>
    void setOption(Value ViewOptions::*option, std::type_identity_t<Value> value)
    {
        ViewOptions changed = options();
        changed.*option = value;
        setOptions(changed);
    }

signals:
    void moveChanged();
    void optionsChanged();
    void motionChanged();
    void pictureChanged();
    /// The board has become endless, so a question of the long run has given way to another.
    void longRunSetAside();
    /// The picture could not be worked out.
    void failed(const QString& reason);

private:
    /// One walk's runner, what it was last asked, and its latest answer to that.
    struct Source {
        SharedScenario scenario;
        Request request;
        std::optional<Frame> frame;
        FrameRunner runner;

        /// Returns whether that is new to it.
        bool ask(const SharedScenario& wanted, const Request& next);
    };

    void listenTo(Source& source);
    void followScenario();
    [[nodiscard]] Viewpoint viewpointAfterChange();
    [[nodiscard]] ViewOptions optionsAfterEdit();
    /// Empty if the edited scenario calls for its natural question.
    [[nodiscard]] std::optional<Ask> askAfterEdit(std::optional<Ask> ask, bool isUndo);
    void setViewpoint(const Viewpoint& viewpoint);
    void refresh();
    void show();

    const ScenarioDocument& m_document;
    SharedScenario m_scenario;
    ScenarioDocument::Revision m_revision;
    Viewpoint m_viewpoint;
    /// Where this view was when it left a revision, by the number of that revision's edit.
    std::map<int, Viewpoint> m_leftAt;
    /// The options of each revision whose next edit took its question or its map away.
    std::map<int, ViewOptions> m_optionsLost;
    /// The question that the endless board could not answer. It comes back with the edge.
    std::optional<Ask> m_askNeedingEdge;
    /// What was asked when a smaller board dropped the last goal.
    std::optional<Ask> m_askNeedingGoal;
    std::chrono::milliseconds m_transition{};
    bool m_motion = true;

    Pictures m_pictures;
    Source m_main;
    /// Null unless the document compares.
    std::unique_ptr<Source> m_kept;
};

} // namespace knightfall
