// Python solutions in the styles that learners write, recorded for real, and held against the right tables.

#include "tests/support/checks.h"
#include "ui/check/source_solution.h"
#include "ui/method/replay_program.h"

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// After one move, (1, 2) and (2, 1) hold 1/8. After two, the corner holds 2/64.
constexpr Case textbook{3, 2, {0, 0}};

/// `body` is that of the function, and starts on line 4.
std::optional<CodeReplay> replayOfBody(const QString& body, const Case& problem = textbook)
{
    const QString source =
        "J = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]]\n"
        "def knightProbability(n, k, row, column):\n"
        "    around = lambda r, c: [(r + a, c + b) for a, b in J if 0 <= r + a < n and 0 <= c + b < n]" +
        body;
    return SourceSolution(*languageOfFile("a.py"), source).replay(problem, std::chrono::minutes(1), [] {});
}

const std::map<QString, QString>& styles()
{
    static const std::map<QString, QString> bodies{{"fresh lists", R"(
    old = [[0] * n for _ in range(n)]
    old[row][column] = 1
    for _ in range(k):
        new = [[0] * n for _ in range(n)]
        for r, c in product(range(n), repeat=2):
            for y, x in around(r, c):
                new[y][x] += old[r][c] / 8
        old = deepcopy(new)
    return sum(map(sum, old)))"},
                                                   {"two lists that swap", R"(
    old, new = [[0] * n for _ in range(n)], [[0] * n for _ in range(n)]
    old[row][column] = 1
    for _ in range(k):
        for r, c in product(range(n), repeat=2):
            new[r][c] = sum(old[y][x] for y, x in around(r, c)) / 8
        old, new = new, old
    return sum(map(sum, old)))"},
                                                   {"the moves as the last index", R"(
    dp = [[[1] + [0] * k for _ in range(n)] for _ in range(n)]
    for m in range(k):
        for r, c in product(range(n), repeat=2):
            dp[r][c][m + 1] = sum(dp[y][x][m] for y, x in around(r, c)) / 8
    return dp[row][column][k])"},
                                                   {"a dictionary for each move", R"(
    old = {(row, column): 1}
    for _ in range(k):
        new = defaultdict(float)
        for (r, c), chance in old.items():
            for square in around(r, c):
                new[square] += chance / 8
        old = new
    return sum(old.values()))"},
                                                   {"a memo with text for keys", R"(
    memo = {}
    def stay(r, c, left):
        key = f"{r},{c},{left}"
        if left and key not in memo:
            memo[key] = sum(stay(y, x, left - 1) for y, x in around(r, c)) / 8
        return memo.get(key, 1)
    return stay(row, column, k))"},
                                                   {"a cache that counts up", R"(
    @cache
    def stay(made, r, c):
        if made == k:
            return 1
        return sum(stay(made + 1, y, x) for y, x in around(r, c)) / 8
    return stay(0, row, column))"}};
    return bodies;
}

} // namespace

class TestReplay : public QObject {
    Q_OBJECT

private slots:
    void eachStyleIsUnderstood_data()
    {
        QTest::addColumn<QString>("body");
        for (const auto& [name, body] : styles())
            QTest::newRow(qPrintable(name)) << body;
    }

    void eachStyleIsUnderstood()
    {
        QFETCH(const QString, body);
        for (const Case& problem : {textbook, Case{5, 3, {1, 3}}}) {
            const CodeReplay right = replayOfBody(body, problem).value();
            QVERIFY(right.meaning);
            QVERIFY(!right.wrongSquare);
            QVERIFY(!right.isCut);
            VERIFY_CONTAINS(findingOf(right), "Look at what is done with the last one");
            // The same in counts of paths.
            static const QRegularExpression lastReturn("(\n    return .*)$");
            const QString counting = QString(body).remove(" / 8").replace(lastReturn, "\\1 / 8**k");
            const CodeReplay counts = replayOfBody(counting, problem).value();
            QCOMPARE_EQ(counts.meaning.value().unit, TableMeaning::Unit::Paths);
            QVERIFY(!counts.wrongSquare);
        }

        const CodeReplay wrong = replayOfBody(QString(body).replace("/ 8", "/ 7")).value();
        const CodeReplay::Step& last = wrong.steps.back();
        QVERIFY(wrong.wrongSquare);
        QCOMPARE_EQ(last.move, 1);
        VERIFY_CONTAINS(body.section('\n', last.line - 3, last.line - 3), "/ 8");
        const Square square = wrong.wrongSquare.value_or(Square());
        QCOMPARE(wrong.layerAfter(wrong.steps.size() - 1)[square] * 7, wrong.rightTables.at(1)[square] * 8);
    }

    void theReplayStopsAtTheFirstWrongSquare()
    {
        const CodeReplay replay =
            replayOfBody(QString(styles().at("a dictionary for each move")).replace("+=", "=")).value();
        QCOMPARE(findingOf(replay), "After 2 moves, new[0][0] should be 2/64. Yours is 1/64.");
        QCOMPARE(replay.steps.back().line, 9);
    }

    void aSquareThatIsOverwrittenWithZeroIsWrong()
    {
        const CodeReplay replay =
            replayOfBody(
                QString(styles().at("fresh lists")).replace("+=", "=").replace("deepcopy(new)", "new"),
                {3, 1, {0, 0}})
                .value();
        VERIFY_CONTAINS(findingOf(replay), "should be 1/8. Yours is 0.");
    }

    void aTableThatStaysEmptyStandsBesideTheRightOne()
    {
        const QString body =
            QString(styles().at("fresh lists")).replace("in around(r, c)", "in around(r, c)[2:]");
        const CodeReplay replay = replayOfBody(body, {3, 1, {0, 0}}).value();
        QCOMPARE(findingOf(replay), "After 1 move, new[1][2] should be 1/8. Yours is 0.");
    }

    void threeIndexesOfOneLengthAreNotMixedUp()
    {
        const CodeReplay replay = replayOfBody(R"(
    dp = [[[0] * (k + 1) for _ in range(n)] for _ in range(n)]
    dp[row][column][0] = 1
    for m in range(k):
        for r, c in product(range(n), repeat=2):
            dp[r][c][m + 1] = sum(dp[y][x][m] for y, x in around(r, c)) / (8 - m)
    return sum(dp[r][c][k] for r, c in product(range(n), repeat=2)))")
                                      .value();
        VERIFY_CONTAINS(findingOf(replay), "After 2 moves, dp[0][0][2] should be");
    }

    void aTableOfUnclearMeaningGetsNoVerdict()
    {
        const QString memoWithoutMoves = QString(styles().at("a memo with text for keys")).remove(",{left}");
        const QString oneTable = QString(styles().at("two lists that swap"))
                                     .replace("new[r][c] =", "old[r][c] =")
                                     .remove("old, new = new, old");
        const QString shifted =
            QString(styles().at("fresh lists")).replace("old[row][column]", "old[row + 1][column]");
        const QString movesInside = R"(
    dp = [[[0] * (k + 1) for _ in range(n)] for _ in range(n)]
    dp[row][column][0] = 1
    for r, c, m in product(range(n), range(n), range(k)):
        dp[r][c][m + 1] = sum(dp[y][x][m] for y, x in around(r, c)) / 8
    return sum(dp[r][c][k] for r, c in product(range(n), repeat=2)))";
        const QString otherBase = QString(styles().at("a cache that counts up"))
                                      .replace("return 1", "return int((r, c) == (row, column))");
        QVERIFY(!replayOfBody(memoWithoutMoves, {3, 1, {0, 0}}).value().meaning);
        for (const QString& body : {memoWithoutMoves, oneTable, shifted, otherBase, movesInside}) {
            const CodeReplay replay = replayOfBody(body).value();
            QVERIFY2(!replay.meaning, qPrintable(body));
            QVERIFY2(!replay.wrongSquare, qPrintable(body));
            QVERIFY2(replay.steps.size() > 1, qPrintable(body));
        }
        QVERIFY(!replayOfBody("\n    return 0.5"));
    }

    void aMemoWhoseKeysAreNoSquaresIsNotDrawnAsABoard()
    {
        QVERIFY(
            !replayOfBody(QString(styles().at("a memo with text for keys")).replace("{r},{c}", "{r + c}")));
    }

    void aLongRunIsCutAndSaysSo()
    {
        const auto replay = std::make_shared<CodeReplay>(
            replayOfBody(styles().at("fresh lists"), {25, 100, {12, 12}}).value());
        QVERIFY(replay->isCut);
        QVERIFY(!replay->wrongSquare);
        ReplayProgram program;
        program.turnTo({.problem = replay->problem, .replay = replay});
        VERIFY_CONTAINS(program.outline().idea, "cut short");
    }
};

QTEST_GUILESS_MAIN(TestReplay)
#include "test_replay.moc"
