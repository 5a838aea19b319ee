#include "ui/window/state/scenario_document.h"

#include "ui/text/tr.h"
#include "ui/window/state/scenario_edits.h"

#include <QUndoCommand>

namespace knightfall {
namespace {

/// Empty unless the edit has taken something away that the user did not point at.
QString droppedNotice(const CaptionedScenario& before, const CaptionedScenario& after)
{
    if (!before.scenario.steps.empty() && after.scenario.steps.empty())
        return tr("The piece has taken the place of the own moves. Undo brings them back.");
    const std::set<Square> starts = startSquares(before.scenario);
    if (squaresOf(after.scenario) == squaresOf(before.scenario)) {
        // Of two starts, one may just have been erased.
        const std::optional<Square> only = onlyStart(after.scenario);
        const bool replacesSeveral = only && starts.size() > (starts.contains(*only) ? 2 : 1);
        return replacesSeveral ? tr("One start has taken the place of several. Undo brings them back.")
                               : QString();
    }
    QStringList counts;
    const auto count = [&counts](const QString& words, const auto& had, const auto& has) {
        if (had.size() > has.size())
            counts.push_back(words.arg(had.size() - has.size()));
    };
    if (!startsAnywhere(before.scenario))
        count(tr("Starts dropped: %1."), starts, startSquares(after.scenario));
    count(tr("Holes dropped: %1."), before.scenario.holes, after.scenario.holes);
    count(tr("Goals dropped: %1."), before.scenario.goals, after.scenario.goals);
    count(tr("Traps dropped: %1."), before.scenario.traps, after.scenario.traps);
    count(tr("Jumps dropped: %1."), before.scenario.jumps, after.scenario.jumps);
    count(tr("Own moves dropped: %1."), before.scenario.stepsAt, after.scenario.stepsAt);
    count(tr("Names dropped: %1."), before.captions.squareNames, after.captions.squareNames);
    return counts.isEmpty() ? QString()
                            : tr("The smaller board has no room for some squares. %1 Undo brings them back.")
                                  .arg(counts.join(' '));
}

} // namespace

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

    /// This command already holds the state from before the gesture, so it needs nothing of the later one.
    bool mergeWith(const QUndoCommand* /*later*/) override
    {
        setObsolete(*m_other.walks == m_document.walks());
        return true;
    }

private:
    ScenarioDocument& m_document;
    State m_other;
    Gesture m_gesture;
};

ScenarioDocument::ScenarioDocument(const WindowState& state)
    : m_state{std::make_shared<Walks>(state.document.walks), state.document.shownMove(),
              std::make_shared<Opening>(
                  Opening{state.path, state.saved, state.document.view, state.document.lesson})}
{
    m_undo.setUndoLimit(200);
    shareScenarios();
}

Document ScenarioDocument::toDocument() const
{
    Document document({}, options(), move());
    document.walks = walks();
    document.lesson = m_lessonPlace ? m_lessonPlace() : std::nullopt;
    return document;
}

WindowState ScenarioDocument::stateLeftFor(const Document& next) const
{
    WindowState left = state();
    if (keepsBeside(next))
        left.document.walks.pop_back();
    return left;
}

bool ScenarioDocument::hasUnsavedWork(const std::optional<Document>& next) const
{
    Walks remaining = saved().walks;
    if (next && keepsBeside(*next))
        remaining.push_back(walks().back());
    return knightfall::hasUnsavedWork(walks(), remaining, path());
}

bool ScenarioDocument::hasBorrowedWords() const
{
    return path().isEmpty() && std::ranges::any_of(saved().walks, [this](const CaptionedScenario& opened) {
               return holdsWordsOf(opened, walks().front());
           });
}

bool ScenarioDocument::keepsBeside(const Document& next) const
{
    if (!compares() || next.compares())
        return false;
    // A walk B that came with the open file is closed with that file.
    return !saved().compares() ||
           withMoves(saved().walks.back().scenario, scenario().moves) != walks().back().scenario;
}

void ScenarioDocument::edit(Scenario scenario, const QString& action, Gesture gesture)
{
    if (scenario == this->scenario())
        return;
    Walks next{{std::move(scenario), captions()}};
    try {
        validate(next.front().scenario);
        if (compares())
            next.push_back(comparedFor(next.front().scenario.moves, walks().back()));
    } catch (const InputError& error) {
        emit editRefused(sentence(error.what()));
        return;
    }
    CaptionedScenario& edited = next.front();
    std::erase_if(edited.captions.squareNames, [board = squaresOf(edited.scenario)](const auto& name) {
        return !board.contains(name.first);
    });
    const QString notice = droppedNotice(walks().front(), edited);
    if (hasBorrowedWords())
        edited.captions = edited.captions.stillTrue(this->scenario(), edited.scenario);
    change(std::move(next), action, gesture);
    if (!notice.isEmpty())
        emit workDropped(notice);
}

std::optional<Walks> ScenarioDocument::walksToOpen(const Document& next)
{
    Walks opened = next.walks;
    try {
        if (keepsBeside(next))
            opened.push_back(comparedFor(next.scenario().moves, walks().back()));
    } catch (const InputError& error) {
        emit editRefused(sentence(error.what()));
        return std::nullopt;
    }
    return opened;
}

bool ScenarioDocument::open(const Document& document, const QString& path, const QString& action)
{
    std::optional<Walks> next = walksToOpen(document);
    if (!next)
        return false;
    m_undo.push(
        new Change(*this,
                   {std::make_shared<Walks>(std::move(*next)), document.shownMove(),
                    std::make_shared<Opening>(Opening{path, document, document.view, document.lesson})},
                   action));
    return true;
}

bool ScenarioDocument::resume(const WindowState& left)
{
    std::optional<Walks> next = walksToOpen(left.document);
    if (!next)
        return false;
    const auto opening =
        std::make_shared<Opening>(Opening{left.path, left.saved, left.document.view, left.document.lesson});
    State resumed{std::make_shared<Walks>(std::move(*next)), left.document.shownMove(), opening};
    m_undo.clear();
    if (left.document.walks == left.saved.walks) {
        swapState(resumed);
        return true;
    }
    State asSaved{std::make_shared<Walks>(left.saved.walks), left.saved.shownMove(), opening};
    swapState(asSaved);
    m_undo.push(new Change(*this, std::move(resumed), tr("Unsaved Changes")));
    return true;
}

void ScenarioDocument::setCaptions(const Captions& captions)
{
    Walks next = walks();
    next.front().captions = captions;
    change(std::move(next), tr("Change Title and Question"));
}

void ScenarioDocument::keepForComparison()
{
    change({walks().front(), walks().front()}, tr("Keep for Comparison"));
}

void ScenarioDocument::swapWithKept()
{
    Walks swapped(walks().rbegin(), walks().rend());
    Captions& first = swapped.front().captions;
    Captions& second = swapped.back().captions;
    // A lone title is that of the whole comparison, unless it came with a walk that was opened by itself.
    const bool cameWithOneWalk = !saved().compares() && second.title == saved().captions().title;
    if (first.title.isEmpty() && !cameWithOneWalk) {
        std::swap(first.title, second.title);
        std::swap(first.question, second.question);
    }
    change(std::move(swapped), tr("Swap the Two Walks"));
}

void ScenarioDocument::stopComparing()
{
    // The title of an example that compares speaks of both walks.
    const bool losesTitle = saved().compares() && hasBorrowedWords();
    change({{scenario(), losesTitle ? captions().untitled() : captions()}}, tr("Stop Comparing"));
}

void ScenarioDocument::change(Walks walks, const QString& action, Gesture gesture)
{
    if (walks == this->walks())
        return;
    const int moves = walks.front().scenario.moves;
    m_undo.push(new Change(*this,
                           {std::make_shared<Walks>(std::move(walks)),
                            moves == scenario().moves ? move() : moves, m_state.opening},
                           action, gesture));
}

void ScenarioDocument::markSaved(const Document& written, const QString& path)
{
    m_state.opening->saved = written;
    m_state.opening->path = path;
    emit changed();
}

void ScenarioDocument::shareScenarios()
{
    for (std::size_t index = 0; SharedScenario & shared : m_sharedScenarios) {
        if (index >= walks().size())
            shared.reset();
        else if (!shared || *shared != walks()[index].scenario)
            shared = {m_state.walks, &walks()[index].scenario};
        ++index;
    }
}

void ScenarioDocument::swapState(State& other)
{
    std::swap(m_state, other);
    const SharedScenario before = sharedScenario();
    const bool isReplaced = m_state.opening != other.opening;
    shareScenarios();
    if (sharedScenario() != before)
        emit scenarioChanged();
    emit changed();
    if (isReplaced)
        emit replaced();
}

} // namespace knightfall
