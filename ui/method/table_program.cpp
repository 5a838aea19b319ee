#include "ui/method/table_program.h"

#include "ui/method/lesson_words.h"
#include "ui/method/practice_words.h"
#include "ui/method/table_words.h"

namespace knightfall {
Program::Outline TableProgram::outline() const
{
    return {.name = nameOf(m_state.trace->form()),
            .idea = ideaOf(m_state.trace->form(), problem()),
            .farOn = tr("Finish the &Move"),
            .farBack = tr("&Back a Move"),
            .panelWidth = 292,
            .listingShare = 0.3,
            .sentenceShare = 0.27};
}

std::vector<Program::Switch> TableProgram::switches()
{
    return {{tr("Skip zeros"), tr("Pass over the squares that have nothing"), m_skipsZeros,
             [this](bool on) { m_skipsZeros = on; }},
            {tr("Practice"), tr("Answer a question about each step"), m_isPractising,
             [this](bool on) { setPractising(on); }}};
}

void TableProgram::run(const Case& problem)
{
    m_state = {std::make_shared<TableTrace>(problem, m_state.trace->form())};
    if (m_isPractising)
        goTo(nearStep(Direction::On));
}

void TableProgram::goTo(const mpz_class& number)
{
    m_state.stepNumber = static_cast<int>(std::clamp(number, mpz_class(), lastStep()).get_si());
    const bool hides = m_isPractising && m_state.step().kind == TableStep::Kind::Fill;
    m_state.exercise =
        hides ? std::optional(Exercise{quizFor(m_state.trace->form(), m_asked)}) : std::nullopt;
}

int TableProgram::firstWorthShowing(int number, Direction direction) const
{
    const auto isPassedOver = [this](int step) {
        const bool hasNoQuestion = m_state.trace->step(step).kind == TableStep::Kind::Swap;
        return (m_skipsZeros && m_state.trace->writesZero(step)) || (m_isPractising && hasNoQuestion);
    };
    while (isPassedOver(number))
        number += static_cast<int>(direction);
    return number;
}

mpz_class TableProgram::nearStep(Direction direction) const
{
    return firstWorthShowing(m_state.stepNumber + static_cast<int>(direction), direction);
}

mpz_class TableProgram::farStep(Direction direction) const
{
    // A move ends with the swap of its tables. Practice goes to a move's first square instead.
    const int perMove = m_state.trace->stepsPerMove();
    const int nextSwap = (m_state.stepNumber / perMove + 1) * perMove;
    const int lastSwap = (m_state.stepNumber - 1) / perMove * perMove;
    if (!m_isPractising)
        return direction == Direction::On ? nextSwap : lastSwap;
    const int swap =
        direction == Direction::On ? m_state.step().move * perMove : std::max(lastSwap - perMove, 0);
    return firstWorthShowing(swap + 1, Direction::On);
}

void TableProgram::turnTo(const Study& /*study*/)
{
    endPractice();
    goTo(0);
}

QString TableProgram::sentence() const
{
    return stepSentence(m_state);
}

QString TableProgram::position() const
{
    const TableStep step = m_state.step();
    if (step.kind == TableStep::Kind::Swap)
        return tr("Move %1 of %2 is done").arg(step.move).arg(problem().moves);
    if (step.kind != TableStep::Kind::Fill)
        return step.kind == TableStep::Kind::Seed ? tr("Before the first move") : tr("The answer");
    return tr("Move %1 of %2, square %3 of %4")
        .arg(step.move)
        .arg(problem().moves)
        .arg(step.square.row * problem().side + step.square.column + 1)
        .arg(problem().side * problem().side);
}

ListingName TableProgram::listing() const
{
    if (m_state.pushes())
        return {"push"};
    return {m_state.trace->form() == Form::Pull ? "pull" : "backward"};
}

std::map<QString, QColor> TableProgram::litRoles(const Colors& colors) const
{
    const TableStep step = m_state.step();
    if (step.kind == TableStep::Kind::Answer)
        return {{"answer", readColor(colors)}};
    if (step.kind != TableStep::Kind::Fill)
        return {{step.kind == TableStep::Kind::Seed ? "seed" : "swap", writtenColor(colors)}};
    const std::size_t falls = m_state.trace->fallsFrom(step.square).size();
    const bool lands = m_state.hidesJumps() || falls < knightJumps.size();
    std::map<QString, QColor> roles;
    if (lands || !m_state.pushes())
        roles["write"] = writtenColor(colors);
    if (lands || m_state.pushes())
        roles["read"] = readColor(colors);
    if (falls > 0 && !m_state.hidesJumps())
        roles["fall"] = fallColor(colors);
    return roles;
}

void TableProgram::paint(QPainter& painter, const ProgramRoom& room, const Style& style) const
{
    paintTables(painter, TableLayout::within(room, problem().side), m_state, style);
}

/// A click on a square goes to the step that visits it. In practice, a click in the earlier table picks the
/// square instead, unless the program pushes.
void TableProgram::click(const ProgramRoom& room, QPointF point)
{
    const TableLayout layout = TableLayout::within(room, problem().side);
    const std::optional<Square> read = layout.before.squareAt(point);
    // A push visits a square in the move after the one that has filled it.
    const int later = m_state.pushes() ? 1 : 0;
    const std::optional<Square> written = layout.after.squareAt(point);
    if (written && m_state.step().kind != TableStep::Kind::Answer) {
        goTo(m_state.trace->stepFilling(m_state.moveOfAfter() + later, *written));
    } else if (read && (!m_state.exercise || m_state.pushes())) {
        goTo(m_state.trace->stepFilling(m_state.moveOfBefore() + later, *read));
    } else if (read && m_state.isHidden()) {
        std::set<Square>& picks = m_state.exercise.value().picks;
        if (picks.erase(*read) == 0)
            picks.insert(*read);
    }
}

std::optional<Program::Task> TableProgram::task() const
{
    if (!m_state.exercise)
        return std::nullopt;
    return Task{.name = quizLabel(m_state, m_state.exercise->quiz),
                .isAnswered = m_state.exercise->isOver,
                .score = m_asked == 0 ? QString() : tr("%1 of %2 right").arg(m_right).arg(m_asked)};
}

void TableProgram::answer(const TypedNumber& number)
{
    if (!m_state.exercise || m_state.exercise->isOver)
        return;
    Exercise& exercise = *m_state.exercise;
    const Marking marking = mark(exercise.quiz, *m_state.trace, m_state.step(), exercise.picks, number);
    const bool isRight = marking.value == Marking::Value::Right;
    exercise.isOver = isRight || exercise.marking.has_value();
    exercise.marking = marking;
    m_asked += exercise.isOver ? 1 : 0;
    m_right += isRight ? 1 : 0;
}

void TableProgram::setPractising(bool practising)
{
    if (std::exchange(m_isPractising, practising) == practising)
        return;
    m_asked = m_right = 0;
    const mpz_class next = nearStep(Direction::On);
    const mpz_class firstQuestion = next < lastStep() ? next : mpz_class(firstWorthShowing(1, Direction::On));
    goTo(practising ? firstQuestion : stepNumber());
}

} // namespace knightfall
