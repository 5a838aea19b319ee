#pragma once

#include "ui/render/frame/frame.h"
#include "ui/window/model/worker.h"

#include <QTimer>

namespace knightfall {

class ExactSource;
class FrameSource;

/// Turns requests for a move into frames, off the GUI thread.
///
/// Layers, exact numbers and lifetimes each have a worker, so that neither of the slow two holds up the
/// heatmap: a frame is published as soon as its layer is there, and again as the rest arrives.
class WalkRunner : public QObject {
    Q_OBJECT

public:
    explicit WalkRunner(QObject* parent = nullptr);
    ~WalkRunner() override;

    /// Asks for a frame. A scenario other than the last cancels all that was being done for that one.
    void request(const std::shared_ptr<const Scenario>& scenario, int move, Map map);

    /// The last move that will get exact figures, once that is known.
    [[nodiscard]] std::optional<int> lastExactMove() const { return m_lastExactMove; }
    /// Why there are no lifetimes for the requested scenario, if there will be none.
    [[nodiscard]] const QString& lifetimeProblem() const { return m_lifetimeProblem; }

signals:
    /// Of the requested scenario. On the way to a distant move, frames of other moves come first.
    void frameReady(const knightfall::Frame& frame);
    void failed(const QString& message);

private:
    /// What a worker keeps between its jobs. Only that worker's thread touches it.
    template <typename Source>
    struct Kept {
        std::shared_ptr<const Scenario> scenario;
        std::unique_ptr<Source> source;

        Source& of(const std::shared_ptr<const Scenario>& wanted);
    };

    void forget(const Scenario& next);
    void requestLayers(int move, Map map);
    void requestExact(int move);
    void requestLifetimes();
    void receive(const Frame& frame);
    void publish();

    std::shared_ptr<const Scenario> m_scenario;
    std::optional<Frame> m_frame;
    std::shared_ptr<const ExactFigures> m_exact;
    std::optional<int> m_lastExactMove;
    std::optional<Field> m_lifetimes;
    bool m_lifetimesAsked = false;
    QString m_lifetimeProblem;
    QTimer m_grace;

    Kept<FrameSource> m_keptFrames;
    Kept<ExactSource> m_keptExact;
    // Last, so that their threads have ended before anything that they use is destroyed.
    Worker m_layerWorker{Worker::Priority::Normal};
    Worker m_exactWorker;
    Worker m_lifetimeWorker;
};

} // namespace knightfall
