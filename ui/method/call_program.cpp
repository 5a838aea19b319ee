#include "ui/method/call_program.h"

#include "ui/method/lesson_text.h"
#include "ui/method/lesson_words.h"
#include "ui/paint/lettering.h"

namespace knightfall {

CallState CallProgram::firstStateOf(const Case& problem, Memo memo)
{
    const auto withMemo = std::make_shared<CallTree>(problem, Memo::On);
    return {.tree = memo == Memo::On ? withMemo : std::make_shared<CallTree>(problem, Memo::Off),
            .treeWithMemo = withMemo};
}

Program::Outline CallProgram::outline() const
{
    return {.name = nameOf(m_state.form()),
            .idea = ideaOf(m_state.form(), problem()),
            .farOn = tr("Finish the &Call"),
            .farBack = tr("&Back to the Call's Beginning"),
            .panelWidth = 220,
            .listingShare = 0.2,
            .sentenceShare = 0.45};
}

void CallProgram::run(const Case& problem)
{
    m_state = firstStateOf(problem, m_state.tree->memo());
}

void CallProgram::goTo(const mpz_class& number)
{
    m_state.step = m_state.tree->step(number);
}

/// To the end of the call that is under way, or back to its beginning.
mpz_class CallProgram::farStep(Direction direction) const
{
    const bool forwards = direction == Direction::On;
    CallStep target = m_state.step;
    const bool isInside =
        m_state.tree->stack(target).back().kind == Call::Kind::Opened && target.returning != forwards;
    if (!isInside && !target.jumps.empty())
        target.jumps.pop_back();
    target.returning = forwards;
    return m_state.tree->numberOf(target);
}

/// For the memo, goes to the first call that opens a square again, which shows why the key needs the moves.
void CallProgram::turnTo(const Study& study)
{
    goTo(0);
    if (study.form != Form::Memo)
        return;
    const CallTree& tree = *m_state.tree;
    std::set<Square> opened;
    for (mpz_class number = 0; number <= tree.lastStep(); ++number) {
        const CallStep step = tree.step(number);
        const Call call = tree.stack(step).back();
        if (call.kind == Call::Kind::Opened && !step.returning && !opened.insert(call.square).second) {
            m_state.step = step;
            break;
        }
    }
}

QString CallProgram::sentence() const
{
    const Call call = m_state.tree->stack(m_state.step).back();
    const QString name = QString("survive(%1, ").arg(call.movesLeft) + placeName(call.square).mid(1);
    const QString value = chanceText(m_state.tree->paths(call), call.movesLeft);
    if (m_state.withheld && (call.kind != Call::Kind::Opened || m_state.step.returning))
        return tr("What does %1 return?").arg(name);
    switch (call.kind) {
    case Call::Kind::Fall:
        return tr("%1 is off the board. The knight has fallen, so the call returns 0.").arg(name);
    case Call::Kind::Base:
        return tr("%1 is on the board with no move left. That is the base case: it returns 1.").arg(name);
    case Call::Kind::MemoHit:
        return tr("%1 has been worked out before. The memo gives %2 at once, with no further call.")
            .arg(name, value);
    case Call::Kind::Opened:
        break;
    }
    if (!m_state.step.returning && m_state.isRepeat(call, m_state.step))
        return tr("%1 has been worked out before. With no memo, all its %2 calls are made again.")
            .arg(name, countText(m_state.tree->callsUnder(call), 7));
    if (!m_state.step.returning)
        return tr("%1 asks for the chance of surviving %2 from %3. It makes one call for each of the eight "
                  "jumps.")
            .arg(name, movesText(call.movesLeft), placeName(call.square));
    if (m_state.step.jumps.empty())
        return tr("%1 returns the mean of its eight calls. It was the first call, so this is the answer: %2.")
            .arg(name, value);
    if (m_state.tree->memo() == Memo::On)
        return tr("%1 returns the mean of its eight calls, %2, and stores it in the memo.").arg(name, value);
    return tr("%1 returns the mean of its eight calls, %2. Nothing is stored, so the same call will do all "
              "this work again.")
        .arg(name, value);
}

QString CallProgram::position() const
{
    const CallTree& tree = *m_state.tree;
    return tr("Call %1 of %2")
        .arg(countText(tree.callsMade(m_state.step), 7), countText(tree.callsUnder(tree.root()), 7));
}

ListingName CallProgram::listing() const
{
    return {"memo", m_state.tree->memo() == Memo::On ? QStringList() : QStringList{"memo", "hit", "store"}};
}

std::map<QString, QColor> CallProgram::litRoles(const Colors& colors) const
{
    // The line that returns would give a withheld value away.
    if (m_state.withheld)
        return {};
    if (m_state.step.returning)
        return {{"store", colors.lit}, {"return", colors.lit}};
    using enum Call::Kind;
    const std::map<Call::Kind, QString> roles{
        {Fall, "fall"}, {Base, "base"}, {MemoHit, "hit"}, {Opened, "call"}};
    return {{roles.at(m_state.tree->stack(m_state.step).back().kind), colors.lit}};
}

void CallProgram::paint(QPainter& painter, const ProgramRoom& room, const Style& style) const
{
    paintCalls(painter, CallLayout::within(room.picture), m_state, style);
    const Call call = m_state.tree->stack(m_state.step).back();
    if (room.result.isEmpty() || (call.kind == Call::Kind::Opened && !m_state.step.returning))
        return;
    const Colors& colors = style.colors();
    const double used =
        drawParagraph(painter, room.result, tr("It returns"), colors.muted, textFont(TextSize::Body));
    drawParagraph(painter, room.result.adjusted(0, used, 0, 0),
                  m_state.withheld ? "?" : chanceText(m_state.tree->paths(call), call.movesLeft),
                  colors.onBoard, textFont(TextSize::Headline, QFont::Bold));
}

void CallProgram::click(const ProgramRoom& room, QPointF point)
{
    const CallLayout layout = CallLayout::within(room.picture);
    if (layout.overview.contains(point)) {
        const double share = (point.x() - layout.overview.left()) / layout.overview.width();
        goTo(mpz_class(share * lastStep().get_d()));
        return;
    }
    for (const CallBox& box : callBoxes(layout.calls, m_state)) {
        if (box.rect.contains(point))
            goTo(m_state.tree->numberOf(box.step));
    }
}

} // namespace knightfall
