#include "ui/window/commands/case_paster.h"

#include "ui/files/counting_case_text.h"
#include "ui/files/document_reader.h"
#include "ui/files/text_boards/text_board.h"
#include "ui/files/text_input.h"
#include "ui/text/number_text.h"
#include "ui/text/wording.h"
#include "ui/window/commands/examples.h"
#include "ui/window/commands/file_commands.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/preferences.h"
#include "ui/window/state/walk_view.h"

namespace knightfall {
namespace {

/// In characters. Reading more, once for each judge, would hold up the window.
constexpr int longestPaste = 50'000;

/// A remembered judge is for bare numbers only: a case with names is LeetCode's, and counts from 0.
CaseList casesIn(const std::string& text, const Judge& judge)
{
    constexpr FieldTexts namesInWindow{{"board size", "moves", "start row", "start column", "start"}};
    return listCases(CaseText(withPlainSpelling(text)),
                     {.judge = judge, .namedCounting = Counting::FromZero, .names = namesInWindow});
}

QString pastedCaseText(const Case& read)
{
    return tr("%1, %2, from row %3, column %4.")
        .arg(boardName({read.side, read.side}), movesText(read.moves), QString::number(read.start.row),
             QString::number(read.start.column));
}

Notice echoOf(const CaseList& list, const Judge& judge)
{
    const FoundCase& first = list.cases.front();
    QStringList sentences{pastedCaseText(first.value)};
    if (first.bare)
        sentences.push_back(tr("Read in %1's order, %2, counted from %3.")
                                .arg(toQString(judge.title), toQString(judge.spelled))
                                .arg(static_cast<int>(judge.counting)));
    if (list.cases.size() > 1)
        sentences.push_back(tr("It is the first of %1 cases.").arg(countText(std::ssize(list.cases))));
    const std::vector<std::string>& problems = list.badRows.empty() ? list.warnings : list.badRows;
    if (!problems.empty())
        sentences.push_back(sentence(problems.front()));
    return {problems.empty() ? Notice::Kind::Done : Notice::Kind::Warning, sentences.join(' ')};
}

} // namespace

CasePaster::CasePaster(FileCommands& files, const WalkView& view, Notices& notices, Preferences& preferences)
    : m_files(files), m_view(view), m_notices(notices), m_preferences(preferences)
{
}

void CasePaster::paste(const QString& text)
{
    const std::string plain = decodeText(text.toStdString());
    if (const auto written = countingCaseIn(withPlainSpelling(text.left(longestPaste))))
        pasteCountingCase(*written);
    else if (looksLikeTextBoard(plain))
        pasteTextBoard(plain);
    else if (text.size() > longestPaste)
        m_notices.fail(tr("Nothing was pasted: the limit for cases is %1 characters. For many cases, use the "
                          "command: knightfall batch")
                           .arg(countText(longestPaste)));
    else
        pasteClassicCase(plain);
}

void CasePaster::pasteCountingCase(const WrittenCase& written)
{
    const int number = written.problem->number;
    try {
        const ProblemCase found = ProblemCase::of(*written.problem, written.numbers);
        const QString echo = tr("Read as LeetCode %1: %2.").arg(number).arg(toQString(found.text()));
        open(found, tr("Paste Test Case"), [this, echo] { m_notices.done(echo); });
    } catch (const InputError& error) {
        m_notices.fail(tr("That case of LeetCode %1 was not pasted: %2.").arg(number).arg(error.what()));
    }
}

void CasePaster::pasteTextBoard(const std::string& text)
{
    try {
        m_files.openTextBoard(text);
    } catch (const InputError& error) {
        m_notices.fail(tr("The text board was not pasted: %1.").arg(error.what()));
    }
}

void CasePaster::pasteClassicCase(const std::string& text)
{
    const Judge judge = m_preferences.judge();
    CaseList list;
    try {
        list = casesIn(text, judge);
        if (!list.badRows.empty() || !list.warnings.empty())
            refuseLookalikes(text);
    } catch (const InputError& error) {
        m_notices.fail(tr("Nothing was pasted: %1.").arg(error.what()));
        return;
    }
    if (list.cases.empty()) {
        Notice notice{Notice::Kind::Error,
                      tr("That is no test case. One that works: n = 3, k = 2, row = 0, column = 0")};
        if (!list.badRows.empty())
            notice.text = tr("Nothing was pasted: %1. One that works: n = 3, k = 2, row = 0, column = 0")
                              .arg(toQString(list.badRows.front()));
        offerOtherJudges(notice, text, std::nullopt);
        m_notices.post(notice);
        return;
    }
    const Case opened = list.cases.front().value;
    Notice echo = echoOf(list, judge);
    if (list.cases.front().bare)
        offerOtherJudges(echo, text, opened);
    else if (opened.start.row > 0 && opened.start.column > 0 &&
             list.cases.front().counting == Counting::FromZero)
        echo.offers.push_back(
            {tr("Count from 1"), tr("For a judge whose first row and column are 1"), [this, opened] {
                 const Case moved{opened.side, opened.moves, {opened.start.row - 1, opened.start.column - 1}};
                 open(moved, {Notice::Kind::Done, pastedCaseText(moved)});
             }});
    open(opened, echo);
}

void CasePaster::open(const ProblemCase& opened, const QString& action, const std::function<void()>& then)
{
    // Numbers and squares are shown as the judge writes them.
    Document document({}, m_view.options().forNewScenario());
    document.view.unit = Unit::Decimal;
    document.view.coordinates = Coordinates::FromZero;
    if (!opened.isClassic())
        document = m_files.load(exampleOfProblem(opened.problem->number)).document;
    document.scenario() = opened.scenario();
    document.at.reset();
    m_files.replaceWith(document, {}, action, then);
}

void CasePaster::open(const Case& opened, const Notice& echo)
{
    open(ProblemCase::of(opened), tr("Paste Test Case"), [this, echo] { m_notices.post(echo); });
}

void CasePaster::offerOtherJudges(Notice& notice, const std::string& text, const std::optional<Case>& opened)
{
    for (const Judge& judge : judges) {
        CaseList list;
        try {
            list = casesIn(text, judge);
        } catch (const InputError&) {
            continue;
        }
        const bool readsCleanly = !list.cases.empty() && list.badRows.empty() && list.warnings.empty();
        if (!readsCleanly || !list.cases.front().bare || list.cases.front().value == opened)
            continue;
        const QString tip =
            tr("%1, counted from %2").arg(toQString(judge.spelled)).arg(static_cast<int>(judge.counting));
        notice.offers.push_back(
            {tr("Read as %1 from now on").arg(toQString(judge.title)), tip, [this, text, &judge] {
                 m_preferences.setJudge(judge);
                 pasteClassicCase(text);
             }});
    }
}

} // namespace knightfall
