#pragma once

#include "core/scenario/shared_scenario.h"
#include "ui/window/state/window_state.h"

#include <QObject>
#include <QUndoStack>

namespace knightfall {

/// What is open: its walks, its file, its history of edits, and how the user has chosen to look at it. Walk A
/// is the one that is edited, and walk B, if there is one, is kept for comparison.
///
/// An edit never changes the chosen view options. `options()` leaves out those that do not fit the scenario,
/// so they come back when they fit again. Undo returns to the move at which the edit was made.
class ScenarioDocument : public QObject {
    Q_OBJECT

public:
    /// Edits with the same gesture, such as those of one drag, are undone as one.
    enum class Gesture : int { None = -1 };

    /// The state's document must be valid.
    explicit ScenarioDocument(const WindowState& state);

    [[nodiscard]] const Walks& walks() const { return *m_state.walks; }
    [[nodiscard]] const Scenario& scenario() const { return walks().front().scenario; }
    [[nodiscard]] const Captions& captions() const { return walks().front().captions; }
    [[nodiscard]] bool compares() const { return walks().size() > 1; }
    /// The pointer stays the same for as long as the scenario does. Null for B unless the document compares.
    [[nodiscard]] const SharedScenario& sharedScenario(std::size_t walk = 0) const
    {
        return m_sharedScenarios.at(walk);
    }

    [[nodiscard]] int move() const { return m_state.move; }
    [[nodiscard]] const ViewOptions& chosenOptions() const { return m_state.opening->chosenOptions; }
    [[nodiscard]] ViewOptions options() const { return fittedTo(scenario(), chosenOptions()); }
    /// Setting the move or the options is no edit, and sends no signal. Both are for the `WalkView`.
    void setMove(int move) { m_state.move = move; }
    void chooseOptions(const ViewOptions& options) { m_state.opening->chosenOptions = options; }

    /// The place in Method that the document had when it was opened or resumed, if it had one.
    [[nodiscard]] const std::optional<LessonPlace>& openedLesson() const { return m_state.opening->lesson; }
    /// `place` says where in Method the window is, whenever that is to be stored.
    void askForLesson(std::function<std::optional<LessonPlace>()> place) { m_lessonPlace = std::move(place); }

    /// The document as it is shown, for a file to keep.
    [[nodiscard]] Document toDocument() const;
    [[nodiscard]] const QString& path() const { return m_state.opening->path; }
    /// The document as it was opened, or last saved.
    [[nodiscard]] const Document& saved() const { return m_state.opening->saved; }

    [[nodiscard]] WindowState state() const { return {toDocument(), path(), saved()}; }
    /// The part of the state that does not stay open when `next` is opened.
    [[nodiscard]] WindowState stateLeftFor(const Document& next) const;

    /// Whether work would be lost by closing, or by opening `next`.
    [[nodiscard]] bool hasUnsavedWork(const std::optional<Document>& next = {}) const;

    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    [[nodiscard]] Gesture newGesture() { return Gesture{++m_lastGesture}; }

    /// If `scenario` is not valid, nothing changes and `editRefused` says why. A new number of moves shows
    /// the last. The user's own captions stay; of an example's or a picture's, only those that are still
    /// true.
    void edit(Scenario scenario, const QString& action, Gesture gesture = Gesture::None);

    /// Replaces everything with a valid document. A walk that the user has kept stays beside one that has no
    /// B of its own. If the kept walk cannot make the document's number of moves, `editRefused` says so, and
    /// the result is false.
    [[nodiscard]] bool open(const Document& document, const QString& path, const QString& action);

    /// As `open()`, for what was left earlier. Undo then shows it as it was saved, and goes no further back.
    [[nodiscard]] bool resume(const WindowState& left);

    // These four can be undone, as `edit()` and `open()` can.
    void setCaptions(const Captions& captions);
    void keepForComparison();
    void swapWithKept();
    void stopComparing();

    /// `written` is now in the file at `path`.
    void markSaved(const Document& written, const QString& path);

signals:
    /// Walk A has another scenario.
    void scenarioChanged();
    /// Something other than the move and the options has changed. It comes after `scenarioChanged`.
    void changed();
    /// Something else has been opened, or that has been undone. It comes last.
    void replaced();

    void editRefused(const QString& reason);
    /// Says which marks or own moves an edit has taken away unasked.
    void workDropped(const QString& notice);

private:
    /// One opening of a file, an example or a pasted case. All the edits that follow it share this.
    struct Opening {
        QString path;
        Document saved;
        ViewOptions chosenOptions;
        std::optional<LessonPlace> lesson;
    };
    struct State {
        std::shared_ptr<const Walks> walks;
        int move = 0;
        std::shared_ptr<Opening> opening;
    };
    class Change;

    /// Makes `other` the present state, and leaves the old one in its place.
    void swapState(State& other);
    void shareScenarios();
    void change(Walks walks, const QString& action, Gesture gesture = Gesture::None);
    /// Whether A's title and question, if it has any, came with an example or a picture.
    [[nodiscard]] bool hasBorrowedWords() const;
    /// The walks of `next`, with a B that stays. Empty if the document is refused.
    [[nodiscard]] std::optional<Walks> walksToOpen(const Document& next);
    /// Whether B stays when `next` is opened.
    [[nodiscard]] bool keepsBeside(const Document& next) const;

    State m_state;
    std::array<SharedScenario, 2> m_sharedScenarios;
    std::function<std::optional<LessonPlace>()> m_lessonPlace;
    int m_lastGesture = 0;
    QUndoStack m_undo;
};

} // namespace knightfall
