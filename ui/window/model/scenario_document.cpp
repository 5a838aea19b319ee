#include "ui/window/model/scenario_document.h"

#include "ui/render/text/tr.h"

namespace knightfall {

/// Doing and undoing are the same: swap the document's state for the one that this holds.
class ScenarioDocument::Change : public QUndoCommand {
public:
    Change(ScenarioDocument& document, State other, const QString& action, Gesture gesture = Gesture::None)
        : QUndoCommand(action), m_document(document), m_other(std::move(other)), m_gesture(gesture)
    {
    }

    void undo() override { m_document.swapState(m_other); }
    void redo() override { m_document.swapState(m_other); }

    [[nodiscard]] int id() const override { return static_cast<int>(m_gesture); }

    /// This one already holds the state from before the gesture.
    bool mergeWith(const QUndoCommand* /*later*/) override
    {
        const Content& before = m_other.content;
        setObsolete(*before.scenario == m_document.scenario() && before.captions == m_document.captions());
        return true;
    }

private:
    ScenarioDocument& m_document;
    State m_other;
    Gesture m_gesture;
};

ScenarioDocument::ScenarioDocument(const WindowState& state, QObject* parent)
    : QObject(parent), m_state(stateFor(state.document, state.path)), m_modified(state.unsaved)
{
    m_state.ownCaptions = state.ownCaptions;
    if (state.unsaved)
        m_state.origin->saved.reset();
    m_undo.setUndoLimit(200);
}

bool ScenarioDocument::hasUnsavedWork() const
{
    const std::optional<Content>& saved = m_state.origin->saved;
    if (!m_modified || !saved || !path().isEmpty())
        return m_modified;
    const bool newMarks = !std::ranges::includes(saved->scenario->holes, scenario().holes) ||
                          !std::ranges::includes(saved->scenario->goals, scenario().goals);
    return newMarks || (m_state.ownCaptions && captions() != saved->captions);
}

void ScenarioDocument::edit(Scenario scenario, const QString& action, Gesture gesture)
{
    if (scenario == this->scenario())
        return;
    try {
        validate(scenario);
    } catch (const InputError& error) {
        emit editRefused(sentence(error.what()));
        return;
    }
    State next = m_state;
    next.number = ++m_lastNumber;
    const SharedScenario before = sharedScenario();
    if (!hasOwnCaptions())
        next.content.captions = captions().stillTrue(*before, scenario);
    std::erase_if(next.content.captions.squareNames,
                  [&](const auto& name) { return !scenario.board.contains(name.first); });
    const auto droppedHoles = static_cast<int>(std::ssize(before->holes) - std::ssize(scenario.holes));
    const auto droppedGoals = static_cast<int>(std::ssize(before->goals) - std::ssize(scenario.goals));
    const bool dropped = scenario.board != before->board && (droppedHoles > 0 || droppedGoals > 0);
    next.content.scenario = std::make_shared<Scenario>(std::move(scenario));
    m_undo.push(new Change(*this, std::move(next), action, gesture));
    if (dropped)
        emit marksDropped(droppedHoles, droppedGoals);
}

void ScenarioDocument::setCaptions(const Captions& captions)
{
    if (captions != this->captions())
        m_undo.push(new Change(*this, {++m_lastNumber, {sharedScenario(), captions}, m_state.origin, true},
                               tr("Change Title and Question")));
}

void ScenarioDocument::open(const Document& document, const QString& path, const QString& action)
{
    m_undo.push(new Change(*this, stateFor(document, path), action));
}

void ScenarioDocument::markSaved(const QString& path)
{
    m_state.origin->saved = m_state.content;
    if (std::exchange(m_state.origin->path, path) != path)
        emit pathChanged();
    updateModified();
}

ScenarioDocument::State ScenarioDocument::stateFor(const Document& document, const QString& path)
{
    const int number = ++m_lastNumber;
    const Content content{std::make_shared<Scenario>(document.scenario), document.captions};
    return {number, content,
            std::make_shared<Origin>(Origin{number, path, content, {document.shownMove(), document.view}})};
}

void ScenarioDocument::swapState(State& other)
{
    std::swap(m_state, other);
    if (m_state.content.scenario != other.content.scenario)
        emit scenarioChanged();
    if (captions() != other.content.captions)
        emit captionsChanged();
    if (path() != other.origin->path)
        emit pathChanged();
    updateModified();
    if (m_state.origin != other.origin)
        emit replaced();
}

void ScenarioDocument::updateModified()
{
    const std::optional<Content>& saved = m_state.origin->saved;
    const bool modified = !saved || *saved->scenario != scenario() || saved->captions != captions();
    if (std::exchange(m_modified, modified) != modified)
        emit modifiedChanged();
}

} // namespace knightfall
