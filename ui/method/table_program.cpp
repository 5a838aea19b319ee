#include "ui/method/table_program.h"

#include "ui/method/practice_words.h"
#include "ui/method/table_words.h"

namespace knightfall {
Program::Outline TableProgram::outline() const
{
    return outlineOf(m_scene.trace->form());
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
    m_scene = {std::make_shared<TableTrace>(problem, m_scene.trace->form())};
    if (m_isPractising)
        goTo(nearStep(Direction::On));
}

void TableProgram::goTo(const mpz_class& number)
{
    m_scene.stepNumber = static_cast<int>(std::clamp(number, mpz_class(), lastStep()).get_si());
    const bool hides = m_isPractising && m_scene.step().kind == TableStep::Kind::Fill;
    m_scene.exercise =
        hides ? std::optional(Exercise{quizFor(m_scene.trace->form(), m_asked)}) : std::nullopt;
}

int TableProgram::withoutZeros(int number, Direction direction) const
{
    while (m_skipsZeros && m_scene.trace->writesZero(number))
        number += static_cast<int>(direction);
    return number;
}

mpz_class TableProgram::nearStep(Direction direction) const
{
    return withoutZeros(m_scene.stepNumber + static_cast<int>(direction), direction);
}

mpz_class TableProgram::farStep(Direction direction) const
{
    // A move ends on its last square, where its table is whole. Practice goes to a move's first square
    // instead.
    const int squares = problem().side * problem().side;
    if (direction == Direction::On)
        return m_isPractising ? withoutZeros(m_scene.step().move * squares + 1, Direction::On)
                              : (m_scene.stepNumber / squares + 1) * squares;
    const int end = (m_scene.stepNumber - 1) / squares * squares;
    return m_isPractising ? withoutZeros(std::max(end - squares, 0) + 1, Direction::On) : end;
}

bool TableProgram::turnTo(const Study& study)
{
    if (study.replay || study.form != m_scene.trace->form())
        return false;
    endPractice();
    // A push has finished a square only at the end of the move.
    goTo(!study.square || problem().moves == 0 ? 0
         : m_scene.pushes()                    ? m_scene.trace->lastStep()
                                               : m_scene.trace->stepFilling(problem().moves, *study.square));
    return true;
}

QString TableProgram::sentence() const
{
    return stepSentence(m_scene);
}

QString TableProgram::position() const
{
    const TableStep step = m_scene.step();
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
    return {m_scene.pushes() ? "push" : m_scene.trace->form() == Form::Pull ? "pull" : "backward"};
}

std::map<QString, QColor> TableProgram::litRoles(const Colors& colors) const
{
    const TableStep step = m_scene.step();
    if (step.kind != TableStep::Kind::Fill)
        return {{step.kind == TableStep::Kind::Seed ? "seed" : "answer", writtenColor(colors)}};
    const std::size_t falls = m_scene.trace->fallsFrom(step.square).size();
    const bool lands = m_scene.hidesJumps() || falls < knightJumps.size();
    std::map<QString, QColor> roles;
    if (lands || !m_scene.pushes())
        roles["write"] = writtenColor(colors);
    if (lands || m_scene.pushes())
        roles["read"] = readColor(colors);
    if (falls > 0 && !m_scene.hidesJumps())
        roles["fall"] = fallColor(colors);
    return roles;
}

void TableProgram::paint(QPainter& painter, const ProgramRoom& room, const Style& style) const
{
    paintTables(painter, TableLayout::within(room, problem().side), m_scene, style);
}

/// A click on a square goes to the step that visits it. In practice, one in the earlier table picks the
/// square.
void TableProgram::click(const ProgramRoom& room, QPointF point)
{
    const TableLayout layout = TableLayout::within(room, problem().side);
    const std::optional<Square> read = layout.before.squareAt(point);
    // A push visits the squares of the earlier table.
    const int leftMove = m_scene.newMove() - (m_scene.pushes() ? 0 : 1);
    if (const auto written = layout.after.squareAt(point))
        goTo(m_scene.trace->stepFilling(leftMove + 1, *written));
    else if (read && (!m_scene.exercise || m_scene.pushes()))
        goTo(m_scene.trace->stepFilling(leftMove, *read));
    else if (read && m_scene.exercise && !m_scene.exercise->isOver &&
             m_scene.exercise->picks.erase(*read) == 0)
        m_scene.exercise->picks.insert(*read);
}

std::optional<Program::Task> TableProgram::task() const
{
    if (!m_scene.exercise)
        return std::nullopt;
    return Task{.name = quizLabel(m_scene, m_scene.exercise->quiz),
                .isAnswered = m_scene.exercise->isOver,
                .score = m_asked == 0 ? QString() : tr("%1 of %2 right").arg(m_right).arg(m_asked)};
}

void TableProgram::answer(const TypedNumber& number)
{
    if (!m_scene.exercise || m_scene.exercise->isOver)
        return;
    Exercise& exercise = *m_scene.exercise;
    const Marking marking = mark(exercise.quiz, *m_scene.trace, m_scene.step(), exercise.picks, number);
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
    goTo(!practising ? stepNumber() : next < lastStep() ? next : mpz_class(withoutZeros(1, Direction::On)));
}

} // namespace knightfall
