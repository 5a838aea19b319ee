#include "ui/window/model/walk_view.h"

#include "ui/render/maps.h"
#include "ui/render/text/answer.h"

namespace knightfall {

WalkView::WalkView(const ScenarioDocument& document, QObject* parent)
    : QObject(parent), m_document(document), m_scenario(document.sharedScenario()),
      m_revision(document.revision()), m_viewpoint(document.openedViewpoint())
{
    m_viewpoint.move = std::min(move(), lastMove());
    connect(&document, &ScenarioDocument::scenarioChanged, this, &WalkView::followScenario);
    connect(&document, &ScenarioDocument::captionsChanged, this, [this] {
        m_revision = m_document.revision();
        refresh();
    });
    connect(&m_runner, &FrameRunner::frameReady, this, &WalkView::show);
    connect(&m_runner, &FrameRunner::failed, this,
            [this](const QString& message) { emit failed(sentence(message.toStdString())); });
    refresh();
}

Document WalkView::toDocument() const
{
    return {*m_scenario, options(), move(), m_document.captions()};
}

bool WalkView::isCurrent() const
{
    return m_picture && m_picture->frame.scenario == m_scenario && m_picture->frame.move() == move() &&
           m_picture->view == options();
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
    // The first goal raises a question of its own, and "reached" means nothing once the last is gone.
    const bool firstGoal = m_scenario->goals.empty() && !scenario.goals.empty();
    if (!replaced && next.options.ask &&
        (firstGoal || std::ranges::count(questionsFor(scenario), *next.options.ask) == 0))
        next.options.ask.reset();
    return next;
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

void WalkView::refresh()
{
    const Request wanted{move(), needsOf(options(), *m_scenario)};
    if (wanted != m_request || m_scenario != m_requestedScenario) {
        m_request = wanted;
        m_requestedScenario = m_scenario;
        m_runner.request(m_scenario, wanted);
    } else if (m_picture && m_picture->frame.scenario == m_scenario) {
        // Only the look has changed, so the same numbers serve.
        show(m_picture->frame);
    }
}

void WalkView::show(const Frame& frame)
{
    // Otherwise it was made for another map, and the right one is on its way.
    if (frame.request.needs != m_request.needs)
        return;
    m_picture = std::make_shared<Picture>(frame, options(), m_document.captions());
    emit pictureChanged();
}

} // namespace knightfall
