#pragma once

#include "ui/window/model/worker.h"

#include <knightfall/long_run.h>
#include <knightfall/simulation.h>

#include <QVariantAnimation>

namespace knightfall {

class WalkModel;

/// What is worked out only when asked for: the long run, a simulation, and one random walk.
/// An edit of the scenario discards all three.
class Experiments : public QObject {
    Q_OBJECT

public:
    /// The state of a background job. With neither a value nor a problem, it has not finished.
    template <typename Value>
    struct JobState {
        bool asked = false;
        std::optional<Value> value{};
        QString problem{};
    };

    explicit Experiments(WalkModel& model, QObject* parent = nullptr);

    [[nodiscard]] const JobState<LongRun>& longRun() const { return m_longRun; }
    /// Does nothing if it has been asked for already.
    void requestLongRun();

    [[nodiscard]] const JobState<Simulation>& simulation() const { return m_simulation; }
    [[nodiscard]] int walks() const { return m_walks; }
    void setWalks(int walks) { m_walks = walks; }
    /// Runs `walks()` walks from a fresh seed.
    void simulate();

    /// The squares of the dropped piece's whole walk; empty if none is on the board.
    [[nodiscard]] const std::vector<Square>& droppedPath() const { return m_path; }
    /// How many of its moves have been shown so far.
    [[nodiscard]] double droppedMoves() const { return m_drop.currentValue().toDouble(); }
    /// Starts a new random walk. Without `motion` it is shown whole at once.
    void drop(bool motion);

    /// Removes the dropped piece and the simulation.
    void clearChance();

signals:
    void changed();
    /// The dropped piece has moved a little.
    void dropMoved();
    void chanceStarted();

private:
    WalkModel& m_model;
    JobState<LongRun> m_longRun;
    JobState<Simulation> m_simulation;
    int m_walks = 1000;
    std::vector<Square> m_path;
    QVariantAnimation m_drop;
    Worker m_longRunWorker;
    Worker m_simulationWorker;
    Worker m_dropWorker;
};

} // namespace knightfall
