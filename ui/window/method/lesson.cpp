#include "ui/window/method/lesson.h"

#include "core/cases/classic.h"
#include "ui/window/state/pages.h"
#include "ui/window/state/scenario_document.h"

namespace knightfall {
namespace {

constexpr Case smallestCase{1, 0, {}};

} // namespace

Lesson::Lesson(const ScenarioDocument& document, const Pages& pages)
    : m_document(document), m_pages(pages), m_tables{std::make_shared<TableTrace>(smallestCase)},
      m_calls{std::make_shared<CallTree>(smallestCase, Memo::On)},
      m_otherTree(std::make_shared<CallTree>(smallestCase, Memo::Off))
{
    m_timer.setInterval(1000 / m_speed);
    connect(&document, &ScenarioDocument::scenarioChanged, this, &Lesson::followDocument);
    connect(&pages, &Pages::changed, this, &Lesson::followDocument);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        advance(Direction::On);
        if (stepNumber() == lastStep())
            pause();
    });
}

void Lesson::followDocument()
{
    pause();
    const std::optional<Case> shown =
        m_pages.current() == Page::Method ? asClassic(m_document.scenario()) : std::nullopt;
    if (!shown || *shown == m_tables.trace->problem())
        return;
    m_tables = {std::make_shared<TableTrace>(*shown)};
    growTrees();
    if (m_practising)
        step(Direction::On);
    emit changed();
}

void Lesson::growTrees()
{
    const Case& problem = m_tables.trace->problem();
    if (m_algorithm != Algorithm::TopDown || m_calls.tree->problem() == problem)
        return;
    m_calls = {std::make_shared<CallTree>(problem, m_calls.tree->memo())};
    m_otherTree = std::make_shared<CallTree>(problem, m_otherTree->memo());
}

LessonScene Lesson::scene() const
{
    return m_algorithm == Algorithm::BottomUp ? LessonScene(m_tables) : LessonScene(m_calls);
}

std::vector<LessonScene> Lesson::scenesFromHere(int most) const
{
    std::vector<LessonScene> scenes{scene()};
    if (auto* first = std::get_if<TableScene>(&scenes.front())) {
        first->withheld = first->isHidden();
        first->exercise = first->withheld ? std::optional(Exercise()) : std::nullopt;
    }
    for (mpz_class number = stepNumber() + 1; number <= lastStep() && std::ssize(scenes) < most; ++number) {
        if (m_algorithm == Algorithm::TopDown) {
            scenes.emplace_back(CallScene{m_calls.tree, m_calls.tree->step(number)});
        } else {
            const int step = withoutZeros(static_cast<int>(number.get_si()), Direction::On);
            scenes.emplace_back(TableScene{m_tables.trace, step});
            number = step;
        }
    }
    return scenes;
}

void Lesson::setLanguage(Language language)
{
    m_language = language;
    emit changed();
}

mpz_class Lesson::allCalls(Memo memo) const
{
    const CallTree& tree = m_calls.tree->memo() == memo ? *m_calls.tree : *m_otherTree;
    return tree.callsUnder(tree.root());
}

mpz_class Lesson::stepNumber() const
{
    return m_algorithm == Algorithm::BottomUp ? m_tables.stepNumber : m_calls.tree->numberOf(m_calls.step);
}

mpz_class Lesson::lastStep() const
{
    return m_algorithm == Algorithm::BottomUp ? m_tables.trace->lastStep() : m_calls.tree->lastStep();
}

void Lesson::setAlgorithm(Algorithm algorithm)
{
    m_timer.stop();
    m_algorithm = algorithm;
    if (algorithm == Algorithm::TopDown && m_practising) {
        m_pausedPractice = m_tables;
        m_practising = false;
        m_tables.exercise.reset();
    } else if (algorithm == Algorithm::BottomUp && m_pausedPractice) {
        m_practising = true;
        if (m_pausedPractice->trace == m_tables.trace)
            m_tables = *m_pausedPractice;
        else
            advance(Direction::On);
        m_pausedPractice.reset();
    }
    growTrees();
    emit changed();
}

void Lesson::setMemo(Memo memo)
{
    if (m_calls.tree->memo() == memo)
        return;
    std::swap(m_calls.tree, m_otherTree);
    CallStep kept;
    Call call = m_calls.tree->root();
    for (const int jump : m_calls.step.jumps) {
        if (call.kind != Call::Kind::Opened)
            break;
        call = m_calls.tree->child(call, jump);
        kept.jumps.push_back(jump);
    }
    kept.returning = m_calls.step.returning && call.kind == Call::Kind::Opened;
    m_calls.step = kept;
    emit changed();
}

void Lesson::showWhyMemoNeedsMoves()
{
    setAlgorithm(Algorithm::TopDown);
    setMemo(Memo::On);
    const CallTree& tree = *m_calls.tree;
    std::set<Square> opened;
    for (mpz_class number = 0; number <= tree.lastStep(); ++number) {
        const CallStep step = tree.step(number);
        const Call call = tree.stack(step).back();
        if (call.kind == Call::Kind::Opened && !step.returning && !opened.insert(call.square).second) {
            seek(number);
            return;
        }
    }
}

void Lesson::setSkipsZeros(bool skips)
{
    m_skipsZeros = skips;
    emit changed();
}

void Lesson::setPractising(bool practising)
{
    m_pausedPractice.reset();
    if (std::exchange(m_practising, practising) == practising)
        return;
    const int next = withoutZeros(m_tables.stepNumber + 1, Direction::On);
    if (practising)
        seek(next < m_tables.trace->lastStep() ? next : withoutZeros(1, Direction::On));
    else
        seek(m_tables.stepNumber);
}

void Lesson::setSpeed(int stepsPerSecond)
{
    m_speed = stepsPerSecond;
    m_timer.setInterval(1000 / m_speed);
}

void Lesson::goTo(const mpz_class& number)
{
    if (m_algorithm == Algorithm::TopDown) {
        m_calls.step = m_calls.tree->step(number);
    } else {
        m_tables.stepNumber = static_cast<int>(std::clamp(number, mpz_class(), lastStep()).get_si());
        const bool hides = m_practising && m_tables.step().kind == TableStep::Kind::Fill;
        m_tables.exercise = hides ? std::optional(Exercise()) : std::nullopt;
    }
    emit changed();
}

int Lesson::withoutZeros(int number, Direction direction) const
{
    while (m_skipsZeros && m_tables.trace->writesZero(number))
        number += static_cast<int>(direction);
    return number;
}

void Lesson::advance(Direction direction)
{
    const mpz_class next = stepNumber() + static_cast<int>(direction);
    goTo(m_algorithm == Algorithm::BottomUp ? withoutZeros(static_cast<int>(next.get_si()), direction)
                                            : next);
}

void Lesson::seek(const mpz_class& number)
{
    m_timer.stop();
    goTo(number);
}

void Lesson::step(Direction direction)
{
    m_timer.stop();
    advance(direction);
}

void Lesson::stepFar(Direction direction)
{
    const bool forwards = direction == Direction::On;
    if (m_algorithm == Algorithm::BottomUp) {
        // A move ends on its last square, where its table is whole.
        const int side = m_tables.trace->problem().side;
        const int squares = side * side;
        int end = forwards ? (m_tables.stepNumber / squares + 1) * squares
                           : (m_tables.stepNumber - 1) / squares * squares;
        if (m_practising)
            end = withoutZeros(forwards ? m_tables.step().move * squares + 1 : std::max(end - squares, 0) + 1,
                               Direction::On);
        seek(end);
        return;
    }
    CallStep target = m_calls.step;
    const bool isInside =
        m_calls.tree->stack(target).back().kind == Call::Kind::Opened && target.returning != forwards;
    if (!isInside && !target.jumps.empty())
        target.jumps.pop_back();
    target.returning = forwards;
    seek(m_calls.tree->numberOf(target));
}

void Lesson::togglePlaying()
{
    if (isPlaying()) {
        pause();
        return;
    }
    m_practising = false;
    m_timer.start();
    if (stepNumber() == lastStep())
        goTo(0);
    else
        advance(Direction::On);
}

void Lesson::pause()
{
    if (!isPlaying())
        return;
    m_timer.stop();
    emit changed();
}

void Lesson::togglePick(Square square)
{
    if (!m_tables.exercise || m_tables.exercise->marking)
        return;
    if (m_tables.exercise->picks.erase(square) == 0)
        m_tables.exercise->picks.insert(square);
    emit changed();
}

void Lesson::answer(const TypedNumber& number)
{
    if (!m_tables.exercise || m_tables.exercise->marking)
        return;
    m_tables.exercise->marking = mark(*m_tables.trace, m_tables.step(), m_tables.exercise->picks, number);
    emit changed();
}

} // namespace knightfall
