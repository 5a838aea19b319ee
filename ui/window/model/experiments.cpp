#include "ui/window/model/experiments.h"

#include "ui/window/model/walk_model.h"

#include <QRandomGenerator>

#include <utility>

namespace knightfall {

Experiments::Experiments(WalkModel& model, QObject* parent) : QObject(parent), m_model(model)
{
    connect(&model, &WalkModel::scenarioChanged, this, [this] {
        m_longRunWorker.cancel();
        m_longRun = {};
        clearChance();
    });
    connect(&m_longRunWorker, &Worker::failed, this, [this](const QString& message) {
        m_longRun.problem = message;
        emit changed();
    });
    connect(&m_simulationWorker, &Worker::failed, this, [this](const QString& message) {
        m_simulation.problem = message;
        emit changed();
    });
    connect(&m_drop, &QVariantAnimation::valueChanged, this, &Experiments::dropMoved);
}

void Experiments::requestLongRun()
{
    if (std::exchange(m_longRun.asked, true))
        return;
    m_longRunWorker.replace([this, scenario = m_model.scenario()](const Worker::Task& task) {
        task.post([this, result = knightfall::longRun(scenario, task.untilCancelled())] {
            m_longRun.value = result;
            emit changed();
        });
    });
}

void Experiments::simulate()
{
    // Short enough to type again after --seed.
    const auto seed = static_cast<std::uint64_t>(QRandomGenerator::global()->bounded(1'000'000));
    m_simulation = {true};
    m_simulationWorker.replace(
        [this, scenario = m_model.scenario(), walks = m_walks, seed](const Worker::Task& task) {
            task.post([this, result = knightfall::simulate(scenario, walks, seed, task.untilCancelled())] {
                m_simulation.value = result;
                emit changed();
            });
        });
    emit chanceStarted();
    emit changed();
}

void Experiments::drop(bool motion)
{
    const std::uint64_t seed = QRandomGenerator::global()->generate64();
    m_dropWorker.replace([this, scenario = m_model.scenario(), seed, motion](const Worker::Task& task) {
        task.post([this, path = randomWalk(scenario, seed), motion] {
            const auto moves = static_cast<double>(path.size() - 1);
            m_path = path;
            m_drop.stop();
            m_drop.setKeyValues({{0, motion ? 0.0 : moves}, {1, moves}});
            m_drop.setDuration(motion ? qRound(std::min(moves * 420, 12000.0)) : 0);
            m_drop.start();
            emit dropMoved();
        });
    });
    emit chanceStarted();
}

void Experiments::clearChance()
{
    m_simulationWorker.cancel();
    m_dropWorker.cancel();
    m_simulation = {};
    m_drop.stop();
    m_path.clear();
    emit dropMoved();
    emit changed();
}

} // namespace knightfall
