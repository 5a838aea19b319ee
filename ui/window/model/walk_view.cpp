#include "ui/window/model/walk_view.h"

#include "ui/render/maps.h"
#include "ui/render/text/question_text.h"
#include "ui/render/text/tr.h"

namespace knightfall {

WalkView::WalkView(ScenarioDocument& document, QObject* parent)
    : QObject(parent), m_document(document), m_move(document.move()), m_options(document.options())
{
    // Whoever hears of a new scenario may ask this view about it, so the view must not wait for `changed`.
    for (const auto signal : {&ScenarioDocument::scenarioChanged, &ScenarioDocument::changed}) {
        connect(&document, signal, this, [this] {
            m_transition = {};
            followDocument();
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

bool WalkView::isCurrent() const
{
    const auto& [main, kept] = m_pictures;
    return main && main->frame.scenario == m_document.sharedScenario() && main->frame.move() == move() &&
           main->view == options() &&
           (kept ? kept->frame.scenario : nullptr) == m_document.sharedScenario(Side::Kept);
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
    m_document.setMove(move);
    followDocument();
}

void WalkView::setOptions(const ViewOptions& chosen)
{
    if (chosen == m_document.chosenOptions())
        return;
    m_document.chooseOptions(chosen);
    m_options = m_document.options();
    refresh();
    // Also if the choice does not fit, so that the control that made it shows what holds.
    emit optionsChanged();
}

void WalkView::chooseQuestion(Ask ask)
{
    ViewOptions changed = m_document.chosenOptions();
    changed.ask = ask;
    setOptions(withCountingSquares(changed, m_document.scenario()));
}

void WalkView::chooseMap(Map map)
{
    ViewOptions changed = m_document.chosenOptions();
    changed.map = map;
    changed.ask.reset();
    setOptions(withCountingSquares(changed, m_document.scenario()));
}

void WalkView::toggleAsked(Square square)
{
    ViewOptions changed = options();
    if (changed.on.erase(square) == 0) {
        changed.on.insert(square);
        const Ask ask = askOf(options(), m_document.scenario());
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
    const SharedScenario& kept = m_document.sharedScenario(Side::Kept);
    if (!kept)
        m_kept.reset();
    else if (!m_kept)
        listenTo(*(m_kept = std::make_unique<Source>()));

    const auto requestFor = [&](Side side) {
        return Request{move(), kept ? needsInComparison(side, options(), m_document.scenario(), *kept)
                                    : needsOf(options(), m_document.scenario())};
    };
    const bool asksMain = m_main.ask(m_document.sharedScenario(), requestFor(Side::Main));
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
    m_pictures =
        picturesOf({*frame, kept}, options(), m_document.captions(), m_document.walks().back().captions);
    emit pictureChanged();
}

} // namespace knightfall
