#pragma once

#include "core/engine/shared_scenario.h"
#include "ui/window/model/scenario_edits.h"
#include "ui/window/model/window_state.h"

#include <QUndoStack>

namespace knightfall {

/// Where in a walk someone is looking, and how.
struct Viewpoint {
    int move = 0;
    ViewOptions options{};
};

/// The scenario that is held beside a document's own. It has the same number of moves.
struct KeptScenario {
    /// Null if there is none.
    SharedScenario scenario{};
    Captions captions{};
    /// Whether the user chose to keep it. Otherwise it came with a file, and goes with that.
    bool outlastsOpening = false;
};

/// The scenario that is open: its captions, its file, whether it is modified, and its history of edits.
/// It knows nothing of how it is shown, so any number of `WalkView`s can follow it.
class ScenarioDocument : public QObject {
    Q_OBJECT

public:
    /// Edits with the same gesture, such as those of one drag, are undone as one.
    enum class Gesture : int { None = -1 };

    /// Tells the states of the history apart, so that a view can return to where it was in each.
    struct Revision {
        /// Changes when something else is opened.
        int opening = 0;
        /// Changes with every edit, and with every opening.
        int edit = 0;
    };

    /// The state's document must be valid.
    explicit ScenarioDocument(const WindowState& state, QObject* parent = nullptr);

    [[nodiscard]] const Scenario& scenario() const { return *m_state.content.scenario; }
    [[nodiscard]] const SharedScenario& sharedScenario() const { return m_state.content.scenario; }
    [[nodiscard]] const Captions& captions() const { return m_state.content.captions; }
    [[nodiscard]] const KeptScenario& kept() const { return m_state.content.kept; }
    [[nodiscard]] const QString& path() const { return m_state.origin->path; }

    /// Whether the scenarios or their captions differ from what was opened or last saved.
    [[nodiscard]] bool isModified() const { return m_modified; }
    /// Whether closing would lose something worth a question: any change to a file, or without one, marks,
    /// own moves or captions that the user made. Trying out starts and sizes is no such work.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// The same for opening `next`, which does not lose a scenario that stays beside it.
    [[nodiscard]] bool losesWorkByOpening(const Document& next) const;
    [[nodiscard]] bool hasOwnCaptions() const { return m_state.ownCaptions || !path().isEmpty(); }

    /// By the edits since it was opened.
    [[nodiscard]] const SetAside& whatWasSetAside() const { return m_state.aside; }

    [[nodiscard]] Revision revision() const { return {m_state.origin->number, m_state.number}; }
    /// The move and the options that it was opened with.
    [[nodiscard]] const Viewpoint& openedViewpoint() const { return m_state.origin->viewpoint; }

    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    [[nodiscard]] Gesture newGesture() { return Gesture{++m_lastNumber}; }

    /// If `scenario` is not valid, nothing changes and `editRefused` says why. Captions that are the user's
    /// own stay; of others, only those that are still true.
    void edit(Scenario scenario, const QString& action, Gesture gesture = Gesture::None);
    /// Makes them the user's own, as a step that can be undone.
    void setCaptions(const Captions& captions);
    /// Replaces everything with a valid document, as one step that can be undone. A scenario that the user
    /// has kept stays beside one that has none of its own. If it cannot make that many moves, the
    /// document is refused as an edit would be, and the result is false.
    [[nodiscard]] bool open(const Document& document, const QString& path, const QString& action);
    /// Each is a step that can be undone.
    void keepForComparison();
    void swapWithKept();
    void stopComparing();
    void markSaved(const QString& path);

signals:
    void scenarioChanged();
    void captionsChanged();
    void keptChanged();
    void pathChanged();
    void modifiedChanged();
    /// Something else has been opened, or that has been undone. The signals above have been sent.
    void replaced();
    void editRefused(const QString& reason);
    /// Says what a smaller board had no room for.
    void marksDropped(const QString& notice);

private:
    struct Content {
        SharedScenario scenario;
        Captions captions;
        KeptScenario kept{};

        [[nodiscard]] bool equals(const Content& other) const;
        /// Whether `other` has marks or own moves that neither of these scenarios has.
        [[nodiscard]] bool lacksWorkOf(const Scenario& other) const;
    };

    /// One opening of a file, an example or a pasted case. All the edits that follow it share this.
    struct Origin {
        int number = 0;
        QString path;
        /// Empty for work that was recovered, and is in no file.
        std::optional<Content> saved;
        Viewpoint viewpoint;
    };

    struct State {
        int number = 0;
        Content content;
        std::shared_ptr<Origin> origin;
        bool ownCaptions = false;
        SetAside aside{};
    };

    class Change;

    [[nodiscard]] State stateFor(const Document& document, const QString& path);
    /// Makes `other` the present state, and leaves the old one in its place.
    void swapState(State& other);
    [[nodiscard]] bool keptOutlasts(const Document& next) const;
    void updateModified();
    void change(Content content, const QString& action);

    int m_lastNumber = 0;
    State m_state;
    bool m_modified = false;
    QUndoStack m_undo;
};

} // namespace knightfall
