#include "ui/window/model/walk_view.h"

#include "ui/render/maps.h"
#include "ui/render/text/question_text.h"
#include "ui/render/text/tr.h"

namespace knightfall {

WalkView::WalkView(const ScenarioDocument& document, QObject* parent)
    : QObject(parent), m_document(document), m_scenario(document.sharedScenario()),
      m_revision(document.revision()), m_viewpoint(document.openedViewpoint())
{
    m_viewpoint.move = std::min(move(), lastMove());
    connect(&document, &ScenarioDocument::scenarioChanged, this, &WalkView::followScenario);
    for (const auto signal : {&ScenarioDocument::captionsChanged, &ScenarioDocument::keptChanged}) {
        connect(&document, signal, this, [this] {
            m_revision = m_document.revision();
            refresh();
        });
    }
    listenTo(m_main);
    refresh();
}

void WalkView::listenTo(Source& source)
{
    connect(&source.runner, &FrameRunner::frameReady, this, [this, &source](const Frame& frame) {
        // Otherwise it was made for another map, and the right one is on its way.
        if (frame.request.needs != source.request.needs)
            return;
        source.frame = frame;
        show();
    });
    connect(&source.runner, &FrameRunner::failed, this,
            [this](const QString& message) { emit failed(sentence(message.toStdString())); });
}

Document WalkView::toDocument() const
{
    const KeptScenario& kept = m_document.kept();
    return {*m_scenario, options(), move(), m_document.captions(),
            kept.scenario ? std::optional(Compared{*kept.scenario, kept.captions}) : std::nullopt};
}

bool WalkView::isCurrent() const
{
    const auto& [main, kept] = m_pictures;
    return main && main->frame.scenario == m_scenario && main->frame.move() == move() &&
           main->view == options() && (kept ? kept->frame.scenario : nullptr) == m_document.kept().scenario;
}

std::optional<Frames> WalkView::finishedFrames() const
{
    const auto& [main, kept] = m_pictures;
    const bool finished = isCurrent() && main->frame.isFinished() && (!kept || kept->frame.isFinished());
    return finished ? std::optional(m_pictures.frames()) : std::nullopt;
}

void WalkView::setMotion(bool on)
{
    if (std::exchange(m_motion, on) != on)
        emit motionChanged();
}

void WalkView::seek(int move, std::chrono::milliseconds transition)
{
    move = std::clamp(move, 0, lastMove());
    if (move == this->move())
        return;
    m_transition = transition;
    setViewpoint({move, options()});
}

void WalkView::setOptions(const ViewOptions& options)
{
    if (options != this->options())
        setViewpoint({move(), options});
}

void WalkView::toggleAsked(Square square)
{
    ViewOptions changed = options();
    if (changed.on.erase(square) == 0) {
        changed.on.insert(square);
        const Ask ask = askOf(changed, *m_scenario);
        const Fate fate = Rules(*m_scenario).fate(square);
        // The question turns into the nearest one for which this square counts.
        if (fate == Fate::Continues && (ask == Ask::ExpectedMoves || fateAskedAbout(ask) != fate))
            changed.ask = infoOf(changed.map).dependsOnMove ? Ask::OnBoard : Ask::Visits;
        else if (fate == Fate::Lost)
            changed.ask = isLongRun(ask) ? Ask::EverLost : Ask::Lost;
        else if (fate == Fate::Reached)
            changed.ask = isLongRun(ask) ? Ask::EverReached : Ask::Reached;
    }
    setOptions(changed);
}

void WalkView::followScenario()
{
    const Viewpoint viewpoint = viewpointAfterChange();
    m_scenario = m_document.sharedScenario();
    m_revision = m_document.revision();
    m_transition = {};
    setViewpoint(viewpoint);
}

Viewpoint WalkView::viewpointAfterChange()
{
    const ScenarioDocument::Revision revision = m_document.revision();
    const Scenario& scenario = m_document.scenario();
    const bool replaced = revision.opening != m_revision.opening;
    Viewpoint next = m_viewpoint;
    if (replaced || scenario.moves != lastMove()) {
        m_leftAt[m_revision.edit] = m_viewpoint;
        const auto earlier = m_leftAt.find(revision.edit);
        if (replaced)
            next = earlier != m_leftAt.end() ? earlier->second : m_document.openedViewpoint();
        else if (earlier != m_leftAt.end())
            next.move = earlier->second.move;
        else
            next.move = scenario.moves;
    }
    next.move = std::min(next.move, scenario.moves);
    if (replaced)
        m_askNeedingEdge.reset();
    else
        next.options = optionsAfterEdit();
    return next;
}

ViewOptions WalkView::optionsAfterEdit()
{
    const Scenario& scenario = m_document.scenario();
    const int edit = m_document.revision().edit;
    const bool isUndo = edit < m_revision.edit;
    ViewOptions next = options();
    // One step of Undo may cover many edits, as it does for a drag.
    if (const auto lost = m_optionsLost.lower_bound(edit); isUndo && lost != m_optionsLost.end()) {
        next.ask = lost->second.ask;
        next.on = lost->second.on;
        next.map = lost->second.map;
        m_optionsLost.erase(lost, m_optionsLost.end());
    } else if (scenario.endless != m_scenario->endless) {
        // The squares have new numbers, and only a board with edges has a long run.
        next.on.clear();
        if (scenario.endless) {
            const Ask ask = askOf(next, *m_scenario);
            m_askNeedingEdge = isLongRun(ask) ? std::optional(ask) : std::nullopt;
            if (m_askNeedingEdge)
                emit longRunSetAside();
            if (!infoOf(next.map).dependsOnMove)
                next = next.withMap(Map::Position);
        } else if (!next.ask && next.map == Map::Position) {
            next.ask = m_askNeedingEdge;
        }
    }
    next.ask = askAfterEdit(next.ask, isUndo);
    if (!isUndo && next != options())
        m_optionsLost[m_revision.edit] = options();
    return next;
}

std::optional<Ask> WalkView::askAfterEdit(std::optional<Ask> ask, bool isUndo)
{
    const Scenario& scenario = m_document.scenario();
    const bool isResized = scenario.board != m_scenario->board;
    const bool gainsGoals = !isUndo && m_scenario->goals.empty() && !scenario.goals.empty();
    if (isResized && !m_scenario->goals.empty() && scenario.goals.empty())
        m_askNeedingGoal = ask;
    else if (isResized && gainsGoals && !ask)
        ask = m_askNeedingGoal;
    // The first goal raises a question of its own, and "reached" means nothing once the last is gone.
    const bool firstGoal = gainsGoals && !isResized;
    if (ask && (firstGoal || std::ranges::count(questionsFor(scenario), *ask) == 0))
        ask.reset();
    return ask;
}

void WalkView::setViewpoint(const Viewpoint& viewpoint)
{
    const Viewpoint old = std::exchange(m_viewpoint, viewpoint);
    refresh();
    if (options() != old.options)
        emit optionsChanged();
    if (move() != old.move)
        emit moveChanged();
}

bool WalkView::Source::ask(const SharedScenario& wanted, const Request& next)
{
    if (wanted == scenario && next == request)
        return false;
    if (wanted != scenario || next.needs != request.needs)
        frame.reset();
    scenario = wanted;
    request = next;
    runner.request(wanted, next);
    return true;
}

void WalkView::refresh()
{
    const SharedScenario& kept = m_document.kept().scenario;
    if (!kept)
        m_kept.reset();
    else if (!m_kept)
        listenTo(*(m_kept = std::make_unique<Source>()));

    const auto requestFor = [&](Side side) {
        return Request{move(), kept ? needsInComparison(side, options(), *m_scenario, *kept)
                                    : needsOf(options(), *m_scenario)};
    };
    const bool asksMain = m_main.ask(m_scenario, requestFor(Side::Main));
    const bool asksKept = m_kept && m_kept->ask(kept, requestFor(Side::Kept));
    // If only the look has changed, the same numbers serve.
    if (!asksMain && !asksKept)
        show();
}

void WalkView::show()
{
    const std::optional<Frame>& frame = m_main.frame;
    const std::optional<Frame> kept = m_kept ? m_kept->frame : std::nullopt;
    if (!frame || (m_kept && (!kept || kept->move() != frame->move())))
        return;
    m_pictures = picturesOf({*frame, kept}, options(), m_document.captions(), m_document.kept().captions);
    emit pictureChanged();
}

} // namespace knightfall
