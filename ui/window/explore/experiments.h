#pragma once

#include "core/frames/outcome.h"
#include "ui/window/state/worker.h"

#include <knightfall/simulation.h>

#include <QVariantAnimation>

namespace knightfall {

class ScenarioDocument;
struct Picture;

/// What is worked out only when asked for: a simulation, and one random walk. A change of the scenario
/// discards both.
class Experiments : public QObject {
    Q_OBJECT

public:
    explicit Experiments(const ScenarioDocument& document);

    /// Whether `simulate()` has been called for the present scenario.
    [[nodiscard]] bool hasSimulation() const { return m_hasSimulation; }
    /// Pending until a simulation has been asked for, and has ended.
    [[nodiscard]] const Outcome<Simulation>& simulation() const { return m_simulation; }
    /// The finished simulation if `picture` shows its scenario, and otherwise null. Just after an edit, a
    /// quick simulation can be here before the picture that it belongs to.
    [[nodiscard]] const Simulation* simulationFor(const Picture& picture) const;
    /// How far a pending simulation has got, in words; empty at first.
    [[nodiscard]] const QString& simulationProgress() const { return m_simulationProgress; }
    [[nodiscard]] int walks() const { return m_walks; }
    void setWalks(int walks) { m_walks = walks; }
    /// Runs `walks()` walks from a fresh seed.
    void simulate();
    /// Sets the question that simulations answer. An existing simulation runs again from the same seed.
    void setQuestion(const Question& question);

    /// The squares of the one random walk; empty if none is on the board.
    [[nodiscard]] const std::vector<Square>& droppedPath() const { return m_path; }
    /// How many moves of the one random walk have been shown so far.
    [[nodiscard]] double droppedMoves() const { return m_dropAnimation.currentValue().toDouble(); }
    /// Starts a new random walk. Without `motion` it is shown whole at once.
    void drop(bool motion);

    /// Removes the one random walk and the simulation.
    void clearRandomWalks();

    /// Whether a walk is being watched, or a simulation has been asked for.
    [[nodiscard]] bool hasRandomWalks() const { return !m_path.empty() || m_hasSimulation; }

signals:
    void simulationChanged();
    void simulationProgressed();
    /// The piece of the one random walk has moved a little, or is gone.
    void dropMoved();
    /// The user has asked for a random walk or a simulation.
    void randomWalksRequested();

private:
    void startSimulation();
    void setSimulation(const Outcome<Simulation>& outcome);

    const ScenarioDocument& m_document;
    bool m_hasSimulation = false;
    Outcome<Simulation> m_simulation;
    QString m_simulationProgress;
    int m_walks = 1000;
    Question m_question;
    /// The number of walks and the seed of the latest simulation.
    int m_simulatedWalks = 0;
    std::uint64_t m_seed = 0;
    std::vector<Square> m_path;
    QVariantAnimation m_dropAnimation;
    Worker m_simulationWorker;
    Worker m_dropWorker;
};

} // namespace knightfall
