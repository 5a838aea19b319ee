#include "ui/window/state/walk_view.h"

#include "ui/picture/maps.h"
#include "ui/text/tr.h"
#include <cmath>

namespace knightfall {

WalkView::WalkView(ScenarioDocument& document)
    : m_document(document), m_move(document.move()), m_options(document.options())
{
    // Whoever hears of a new scenario may ask this view about it, so the view must not wait for `changed`.
    for (const auto signal : {&ScenarioDocument::scenarioChanged, &ScenarioDocument::changed}) {
        connect(&document, signal, this, [this] {
            m_transition = {};
            m_progress = 1;
            followDocument();
        });
    }
    refresh();
}

void WalkView::listenTo(Feed& feed)
{
    connect(&feed.runner, &FrameRunner::frameReady, this, [this, &feed](const Frame& frame) {
        // A frame for other needs is out of date, and the right one is on its way.
        if (frame.request.needs != feed.request.needs)
            return;
        feed.frame = frame;
        show();
    });
    connect(&feed.runner, &FrameRunner::failed, this,
            [this](const QString& message) { emit failed(sentence(message.toStdString())); });
}

bool WalkView::isCurrent() const
{
    const auto& [main, kept] = m_pictures;
    return main && main->frame.request.needs == m_feeds.front()->request.needs &&
           main->frame.scenario == m_document.sharedScenario() && main->frame.move() == move() &&
           main->view == viewOfAll(options(), m_document.walks()) &&
           (kept ? kept->frame.scenario : nullptr) == m_document.sharedScenario(1);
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
    goTo(std::clamp(move, 0, lastMove()), 1, transition);
}

void WalkView::holdAt(double place)
{
    place = std::clamp<double>(place, 0, lastMove());
    const double move = std::ceil(place);
    goTo(static_cast<int>(move), 1 - (move - place), {});
}

void WalkView::goTo(int move, double progress, std::chrono::milliseconds transition)
{
    const bool progresses = std::exchange(m_progress, progress) != progress;
    if (move == m_move && !progresses)
        return;
    m_transition = transition;
    if (move != m_move) {
        m_document.setMove(move);
        followDocument();
    }
    if (progresses)
        emit progressChanged();
}

void WalkView::setOptions(const ViewOptions& chosen)
{
    if (chosen == m_document.chosenOptions())
        return;
    m_document.chooseOptions(chosen);
    m_options = m_document.options();
    refresh();
    // This is sent even if the choice does not fit, so that its control goes back to the option in force.
    emit optionsChanged();
}

void WalkView::chooseQuestion(Ask ask)
{
    setOptions(withQuestion(m_document.chosenOptions(), ask, m_document.scenario()));
}

void WalkView::chooseMap(Map map)
{
    ViewOptions changed = m_document.chosenOptions();
    changed.map = map;
    changed.ask.reset();
    setOptions(withCountingSquares(changed, m_document.scenario()));
}

void WalkView::chooseUnit(Unit unit)
{
    ViewOptions changed = m_document.chosenOptions();
    changed.unit = unit;
    if (unit == Unit::Fraction)
        changed.modulus.reset();
    setOptions(changed);
}

void WalkView::toggleAsked(Square square)
{
    ViewOptions changed = options();
    if (changed.on.erase(square) == 0) {
        changed.on.insert(square);
        const Ask ask = askOf(viewOfAll(options(), m_document.walks()), m_document.scenario());
        const Rules rules(m_document.scenario());
        const Fate fate = rules.fate(square);
        // The question turns into the nearest one for which this square counts.
        if (fate == Fate::Continues && !canCount(ask, square, m_document.scenario(), rules))
            changed.ask = infoOf(changed.map).dependsOnMove ? Ask::OnBoard : Ask::Visits;
        else if (fate == Fate::Lost)
            changed.ask = isLongRun(ask) ? Ask::EverLost : Ask::Lost;
        else if (fate == Fate::Reached)
            changed.ask = isLongRun(ask) ? Ask::EverReached : Ask::Reached;
    }
    setOptions(withCountingSquares(changed, m_document.scenario()));
}

void WalkView::askFurther(const std::vector<Ask>& questions)
{
    if (std::exchange(m_furtherQuestions, questions) != questions)
        refresh();
}

void WalkView::followDocument()
{
    const int oldMove = std::exchange(m_move, m_document.move());
    const ViewOptions old = std::exchange(m_options, m_document.options());
    refresh();
    if (m_options != old)
        emit optionsChanged();
    if (m_move != oldMove)
        emit moveChanged();
}

bool WalkView::Feed::ask(const SharedScenario& wanted, const Request& next)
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
    std::vector<Needs> needs = needsOfEach(options(), m_document.walks());
    needs.front().longRun.furtherQuestions = m_furtherQuestions;
    m_feeds.resize(needs.size());
    bool asksAny = false;
    for (std::size_t walk = 0; walk < needs.size(); ++walk) {
        if (!m_feeds[walk])
            listenTo(*(m_feeds[walk] = std::make_unique<Feed>()));
        asksAny |= m_feeds[walk]->ask(m_document.sharedScenario(walk), {move(), needs[walk]});
    }
    // If only the look has changed, the same numbers serve.
    if (!asksAny)
        show();
}

void WalkView::show()
{
    Frames frames;
    for (const auto& feed : m_feeds) {
        const std::optional<Frame>& frame = feed->frame;
        if (!frame || (!frames.empty() && frame->move() != frames.front().move()))
            return;
        frames.push_back(*frame);
    }
    m_pictures = picturesOf(std::move(frames), options(), m_document.walks());
    emit pictureChanged();
}

} // namespace knightfall
