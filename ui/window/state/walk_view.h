#pragma once

#include "ui/picture/comparison.h"
#include "ui/window/state/frame_runner.h"
#include "ui/window/state/scenario_document.h"

#include <chrono>

namespace knightfall {

/// The picture of a document at its move and with its options, and the way to change those two.
class WalkView : public QObject {
    Q_OBJECT

public:
    explicit WalkView(ScenarioDocument& document);

    [[nodiscard]] const ScenarioDocument& document() const { return m_document; }
    /// The move that is wanted. The picture may still be on its way there.
    [[nodiscard]] int move() const { return m_move; }
    [[nodiscard]] int lastMove() const { return m_document.scenario().moves; }
    /// The chosen options that fit the scenario.
    [[nodiscard]] const ViewOptions& options() const { return m_options; }

    /// The document as it is shown, for a file to keep.
    [[nodiscard]] Document toDocument() const { return m_document.toDocument(); }

    /// The latest picture; null only before the first. Just after an edit it is still of the old scenario.
    [[nodiscard]] const SharedPicture& picture() const { return m_pictures.main; }
    /// The latest picture, with that of the kept scenario. Both are always of one move.
    [[nodiscard]] const Pictures& pictures() const { return m_pictures; }
    /// The frames of the pictures, if those are current and have all that an export would work out.
    [[nodiscard]] std::optional<Frames> finishedFrames() const;
    /// Whether the picture is of the present scenario, move and options.
    [[nodiscard]] bool isCurrent() const;
    /// How long the picture may take to change to the wanted move.
    [[nodiscard]] std::chrono::milliseconds transition() const { return m_transition; }

    /// How far the mass has come from the move before. It is 1, unless the user holds it between the two.
    [[nodiscard]] double progress() const { return m_progress; }
    /// Whether a change of move is animated.
    [[nodiscard]] bool hasMotion() const { return m_motion; }
    void setMotion(bool on);

    /// `move` is brought within the walk.
    void seek(int move, std::chrono::milliseconds transition = {});
    /// Stops the mass in flight: 3.25 is a quarter of the way through move 4.
    void holdAt(double place);
    void setOptions(const ViewOptions& chosen);
    /// A question brings the map that answers it, and a map its natural question. Both keep only those chosen
    /// squares that can count for the question.
    void chooseQuestion(Ask ask);
    void chooseMap(Map map);
    /// Whoever chooses fractions wants those, and not their residues, so that choice drops the modulus.
    void chooseUnit(Unit unit);
    /// Adds `square` to the squares that the question is about, or removes it if it is among them.
    void toggleAsked(Square square);

    /// Has walk A's frames answer further questions, which must have no limit on moves.
    void askFurther(const std::vector<Ask>& questions);

    template <typename Value>
    void setOption(Value ViewOptions::*option, std::type_identity_t<Value> value)
    {
        ViewOptions changed = m_document.chosenOptions();
        changed.*option = value;
        setOptions(changed);
    }

signals:
    void moveChanged();
    void progressChanged();
    void optionsChanged();
    void motionChanged();
    void pictureChanged();
    /// The picture could not be worked out.
    void failed(const QString& reason);

private:
    /// One walk's runner, what it was last asked, and its latest answer to that.
    struct Feed {
        SharedScenario scenario;
        Request request;
        std::optional<Frame> frame;
        FrameRunner runner;

        /// Asks the runner, unless it was last asked the very same. Returns whether it did.
        bool ask(const SharedScenario& wanted, const Request& next);
    };

    void listenTo(Feed& feed);
    void goTo(int move, double progress, std::chrono::milliseconds transition);
    void followDocument();
    void refresh();
    void show();

    ScenarioDocument& m_document;
    /// The document's move and options, as they were last announced.
    int m_move;
    ViewOptions m_options;
    std::chrono::milliseconds m_transition{};
    double m_progress = 1;
    bool m_motion = true;
    std::vector<Ask> m_furtherQuestions;

    Pictures m_pictures;
    /// One for each walk.
    std::vector<std::unique_ptr<Feed>> m_feeds;
};

} // namespace knightfall
