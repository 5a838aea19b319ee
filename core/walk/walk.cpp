#include "core/scenario/extent.h"
#include "core/walk/absorbed_mass.h"
#include "core/walk/drop_limit.h"
#include "core/walk/running_totals.h"

#include <knightfall/walk.h>

namespace knightfall {

struct detail::LayerData {
    std::shared_ptr<const StepPlan> plan;
    int move = 0;
    Field onBoard;
    RunningTotals running;
    AbsorbedMass absorbed;
    /// What the sinks of the field's phase took in this move, in the units of its cells.
    std::vector<Real> arrived;
};

Layer::Layer(std::shared_ptr<const detail::LayerData> data) : m_data(std::move(data)) {}

int Layer::move() const
{
    return m_data->move;
}

const Totals& Layer::totals() const
{
    return m_data->running.totals();
}

const Field& Layer::onBoard() const
{
    return m_data->onBoard;
}

Real Layer::taken(Square square) const
{
    const auto sink = m_data->plan->sinkOf(square);
    return sink ? m_data->absorbed.at(m_data->plan->layout.phase(square), *sink) : Real();
}

Real Layer::takenThisMove(Square square) const
{
    const detail::FieldData& field = detail::FieldData::of(m_data->onBoard);
    const auto sink = m_data->plan->sinkOf(square);
    if (!sink || field.layout.phase(square) != field.phase)
        return {};
    return m_data->arrived[*sink].timesTwoTo(field.exponent);
}

Real Layer::peakLost() const
{
    return m_data->absorbed.peak(*m_data->plan, Fate::Lost);
}

Real Layer::peakReached() const
{
    return m_data->absorbed.peak(*m_data->plan, Fate::Reached);
}

std::size_t Layer::bytes() const
{
    return sizeof(detail::LayerData) + m_data->onBoard.bytes() + m_data->absorbed.bytes() +
           m_data->arrived.size() * sizeof(Real);
}

struct Walk::State {
    State(const Scenario& walked, int threads)
        : scenario(walked), region(layerRegion(walked)), stepper(walked, region, Direction::Forward, threads)
    {
    }

    Scenario scenario;
    Region region;
    Stepper stepper;
    RunningTotals running{};
    AbsorbedMass absorbed{*stepper.plan()};
    DropLimit dropLimit{scenario, *stepper.plan()->rules};
    Stepper::MayDrop mayDrop{};
};

Walk::Walk(const Scenario& scenario, int threads, TinySquares tinySquares)
{
    validate(scenario);
    m_state = std::make_unique<State>(scenario, threads);
    if (tinySquares == TinySquares::MayVanish)
        m_state->mayDrop = [&state = *m_state](Real floor) {
            return state.dropLimit.allows(floor, state.running.totals());
        };
}

Walk::Walk(Walk&& other) noexcept = default;
Walk& Walk::operator=(Walk&& other) noexcept = default;
Walk::~Walk() = default;

int Walk::move() const
{
    return m_state->stepper.move();
}

const Totals& Walk::totals() const
{
    return m_state->running.totals();
}

Real Walk::at(Square square) const
{
    return m_state->region.nearestTo(square) == square ? m_state->stepper.at(square) : Real();
}

Layer Walk::layer() const
{
    const Stepper& stepper = m_state->stepper;
    return Layer(std::make_shared<detail::LayerData>(
        detail::LayerData{.plan = stepper.plan(),
                          .move = move(),
                          .onBoard = Field(std::make_shared<detail::FieldData>(stepper.snapshot())),
                          .running = m_state->running,
                          .absorbed = m_state->absorbed,
                          .arrived = stepper.arrived()}));
}

bool Walk::step()
{
    Stepper& stepper = m_state->stepper;
    if (stepper.move() >= m_state->scenario.moves)
        return false;
    stepper.step(m_state->mayDrop);
    m_state->running.enter(stepper.ended(Fate::Lost), stepper.ended(Fate::Reached),
                           [&] { return stepper.sum(); });
    m_state->absorbed.add(stepper);
    return true;
}

void Walk::resume(const Layer& layer)
{
    const detail::LayerData& data = *layer.m_data;
    m_state->stepper.restore(detail::FieldData::of(data.onBoard), data.move, data.arrived);
    m_state->running = data.running;
    m_state->absorbed = data.absorbed;
}

Totals solve(const Scenario& scenario, const Progress& progress)
{
    Walk walk(scenario);
    while (walk.step()) {
        if (progress && walk.move() % 16 == 0)
            progress(static_cast<double>(walk.move()) / scenario.moves);
    }
    return walk.totals();
}

} // namespace knightfall
