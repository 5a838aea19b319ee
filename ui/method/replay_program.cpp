#include "ui/method/replay_program.h"

#include "ui/method/lesson_text.h"
#include "ui/method/table_figure.h"
#include "ui/text/number_text.h"
#include "ui/text/tr.h"

#include <QPainter>

#include <cmath>

namespace knightfall {
namespace {

QString valueText(double value, std::optional<int> move, const std::optional<TableMeaning>& meaning)
{
    return tableValueText(value, move && meaning ? powerOfEightIn(*meaning, *move) : 0);
}

/// What the learner's code calls `square` of the step's layer, or without a square, the layer itself.
QString nameInCode(const CodeReplay& replay, const CodeReplay::Step& step, std::optional<Square> square)
{
    QStringList indexes = square ? QStringList{QString::number(square->row), QString::number(square->column)}
                                 : QStringList{"·", "·"};
    if (step.layer.index)
        indexes.insert(replay.layerAxis, QString::number(*step.layer.index));
    const QString name = printable(toQString(step.name)).left(40);
    if (name.endsWith("()"))
        return name.chopped(1) + indexes.join(", ") + ')';
    while (!indexes.isEmpty() && indexes.constLast() == "·")
        indexes.removeLast();
    return indexes.isEmpty() ? name : name + '[' + indexes.join("][") + ']';
}

QColor fillOf(double value, double peak, const Style& style)
{
    if (std::isnan(value))
        return unwrittenColor(style);
    return heatOf(value > 0 && std::isfinite(value) ? value / peak : 0, style);
}

} // namespace

QString findingOf(const CodeReplay& replay)
{
    if (!replay.meaning)
        return {};
    const CodeReplay::Step& last = replay.steps.back();
    if (replay.wrongSquare && last.move) {
        const Square square = *replay.wrongSquare;
        const double got = replay.layerAfter(replay.steps.size() - 1)[square];
        const QString name = nameInCode(replay, last, square);
        const QString right = valueText(replay.rightTables.at(*last.move)[square], last.move, replay.meaning);
        const QString own = valueText(std::isnan(got) ? 0 : got, last.move, replay.meaning);
        const QString finding = replay.meaning->isBackward ? tr("For %1, %2 should be %3. Yours is %4.")
                                                           : tr("After %1, %2 should be %3. Yours is %4.");
        return finding.arg(movesText(*last.move), name, right, own);
    }
    int made = 0;
    for (const CodeReplay::Step& step : replay.steps)
        made = std::max(made, step.move.value_or(0));
    // A table of nothing but zeros cannot be told from one that is yet to be filled.
    if (made == 0 && replay.problem.moves > 0)
        return {};
    QString right = tr("Its tables are right up to move %1.").arg(made);
    if (replay.isCut)
        return right;
    if (made == replay.problem.moves)
        return right + ' ' + tr("Look at what is done with the last one.");
    return right + ' ' +
           (made < replay.problem.moves ? tr("No later one holds anything, though k is %1.")
                                        : tr("But k is only %1."))
               .arg(replay.problem.moves);
}

Program::Outline ReplayProgram::outline() const
{
    QString idea = m_replay->meaning
                       ? tr("Your table is taken to hold %1.").arg(meaningText(*m_replay->meaning))
                       : tr("What your table stands for is not clear, so it is shown without a verdict.");
    if (m_replay->isCut && !m_replay->wrongSquare)
        idea += ' ' + tr("The run was too long, so the replay is cut short.");
    return {.name = tr("Your code"),
            .idea = idea,
            .farOn = tr("Finish the &Table"),
            .farBack = tr("&Back a Table"),
            .panelWidth = 292,
            .listingShare = 0.3,
            .sentenceShare = 0.5};
}

bool ReplayProgram::suits(const Case& problem) const
{
    return !m_replay->steps.empty() && problem == m_replay->problem;
}

void ReplayProgram::goTo(const mpz_class& number)
{
    m_step = std::clamp(number, mpz_class(), lastStep()).get_ui();
}

/// To the nearest step in that direction after which the code turns to another layer.
mpz_class ReplayProgram::farStep(Direction direction) const
{
    const std::vector<CodeReplay::Step>& steps = m_replay->steps;
    const auto endsALayer = [&steps](std::size_t place) {
        return steps[place].layer != steps[place + 1].layer;
    };
    mpz_class number = nearStep(direction);
    while (number > 0 && number < lastStep() && !endsALayer(number.get_ui()))
        number += static_cast<int>(direction);
    return number;
}

void ReplayProgram::turnTo(const Study& study)
{
    m_replay = study.replay;
    goTo(m_replay->meaning ? lastStep() : 0);
}

std::optional<Square> ReplayProgram::wrongSquare() const
{
    return stepNumber() == lastStep() ? m_replay->wrongSquare : std::nullopt;
}

QString ReplayProgram::sentence() const
{
    const CodeReplay::Step& shown = step();
    const QString table = nameInCode(*m_replay, shown, std::nullopt);
    const auto& [square, value] = shown.cells.front();
    QString done;
    if (shown.isNew)
        done = tr("Line %1 makes %2.").arg(shown.line).arg(table);
    else if (shown.cells.size() > 1)
        done = tr("Line %1 changes %2 squares of %3 at once.")
                   .arg(shown.line)
                   .arg(shown.cells.size())
                   .arg(table);
    else
        done =
            tr("Line %1 sets %2 to %3.")
                .arg(shown.line)
                .arg(nameInCode(*m_replay, shown, square), valueText(value, shown.move, m_replay->meaning));
    if (stepNumber() < lastStep())
        return done;
    return (done + (wrongSquare() ? " ✕ " : " ") + findingOf(*m_replay)).trimmed();
}

QString ReplayProgram::position() const
{
    return tr("Write %1 of %2").arg(countText(stepNumber() + 1), countText(lastStep() + 1));
}

ListingName ReplayProgram::listing() const
{
    // The judge's long signature would make all the type small.
    constexpr qsizetype longestSignature = 56;
    QStringList lines = toQString(m_replay->code).split('\n');
    for (int number = 0; QString & line : lines) {
        if (line.trimmed().startsWith("def ") && line.size() > longestSignature)
            line = line.left(longestSignature) + "…";
        line.prepend(QString("%1 ").arg(++number, 2));
    }
    return {.stem = {}, .ownCode = lines.join('\n')};
}

std::map<QString, QColor> ReplayProgram::litRoles(const Colors& colors) const
{
    return {{QString::number(step().line), writtenColor(colors)}};
}

std::optional<QColor> ReplayProgram::markOf(Square square, bool isOwn, const Colors& colors) const
{
    if (square == wrongSquare())
        return isOwn ? fallColor(colors) : readColor(colors);
    const bool isWritten = isOwn && !step().isNew &&
                           std::ranges::count(step().cells, square, &std::pair<Square, double>::first) > 0;
    return isWritten ? std::optional(writtenColor(colors)) : std::nullopt;
}

void ReplayProgram::paint(QPainter& painter, const ProgramRoom& room, const Style& style) const
{
    const Colors& colors = style.colors();
    const CodeReplay::Step& shown = step();
    const TableLayout layout = TableLayout::within(room, problem().side);
    const ChanceTable own = m_replay->layerAfter(m_step);
    const ChanceTable* right = shown.move ? &m_replay->rightTables.at(*shown.move) : nullptr;

    double peak = right != nullptr ? std::ranges::max(right->values()) : 0;
    for (const double value : own.values())
        peak = std::isfinite(value) ? std::max(peak, value) : peak;

    const auto paintTable = [&](const Grid& grid, const ChanceTable& values, bool isOwn) {
        paintGrid(painter, grid, style, [&](Square square) -> GridCell {
            const double value = values[square];
            const bool hasText = grid.cell.width() >= 14 && !std::isnan(value);
            return {markOf(square, isOwn, colors).value_or(fillOf(value, peak, style)),
                    hasText ? valueText(value, shown.move, m_replay->meaning) : QString()};
        });
        paintIndexes(painter, grid, style);
        if (const std::optional<Square> wrong = wrongSquare())
            outlineSquare(painter, grid.rect(*wrong), colors.lost);
    };
    paintTable(layout.before, own, true);
    if (wrongSquare())
        paintColourKey(painter, layout.key,
                       {{fallColor(colors), tr("is wrong")}, {readColor(colors), tr("is the right value")}},
                       colors);
    else
        paintColourKey(painter, layout.key, {{writtenColor(colors), tr("is written")}}, colors);
    paintTableHeading(painter, layout.before, tr("Your %1").arg(nameInCode(*m_replay, shown, std::nullopt)),
                      {}, colors);
    if (right != nullptr) {
        paintTable(layout.after, *right, false);
        paintTableHeading(painter, layout.after, tr("The right table"),
                          tr("for %1").arg(movesText(shown.move.value_or(0))), colors);
    }
}

/// A click on a square goes to the last write to it in the shown layer.
void ReplayProgram::click(const ProgramRoom& room, QPointF point)
{
    const std::optional<Square> square = TableLayout::within(room, problem().side).before.squareAt(point);
    const CodeReplay::Layer layer = step().layer;
    for (std::size_t place = 0; square && place < m_replay->steps.size(); ++place) {
        const CodeReplay::Step& each = m_replay->steps[place];
        if (each.layer == layer &&
            std::ranges::count(each.cells, *square, &std::pair<Square, double>::first) > 0)
            m_step = place;
    }
}

} // namespace knightfall
