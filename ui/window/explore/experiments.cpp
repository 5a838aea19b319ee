#include "ui/window/explore/experiments.h"

#include "ui/picture/picture.h"
#include "ui/text/progress_text.h"
#include "ui/window/state/scenario_document.h"

#include <QRandomGenerator>

#include <utility>

namespace knightfall {

Experiments::Experiments(const ScenarioDocument& document) : m_document(document)
{
    connect(&document, &ScenarioDocument::scenarioChanged, this, &Experiments::clearRandomWalks);
    connect(&m_simulationWorker, &Worker::failed, this, [this](const QString& message) {
        setSimulation(Outcome<Simulation>::absent(message.toStdString()));
    });
    connect(&m_dropAnimation, &QVariantAnimation::valueChanged, this, &Experiments::dropMoved);
}

const Simulation* Experiments::simulationFor(const Picture& picture) const
{
    return m_simulation && picture.frame.scenario == m_document.sharedScenario() ? &*m_simulation : nullptr;
}

void Experiments::simulate()
{
    m_hasSimulation = true;
    m_simulatedWalks = m_walks;
    // The seed is short enough to type again after --seed.
    m_seed = static_cast<std::uint64_t>(QRandomGenerator::global()->bounded(1'000'000));
    startSimulation();
    emit randomWalksRequested();
}

void Experiments::setQuestion(const Question& question)
{
    if (std::exchange(m_question, question) != question && m_hasSimulation)
        startSimulation();
}

void Experiments::startSimulation()
{
    m_simulationWorker.replace([this, scenario = m_document.sharedScenario(), question = m_question,
                                walks = m_simulatedWalks, seed = m_seed](const Worker::Task& task) {
        const Progress progress = task.reporting([this](double done, std::chrono::milliseconds elapsed) {
            m_simulationProgress = progressText(done, elapsed);
            emit simulationProgressed();
        });
        task.post([this, result = knightfall::simulate(*scenario, walks, seed, progress, question)] {
            setSimulation(result);
        });
    });
    setSimulation({});
}

void Experiments::drop(bool motion)
{
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    m_dropWorker.replace(
        [this, scenario = m_document.sharedScenario(), seed, motion](const Worker::Task& task) {
            task.post([this, path = randomWalk(*scenario, seed), motion] {
                const auto moves = static_cast<double>(path.size() - 1);
                m_path = path;
                m_dropAnimation.stop();
                m_dropAnimation.setKeyValues({{0, motion ? 0.0 : moves}, {1, moves}});
                m_dropAnimation.setDuration(motion ? qRound(std::min(moves * 420, 12000.0)) : 0);
                m_dropAnimation.start();
                emit dropMoved();
            });
        });
    emit randomWalksRequested();
}

void Experiments::clearRandomWalks()
{
    m_simulationWorker.cancel();
    m_dropWorker.cancel();
    m_dropAnimation.stop();
    if (!std::exchange(m_path, {}).empty())
        emit dropMoved();
    if (std::exchange(m_hasSimulation, false))
        setSimulation({});
}

void Experiments::setSimulation(const Outcome<Simulation>& outcome)
{
    m_simulation = outcome;
    m_simulationProgress.clear();
    emit simulationChanged();
}

} // namespace knightfall
