#pragma once

#include "core/frames/frame.h"
#include "ui/window/state/worker.h"

#include <QTimer>

namespace knightfall {

/// Turns requests into frames, off the GUI thread.
///
/// Layers, exact numbers, the long run and a curve each have a worker, so that none of the slow ones holds up
/// the heatmap: a frame is published as soon as its layers are there, and again as the rest arrives.
class FrameRunner : public QObject {
    Q_OBJECT

public:
    struct Timing {
        /// A walk that is surveyed within this time has its final scales from its first frame on.
        std::chrono::milliseconds firstLook;
        /// How often long work shows how far it has got.
        std::chrono::milliseconds slice;
        /// How long the layers of a small walk wait for its other parts, so that it is painted only once.
        std::chrono::milliseconds grace;
    };
    static constexpr Timing usualTiming{std::chrono::milliseconds(4), std::chrono::milliseconds(100),
                                        std::chrono::milliseconds(2)};

    explicit FrameRunner(Timing timing = usualTiming);

    /// A new scenario cancels the work for the one before.
    void request(const SharedScenario& scenario, const Request& request);

signals:
    /// `frame` is of the requested scenario. On the way to a distant move, frames of other moves come first.
    void frameReady(const knightfall::Frame& frame);
    /// There will be no frame. A part that fails is reported in the frame instead.
    void failed(const QString& message);

private:
    void requestLayers(const Request& request);
    void requestExact(const Request& request);
    void requestLongRun(const LongRunNeeds& needs, const SharedScenario& before);
    void requestCurve(const Request& request, const SharedScenario& before);
    void receiveCurve(const Outcome<SharedCurve>& curve);
    void receiveLongRun(const LongRunParts& parts);
    void receiveLayers(const Layers& layers);
    void receiveExact(const Outcome<ExactReply>& reply);
    void publish();

    const Timing m_timing;
    SharedScenario m_scenario;
    std::optional<Layers> m_layers;
    Outcome<ExactReply> m_exact;
    ExactNeeds m_exactNeeds;
    LongRunParts m_longRun;
    std::optional<CurveNeeds> m_curveNeeds;
    int m_curveMoves = 0;
    Outcome<SharedCurve> m_curve;
    /// Numbers the requests for the long run. An older job may be left to finish, and its result is then
    /// dropped.
    int m_longRunRequests = 0;
    /// Runs while a frame waits a moment for its other parts.
    QTimer m_grace;

    /// What each worker keeps between its jobs. Only that worker's thread touches it.
    std::unique_ptr<LayerMaker> m_layerMaker;
    std::unique_ptr<ExactMaker> m_exactMaker;
    LongRunCache m_longRunCache;
    // The workers come last, so that their threads end before anything that they use is destroyed.
    Worker m_layerWorker{Worker::Priority::Normal};
    Worker m_exactWorker;
    Worker m_longRunWorker;
    Worker m_curveWorker;
};

} // namespace knightfall
