#include "ui/window/model/scenario_document.h"

#include "ui/render/text/tr.h"

namespace knightfall {
namespace {

/// Throws `InputError` if that many moves are too many for it.
KeptScenario keptFor(int moves, const KeptScenario& kept)
{
    if (!kept.scenario || kept.scenario->moves == moves)
        return kept;
    return {std::make_shared<Scenario>(comparedFor(moves, {*kept.scenario}).scenario), kept.captions,
            kept.outlastsOpening};
}

/// Keeps each name on its square, and returns how many of those squares are gone.
qsizetype fitNames(std::map<Square, QString>& names, const Scenario& before, const Scenario& after)
{
    // Gaining or losing the edge numbers every square anew, the start too.
    const Offset shift = before.endless != after.endless ? after.start - before.start : Offset();
    std::map<Square, QString> fitted;
    for (const auto& [square, name] : names) {
        if (squaresOf(after).contains(square + shift))
            fitted.emplace(square + shift, name);
    }
    const qsizetype dropped = std::ssize(names) - std::ssize(fitted);
    names = std::move(fitted);
    return dropped;
}

/// Empty unless a change of the board has dropped something.
QString droppedNotice(const Scenario& before, const Scenario& after, qsizetype names)
{
    if (squaresOf(after) == squaresOf(before))
        return {};
    QStringList counts;
    for (const auto& [words, count] :
         {std::pair<QString, qsizetype>{tr("Holes dropped: %1."),
                                        std::ssize(before.holes) - std::ssize(after.holes)},
          {tr("Goals dropped: %1."), std::ssize(before.goals) - std::ssize(after.goals)},
          {tr("Traps dropped: %1."), std::ssize(before.traps) - std::ssize(after.traps)},
          {tr("Names dropped: %1."), names}}) {
        if (count > 0)
            counts.push_back(words.arg(count));
    }
    return counts.isEmpty() ? QString()
                            : tr("The smaller board has no room for some squares. %1 Undo brings them back.")
                                  .arg(counts.join(' '));
}

} // namespace

bool ScenarioDocument::Content::equals(const Content& other) const
{
    const bool sameKept = kept.scenario && other.kept.scenario ? *kept.scenario == *other.kept.scenario
                                                               : kept.scenario == other.kept.scenario;
    return *scenario == *other.scenario && captions == other.captions && sameKept &&
           kept.captions == other.kept.captions;
}

bool ScenarioDocument::Content::lacksWorkOf(const Scenario& other) const
{
    const auto isLackingIn = [&other](const Scenario& own) {
        return !std::ranges::includes(own.holes, other.holes) ||
               !std::ranges::includes(own.goals, other.goals) ||
               !std::ranges::includes(own.traps, other.traps) ||
               (!other.steps.empty() && other.steps != own.steps);
    };
    return isLackingIn(*scenario) && (!kept.scenario || isLackingIn(*kept.scenario));
}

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
        setObsolete(m_other.content.equals(m_document.m_state.content));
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
    return saved->lacksWorkOf(scenario()) || (kept().scenario && saved->lacksWorkOf(*kept().scenario)) ||
           (m_state.ownCaptions && captions() != saved->captions);
}

bool ScenarioDocument::losesWorkByOpening(const Document& next) const
{
    const std::optional<Content>& saved = m_state.origin->saved;
    if (!saved || !keptOutlasts(next))
        return hasUnsavedWork();
    if (hasOwnCaptions() && captions() != saved->captions)
        return true;
    // The kept scenario has no file, so changes to one are asked about even if they stay in sight.
    if (!path().isEmpty())
        return scenario() != *saved->scenario;
    return scenario() != *kept().scenario && saved->lacksWorkOf(scenario());
}

bool ScenarioDocument::keptOutlasts(const Document& next) const
{
    return kept().outlastsOpening && !next.against;
}

void ScenarioDocument::edit(Scenario scenario, const QString& action, Gesture gesture)
{
    if (scenario == this->scenario())
        return;
    State next = m_state;
    try {
        validate(scenario);
        next.content.kept = keptFor(scenario.moves, kept());
    } catch (const InputError& error) {
        emit editRefused(sentence(error.what()));
        return;
    }
    next.number = ++m_lastNumber;
    const SharedScenario before = sharedScenario();
    next.aside.noteEdit(before, scenario);
    if (!hasOwnCaptions())
        next.content.captions = captions().stillTrue(*before, scenario);
    const qsizetype droppedNames = fitNames(next.content.captions.squareNames, *before, scenario);
    // A further step of size must not take the warning away while marks are still missing.
    const SharedScenario whole = next.aside.beforeResizing ? next.aside.beforeResizing : before;
    const QString notice = droppedNotice(*whole, scenario, droppedNames);
    next.content.scenario = std::make_shared<Scenario>(std::move(scenario));
    m_undo.push(new Change(*this, std::move(next), action, gesture));
    if (!notice.isEmpty())
        emit marksDropped(notice);
}

void ScenarioDocument::setCaptions(const Captions& captions)
{
    if (captions != this->captions())
        m_undo.push(new Change(
            *this,
            {++m_lastNumber, {sharedScenario(), captions, kept()}, m_state.origin, true, m_state.aside},
            tr("Change Title and Question")));
}

bool ScenarioDocument::open(const Document& document, const QString& path, const QString& action)
{
    State next = stateFor(document, path);
    if (keptOutlasts(document)) {
        try {
            next.content.kept = keptFor(document.scenario.moves, kept());
        } catch (const InputError& error) {
            emit editRefused(sentence(error.what()));
            return false;
        }
    }
    m_undo.push(new Change(*this, std::move(next), action));
    return true;
}

void ScenarioDocument::keepForComparison()
{
    change({sharedScenario(), captions(), {sharedScenario(), captions(), true}}, tr("Keep for Comparison"));
}

void ScenarioDocument::swapWithKept()
{
    if (!kept().scenario)
        return;
    Content swapped{kept().scenario, kept().captions, {sharedScenario(), captions(), kept().outlastsOpening}};
    // The title and question are those of the whole comparison, unless the kept walk has its own, or they
    // came with a walk that was opened beside it.
    const bool cameWithOneWalk = kept().outlastsOpening && !m_state.ownCaptions;
    if (kept().captions.title.isEmpty() && !cameWithOneWalk) {
        std::swap(swapped.captions.title, swapped.kept.captions.title);
        std::swap(swapped.captions.question, swapped.kept.captions.question);
    }
    change(std::move(swapped), tr("Swap the Two Walks"));
}

void ScenarioDocument::stopComparing()
{
    // An example's title speaks of both walks.
    const bool titleIsOfBoth =
        m_state.origin->saved && m_state.origin->saved->kept.scenario && !hasOwnCaptions();
    if (kept().scenario)
        change(
            {sharedScenario(), titleIsOfBoth ? Captions{.squareNames = captions().squareNames} : captions()},
            tr("Stop Comparing"));
}

void ScenarioDocument::change(Content content, const QString& action)
{
    if (content.equals(m_state.content))
        return;
    // What was set aside belongs to one scenario, and would be wrong for the other after a swap.
    const SetAside aside = content.scenario == sharedScenario() ? m_state.aside : SetAside();
    m_undo.push(new Change(
        *this, {++m_lastNumber, std::move(content), m_state.origin, m_state.ownCaptions, aside}, action));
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
    Content content{std::make_shared<Scenario>(document.scenario), document.captions};
    if (document.against)
        content.kept = {std::make_shared<Scenario>(document.against->scenario), document.against->captions};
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
    if (kept().scenario != other.content.kept.scenario || kept().captions != other.content.kept.captions)
        emit keptChanged();
    if (path() != other.origin->path)
        emit pathChanged();
    updateModified();
    if (m_state.origin != other.origin)
        emit replaced();
}

void ScenarioDocument::updateModified()
{
    const std::optional<Content>& saved = m_state.origin->saved;
    const bool modified = !saved || !saved->equals(m_state.content);
    if (std::exchange(m_modified, modified) != modified)
        emit modifiedChanged();
}

} // namespace knightfall
