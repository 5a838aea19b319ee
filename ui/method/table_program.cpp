#include "ui/method/table_program.h"

#include "ui/method/lesson_text.h"

namespace knightfall {
namespace {

QString listOfPlaces(const std::vector<Square>& squares)
{
    constexpr std::size_t mostNamed = 8;
    QStringList names;
    for (const Square square : std::span(squares).first(std::min(squares.size(), mostNamed)))
        names.push_back(placeName(square));
    return names.join(", ") + (squares.size() > mostNamed ? ", …" : "");
}

QString valueVerdict(Marking::Value value)
{
    switch (value) {
    case Marking::Value::Right:
        return tr("✓ Right: it is %1.");
    case Marking::Value::NotDivided:
        return tr(
            "✕ No: it is %1. You gave the sum, but each square passes on only an eighth of what it holds.");
    case Marking::Value::DividedByCount:
        return tr(
            "✕ No: it is %1. Divide by 8, however few squares feed it: the other moves fall off the board.");
    case Marking::Value::RightForThePicks:
        return tr("✕ No: it is %1. Your arithmetic is right for the squares that you picked.");
    case Marking::Value::TooCoarse:
        return tr("✕ Close: it is %1. Give at least two significant digits.");
    case Marking::Value::Wrong:
        break;
    }
    return tr("✕ No: it is %1. Add up the squares a knight's move away, and divide by 8.");
}

QString markingText(const Marking& marking, const QString& rightValue)
{
    QStringList sentences{valueVerdict(marking.value).arg(rightValue)};
    if (!marking.missed.empty())
        sentences.push_back(
            tr("It is fed by %1, which you did not click.").arg(listOfPlaces(marking.missed)));
    if (!marking.strays.empty())
        sentences.push_back(tr("A knight cannot come from %1.").arg(listOfPlaces(marking.strays)));
    if (sentences.size() == 1)
        sentences.push_back(tr("You picked the right squares."));
    return sentences.join(' ');
}

QString fillSentence(const TableScene& scene)
{
    const TableStep step = scene.step();
    const QString name = entryName(step.move, step.square);
    const QString value = chanceText(scene.trace->paths(step.move)[step.square], step.move);
    if (scene.exercise && scene.exercise->marking)
        return markingText(*scene.exercise->marking, value);
    if (scene.exercise)
        return tr("What is %1? Click the squares of the left table that feed it, and type its value.")
            .arg(name);
    if (scene.trace->sourcesOf(step.square).empty())
        return tr("No square of the board is a knight's move from %1, so %2 is 0.")
            .arg(placeName(step.square), name);
    return tr("The knight reaches %1 from the squares a knight's move away. Each passes on an eighth of what "
              "it "
              "held a move earlier, so %2 = %3.")
        .arg(placeName(step.square), name, value);
}

} // namespace

Program::Outline TableProgram::outline() const
{
    return {.tab = tr("Bottom-up table"),
            .name = tr("Bottom-up"),
            .farOn = tr("Finish the &Move"),
            .farBack = tr("&Back a Move"),
            .panelWidth = 292,
            .listingShare = 0.3,
            .sentenceShare = 0.27};
}

std::vector<Program::Switch> TableProgram::switches()
{
    return {{tr("Skip zeros"), tr("Step only to the squares that get more than 0"), m_skipsZeros,
             [this](bool on) { m_skipsZeros = on; }},
            {tr("Practice"), tr("Hide each value, and work it out yourself"), m_isPractising,
             [this](bool on) { setPractising(on); }}};
}

void TableProgram::run(const Case& problem)
{
    m_scene = {std::make_shared<TableTrace>(problem)};
    if (m_isPractising)
        goTo(nearStep(Direction::On));
}

void TableProgram::goTo(const mpz_class& number)
{
    m_scene.stepNumber = static_cast<int>(std::clamp(number, mpz_class(), lastStep()).get_si());
    const bool hides = m_isPractising && m_scene.step().kind == TableStep::Kind::Fill;
    m_scene.exercise = hides ? std::optional(Exercise()) : std::nullopt;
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
    if (!study.square)
        return false;
    endPractice();
    goTo(m_scene.trace->stepFilling(problem().moves, *study.square));
    return true;
}

QString TableProgram::sentence() const
{
    const TableStep step = m_scene.step();
    if (m_scene.withheld && m_scene.hidesValue())
        return step.kind == TableStep::Kind::Fill
                   ? tr("What is %1?").arg(entryName(step.move, step.square))
                   : tr("Is the knight still on the board? What is the chance?");
    if (step.kind == TableStep::Kind::Fill)
        return fillSentence(m_scene);
    if (step.kind == TableStep::Kind::Seed)
        return tr("dp[k][r][c] is the chance that the knight stands in row r and column c after k moves. "
                  "Before "
                  "any move it is on its start for certain, so %1 = 1.")
            .arg(entryName(0, step.square));
    return tr("The knight is on the board if it stands on any of its squares. So the answer is the sum of "
              "the "
              "last table: %1.")
        .arg(chanceText(m_scene.trace->total(step.move), step.move));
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
    return {"table"};
}

std::map<QString, QColor> TableProgram::litRoles(const Colors& colors) const
{
    const TableStep step = m_scene.step();
    if (step.kind != TableStep::Kind::Fill)
        return {{step.kind == TableStep::Kind::Seed ? "seed" : "sum", writtenColor(colors)}};
    std::map<QString, QColor> roles{{"write", writtenColor(colors)}};
    if (m_scene.isHidden() || !m_scene.trace->sourcesOf(step.square).empty())
        roles["read"] = readColor(colors);
    return roles;
}

void TableProgram::paint(QPainter& painter, const ProgramRoom& room, const Style& style) const
{
    paintTables(painter, TableLayout::within(room, problem().side), m_scene, style);
}

/// A click on a square goes to its step. In practice, one in the earlier table picks the square.
void TableProgram::click(const ProgramRoom& room, QPointF point)
{
    const TableLayout layout = TableLayout::within(room, problem().side);
    const std::optional<Square> read = layout.before.squareAt(point);
    if (const auto written = layout.after.squareAt(point))
        goTo(m_scene.trace->stepFilling(m_scene.newMove(), *written));
    else if (read && !m_scene.exercise)
        goTo(m_scene.trace->stepFilling(m_scene.newMove() - 1, *read));
    else if (read && !m_scene.exercise->marking && m_scene.exercise->picks.erase(*read) == 0)
        m_scene.exercise->picks.insert(*read);
}

std::optional<Program::Task> TableProgram::task() const
{
    if (!m_scene.exercise)
        return std::nullopt;
    return Task{entryName(m_scene.step().move, m_scene.step().square), !m_scene.isHidden()};
}

void TableProgram::answer(const TypedNumber& number)
{
    if (m_scene.exercise && !m_scene.exercise->marking)
        m_scene.exercise->marking = mark(*m_scene.trace, m_scene.step(), m_scene.exercise->picks, number);
}

void TableProgram::setPractising(bool practising)
{
    if (std::exchange(m_isPractising, practising) == practising)
        return;
    const mpz_class next = nearStep(Direction::On);
    goTo(!practising ? stepNumber() : next < lastStep() ? next : mpz_class(withoutZeros(1, Direction::On)));
}

} // namespace knightfall
