#include "ui/window/state/frame_runner.h"
#include <QDeadlineTimer>

namespace knightfall {
namespace {

using std::chrono::milliseconds;
using Task = Worker::Task;
using Deliver = std::function<void(const Layers&)>;

/// So many squares × moves of exact work take about as long as `Timing::grace`.
constexpr std::int64_t littleWork = 10'000;

/// Runs `work`, and returns whether it got to its end without being stopped.
bool completes(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Stopped&) {
        return false;
    }
}

/// Delivers the layers reached after each slice of time, and then the wanted ones. False if superseded.
bool walkToMove(LayerMaker& maker, const Request& request, const Task& task, milliseconds slice,
                const Deliver& deliver)
{
    // A slice always runs its course, or a fast drag would never see a picture.
    while (!completes([&] { deliver(maker.layers(request, task.untilCancelled(slice))); })) {
        deliver(maker.layersSoFar(request, task.untilCancelled()));
        if (task.superseded())
            return false;
    }
    return true;
}

/// Surveys the rest of the walk, and delivers the layers again as the history grows.
void finishSurvey(LayerMaker& maker, const Request& request, const Task& task, milliseconds slice,
                  const Deliver& deliver)
{
    while (!maker.history().complete() && !task.superseded()) {
        if (completes([&] { maker.survey(task.untilSuperseded(slice)); }) || !task.superseded())
            deliver(maker.layers(request, task.untilCancelled()));
    }
}

/// Returns `maker`, which is first made anew unless it is for `scenario`.
template <typename Maker>
Maker& makerFor(const SharedScenario& scenario, std::unique_ptr<Maker>& maker)
{
    if (!maker || maker->scenario() != scenario) {
        // The old one goes first, so that both are never in memory together.
        maker.reset();
        maker = std::make_unique<Maker>(scenario);
    }
    return *maker;
}

} // namespace

FrameRunner::FrameRunner(Timing timing) : m_timing(timing)
{
    m_grace.setSingleShot(true);
    m_grace.setTimerType(Qt::PreciseTimer);
    connect(&m_grace, &QTimer::timeout, this, &FrameRunner::publish);
    connect(&m_layerWorker, &Worker::failed, this, &FrameRunner::failed);
    connect(&m_exactWorker, &Worker::failed, this, [this](const QString& message) {
        receiveExact(Outcome<ExactReply>::absent(message.toStdString()));
    });
    connect(&m_curveWorker, &Worker::failed, this, [this](const QString& message) {
        receiveCurve(Outcome<SharedCurve>::absent(message.toStdString()));
    });
    connect(&m_longRunWorker, &Worker::failed, this,
            [this](const QString& message) { receiveLongRun(m_longRun.givenUp(message.toStdString())); });
}

void FrameRunner::request(const SharedScenario& scenario, const Request& request)
{
    const SharedScenario before = std::exchange(m_scenario, scenario);
    if (scenario != before) {
        m_layerWorker.cancel();
        m_exactWorker.cancel();
        m_layers.reset();
        m_exact = {};
    }
    requestLayers(request);
    requestExact(request);
    requestLongRun(request.needs.longRun, before);
    requestCurve(request, before);
}

void FrameRunner::requestLayers(const Request& request)
{
    m_layerWorker.follow([this, scenario = m_scenario, request](const Task& task) {
        const Deliver deliver = [&](const Layers& layers) {
            task.post([this, layers] { receiveLayers(layers); });
        };
        LayerMaker& maker = makerFor(scenario, m_layerMaker);
        maker.provideFor(request.needs, task.untilCancelled());
        if (maker.history().computed() == 0)
            completes([&] { maker.survey(task.untilCancelled(m_timing.firstLook)); });
        if (!walkToMove(maker, request, task, m_timing.slice, deliver))
            return;
        finishSurvey(maker, request, task, m_timing.slice, deliver);
        if (!task.superseded())
            maker.prepareStepBack(task.untilSuperseded());
    });
}

void FrameRunner::requestExact(const Request& request)
{
    if (std::exchange(m_exactNeeds, request.needs.exact) != request.needs.exact) {
        m_exactWorker.cancel();
        m_exact = {};
    }
    if (m_exact && request.move > m_exact->lastMove)
        return;
    m_exactWorker.follow([this, scenario = m_scenario, request](const Task& task) {
        ExactMaker& maker = makerFor(scenario, m_exactMaker);
        task.post([this, reply = maker.reply(request, task.untilSuperseded())] { receiveExact(reply); });
    });
}

void FrameRunner::requestLongRun(const LongRunNeeds& needs, const SharedScenario& before)
{
    const bool isSameWalk = before == m_scenario || (before && hasSameStarts(*before, *m_scenario) &&
                                                     sameRules(*before, *m_scenario));
    if (isSameWalk && needs == m_longRun.needs)
        return;
    const bool hasSameMap =
        needs.map && needs.map == m_longRun.needs.map && hasSameValues(*needs.map, *before, *m_scenario);
    // A click must not throw away a map that is half solved.
    if (!hasSameMap || !m_longRun.map.isPending())
        m_longRunWorker.cancel();
    m_longRun = {needs, hasSameMap ? m_longRun.map : Outcome<LongRunLayer>()};
    const int number = ++m_longRunRequests;
    if (needs.isEmpty())
        return;
    m_longRunWorker.follow([this, scenario = m_scenario, needs, number](const Task& task) {
        const auto deliver = [&](const LongRunParts& parts) {
            task.post([this, parts, number] {
                if (number == m_longRunRequests)
                    receiveLongRun(parts);
            });
        };
        const LongRunParts rounded = roundedLongRun(m_longRunCache, *scenario, needs, task.untilCancelled());
        const auto finish = [&](Task::TimeLimit limit) {
            deliver(finishedLongRun(m_longRunCache, rounded, task.untilSuperseded(limit)));
        };
        // If the final parts come quickly, the rounded ones are not shown, which saves a flicker.
        if (completes([&] { finish(m_timing.firstLook); }))
            return;
        deliver(rounded);
        finish({});
    });
}

void FrameRunner::requestCurve(const Request& request, const SharedScenario& before)
{
    const std::optional<CurveNeeds>& needs = request.needs.curve;
    const bool isSameKind = std::exchange(m_curveNeeds, needs) == needs && before == m_scenario;
    const int moves = request.movesOfCurve(m_scenario->moves);
    if (std::exchange(m_curveMoves, moves) == moves && isSameKind)
        return;
    m_curveWorker.cancel();
    // While the user scrubs, the old curve stays until the new one arrives, so the chart does not flicker.
    if (!isSameKind)
        m_curve = {};
    if (!needs)
        return;
    m_curveWorker.follow([this, scenario = m_scenario, request](const Task& task) {
        const auto deliver = [&](const Curve& curve) {
            task.post([this, shared = std::make_shared<const Curve>(curve)] { receiveCurve(shared); });
        };
        QDeadlineTimer due(m_timing.slice);
        deliver(curveFor(request, *scenario, task.untilCancelled(), [&](const Curve& soFar) {
            if (due.hasExpired()) {
                deliver(soFar);
                due = QDeadlineTimer(m_timing.slice);
            }
        }));
    });
}

void FrameRunner::receiveCurve(const Outcome<SharedCurve>& curve)
{
    m_curve = curve;
    publish();
}

void FrameRunner::receiveLongRun(const LongRunParts& parts)
{
    const Outcome<LongRunLayer> shown = m_longRun.map;
    m_longRun = parts;
    // A map that was kept may have its fractions already.
    if (shown && !parts.isFinal)
        m_longRun.map = shown;
    publish();
}

void FrameRunner::receiveLayers(const Layers& layers)
{
    m_layers = layers;
    const Frame frame = assembleFrame(layers, m_exact, m_longRun);
    // Once the exact walk has begun, it has a checkpoint within a few moves.
    const int exactMovesToMake = m_exact ? 8 : frame.move() + 1;
    const std::int64_t work = static_cast<std::int64_t>(frame.region.squares()) * exactMovesToMake;
    const bool isWhole = !frame.exact.isPending() && frame.longRun.isFinal;
    milliseconds wait = !isWhole && work <= littleWork ? m_timing.grace : milliseconds();
    // Without its counts, a picture of paths is empty.
    if (frame.tally() == Tally::Paths && frame.exact.isPending())
        wait = m_timing.slice;
    if (wait == milliseconds())
        publish();
    else if (!m_grace.isActive())
        m_grace.start(wait);
}

void FrameRunner::receiveExact(const Outcome<ExactReply>& reply)
{
    m_exact = reply;
    if (m_layers && !assembleFrame(*m_layers, m_exact, m_longRun).exact.isPending())
        publish();
}

void FrameRunner::publish()
{
    m_grace.stop();
    if (m_layers)
        emit frameReady(assembleFrame(*m_layers, m_exact, m_longRun, m_curve));
}

} // namespace knightfall
