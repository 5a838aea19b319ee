#include "ui/window/model/walk_runner.h"

#include "ui/render/frame/exact_figures.h"
#include "ui/render/frame/frame_source.h"

#include <knightfall/long_run.h>

namespace knightfall {
namespace {

using namespace std::chrono_literals;

/// A walk that is surveyed within this time has its final scales from its first frame on.
constexpr auto firstLook = 4ms;
/// How often long work shows how far it has got.
constexpr auto slice = 100ms;
/// After little work the exact figures are a moment behind the layer, and one painting is calmer than two.
constexpr auto exactGrace = 2ms;
constexpr std::int64_t smallWork = 10'000;

enum class Yield { ToNothing, ToNewerJobs };

FrameSource::GoOn goOnFor(const Worker::Task& task, std::chrono::milliseconds time, Yield yield)
{
    return [&task, yield, end = std::chrono::steady_clock::now() + time] {
        task.check();
        return !(yield == Yield::ToNewerJobs && task.superseded()) && std::chrono::steady_clock::now() < end;
    };
}

} // namespace

template <typename Source>
Source& WalkRunner::Kept<Source>::of(const std::shared_ptr<const Scenario>& wanted)
{
    if (scenario != wanted || !source) {
        // The old one goes first, so that both are never in memory together.
        source.reset();
        source = std::make_unique<Source>(*wanted);
        scenario = wanted;
    }
    return *source;
}

WalkRunner::WalkRunner(QObject* parent) : QObject(parent)
{
    m_grace.setSingleShot(true);
    m_grace.setTimerType(Qt::PreciseTimer);
    connect(&m_grace, &QTimer::timeout, this, &WalkRunner::publish);
    connect(&m_layerWorker, &Worker::failed, this, &WalkRunner::failed);
    connect(&m_exactWorker, &Worker::failed, this, &WalkRunner::failed);
    connect(&m_lifetimeWorker, &Worker::failed, this, [this](const QString& message) {
        m_lifetimeProblem = message;
        publish();
    });
}

WalkRunner::~WalkRunner() = default;

void WalkRunner::request(const std::shared_ptr<const Scenario>& scenario, int move, Map map)
{
    if (scenario != m_scenario) {
        forget(*scenario);
        m_scenario = scenario;
    }
    requestLayers(move, map);
    requestExact(move);
    if (map == Map::Lifetime && !m_lifetimesAsked)
        requestLifetimes();
}

void WalkRunner::forget(const Scenario& next)
{
    m_layerWorker.cancel();
    m_exactWorker.cancel();
    m_frame.reset();
    m_exact.reset();
    m_lastExactMove.reset();

    // Lifetimes depend on neither the start nor the number of moves.
    const auto rules = [](const Scenario& s) { return std::tie(s.board, s.piece, s.edge, s.holes, s.goals); };
    if (m_scenario && rules(*m_scenario) == rules(next))
        return;
    m_lifetimeWorker.cancel();
    m_lifetimes.reset();
    m_lifetimesAsked = false;
    m_lifetimeProblem.clear();
}

void WalkRunner::requestLayers(int move, Map map)
{
    m_layerWorker.follow([this, scenario = m_scenario, move, map](const Worker::Task& task) {
        FrameSource& source = m_keptFrames.of(scenario);
        if (source.surveyed() == 0)
            source.survey(goOnFor(task, firstLook, Yield::ToNothing));

        // A replay does not yield to newer requests, or a fast drag would never see a picture.
        const auto show = [&] {
            const Frame frame = source.frame(move, map, goOnFor(task, slice, Yield::ToNothing));
            task.post([this, frame] { receive(frame); });
            return frame.move() == move;
        };
        for (bool shown = show(); !task.superseded(); shown = show()) {
            if (shown && source.surveyed() == scenario->moves)
                break;
            if (shown && !source.survey(goOnFor(task, slice, Yield::ToNewerJobs)) && task.superseded())
                return;
        }
        source.prepare(goOnFor(task, 1min, Yield::ToNewerJobs));
    });
}

void WalkRunner::requestExact(int move)
{
    if (move > m_lastExactMove.value_or(move))
        return;
    m_exactWorker.follow([this, scenario = m_scenario, move](const Worker::Task& task) {
        ExactSource& source = m_keptExact.of(scenario);
        const int last = source.lastMove();
        const auto figures =
            move <= last ? source.figures(move, [&task] { return !task.superseded(); }) : nullptr;
        task.post([this, last, figures] {
            const bool news = !std::exchange(m_lastExactMove, last).has_value();
            m_exact = figures ? figures : m_exact;
            if (m_frame && (figures ? figures->layer.move() == m_frame->move() : news))
                publish();
        });
    });
}

void WalkRunner::requestLifetimes()
{
    m_lifetimesAsked = true;
    m_lifetimeWorker.replace([this, scenario = m_scenario](const Worker::Task& task) {
        task.post([this, field = lifetimes(*scenario, [&task](double) { task.check(); })] {
            m_lifetimes = field;
            publish();
        });
    });
}

void WalkRunner::receive(const Frame& frame)
{
    m_frame = frame;
    const bool exactDue = frame.move() <= m_lastExactMove.value_or(frame.move()) &&
                          (!m_exact || m_exact->layer.move() != frame.move());
    const bool lifetimesDue = frame.map == Map::Lifetime && !m_lifetimes;
    // Once the exact walk has begun, it has a checkpoint within a few moves.
    const std::int64_t work = frame.board().squares() * (m_exact ? 8 : frame.move() + 1);
    if ((!exactDue && !lifetimesDue) || work > smallWork)
        publish();
    else if (!m_grace.isActive())
        m_grace.start(exactGrace);
}

void WalkRunner::publish()
{
    m_grace.stop();
    if (!m_frame)
        return;
    Frame frame = *m_frame;
    if (m_exact && m_exact->layer.move() == frame.move())
        frame.exact = m_exact;
    if (frame.map == Map::Lifetime)
        frame.field = m_lifetimes;
    emit frameReady(frame);
}

} // namespace knightfall
