// Boards drawn in text.

#include "tests/support/checks.h"
#include "ui/files/text_boards/text_board.h"

#include <random>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

/// The map in plain symbols, with `/` between its rows.
QString drawn(const TextBoard& map)
{
    const Scenario& scenario = map.scenario;
    QString text;
    forEachSquare(scenario.board, [&](Square square) {
        if (square.column == 0 && square.row > 0)
            text += '/';
        if (map.hasStart && square == scenario.start)
            text += 'S';
        else if (scenario.holes.contains(square))
            text += '#';
        else if (scenario.traps.contains(square))
            text += 'H';
        else
            text += scenario.goals.contains(square) ? 'G' : '.';
    });
    return text;
}

SymbolMeanings named(const std::vector<std::string>& texts)
{
    return parseSymbols("--symbol", texts);
}

QString refusalOf(const QString& text)
{
    return refusal([&] { readTextBoard(text.toStdString()).requireStart(); });
}

/// A way to write rows down.
struct MapForm {
    QString before{};
    QString rowStart{};
    QString betweenSquares{};
    QString rowEnd{};
    QString betweenRows = "\n";
    QString after{};

    [[nodiscard]] std::string write(const QStringList& rows) const
    {
        QStringList lines;
        for (const QString& row : rows)
            lines.push_back(rowStart + row.split("", Qt::SkipEmptyParts).join(betweenSquares) + rowEnd);
        return (before + lines.join(betweenRows) + after).toStdString();
    }
};

} // namespace

class TestTextBoards : public QObject {
    Q_OBJECT

private slots:
    void aMapIsReadHoweverItIsTyped_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* name, const char* text, const char* expected = "S.#/..G") {
            QTest::newRow(name) << text << expected;
        };
        add("small letters", "s.#\nh.e\n", "S.#/H.G");
        add("E for the end", "S..#\n.#.E", "S..#/.#.G");
        add("rows and columns first", "2 3\nS.#\n..G");
        add("width and height first", "3 2\nS.#\n..G\n\n");
        add("a label", "Sample Input:\n2\nS.#\n..G");
        add("blanks after rows", "S.#  \n..G\n");
        add("indented", "    S.#\n    ..G");
        add("empty lines", "\nS.#\n\n..G\n");
        add("Markdown", "```text\nS.#\n..G\n```\n");
        add("spaced", "  S . #\n  . . G\n");
        add("a spreadsheet's", "S\t\t#\n\t\tG\n");
        add("quoted fields", "\"S\",\"\",\"#\"\n\"\",\"\",\"G\"\n");
        add("commas at the ends", "S, ., #,\n., ., G,");
        add("blanks are free", "S #\n  G");
        add("a first column of blanks", " S#\n  G", ".S#/..G");
        add("a column of blanks", "S #\n# G", "S.#/#.G");
        add("a row of blanks", "S #\n   \n# G", "S.#/.../#.G");
        add("blanks lost at the end", "S#\n  G", "S#./..G");
        add("blanks beside dots", " .#\nS.G", "..#/S.G");
        add("a frame with margins", "  ##### \n  #S G# \n\n  ##### ", "#####/#S.G#/#####");
        add("Python", "maze: list[str] = [\n    'S.#',  # the top (row 0)\n    \"..G\",\n]\n");
        add("Python's lists", "grid = [list('S.#'), list('..G')]");
        add("a long string", "maze = \"\"\"\\\n    S #\n      G\n    \"\"\".splitlines()");
        add("escaped line ends", "String maze = \"S.#\\n\" +\n\"..G\\n\";");
        add("C++", "char maze[2][3] = {{'S', '.', '#'}, /* 1 */ {'.', '.', 'G'}}; // it's small");
        add("C++ without =", "const std::vector<std::string> maze{\"S.#\",\n\"..G\"};");
        add("Java", "int[][] maze = new int[][] {\n  {0, 0, 1},\n  {0, 0, 0}\n};");
        add("Java's lists", "var maze = List.of(\n\"S.#\", \"..G\");");
        add("JavaScript", "const maze = `\nS.#\n..G`;");
        add("Go", "maze := [][]int{\n\t{0, 0, 1}, // 0\n\t{0, 0, 0},\n}");
        add("Rust", "let maze = vec![vec![0, 0, 1], vec![0, 0, 0]];");
        add("NumPy", "rows = 2\nmaze = np.array([[0., 0., 1.], [0., 0., 0.]], dtype=float)");
        add("NumPy's print", "[[0 0 1]\n [0 0 0]]");
        add("NumPy's file", "0.00e+00 0.00e+00 1.00e+00\n0.00e+00 0.00e+00 0.00e+00");
        add("a flat list", "char maze[6] = {'S', '.', '#',\n'.', '.', 'G'};");
        add("a blank at the end", "S.#\n.G ", "S.#/.G.");
        add("no quotes", "[[S,.,#],[.,.,G]]");
        add("curled quotes", "[“S.#”, “..G”]");
        add("Gymnasium", "gym.make('FrozenLake-v1', desc=['SFH', 'FFG'], map_name='2x3')", "S.H/..G");
        add("Gymnasium's table", "\"2x3\": [\n\"SFH\",\n\"FFG\"\n],", "S.H/..G");
        add("TopCoder", "1)\n{\"@.#\",\n \"..$\"}\n\nReturns: 9.0");
        add("TopCoder's one row", "{\"@$\"}", "SG");
        add("HackerRank", "2 3 0\nAO#\n*O%", "S.#/H.G");
        add("Pacman", "%%%%%%\n%P G.%\n%o12.% \n%%%%%%", "######/#S..G#/#...G#/######");
        add("Moving AI", "type octile\nheight 2\nwidth 3\nmap\n.G@\nT.O\n", "..#/#.#");
        add("Moving AI in TopCoder's symbols", "type octile\nheight 1\nwidth 2\nmap\n.@\n", ".#");
        add("a matrix", "[[0,0,0],[0,1,0],[0,0,0]]", "S../.#./..G");
        add("a matrix after its sizes", "2 2\n0 1\n0 0", "S#/.G");
        add("a matrix with walls in its corners", "1 1 0\n0 0 1", "##./..#");
        add("no start", "..#\n..G", "..#/..G");
    }

    void aMapIsReadHoweverItIsTyped()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(drawn(readTextBoard(text.toStdString())), expected);
        QVERIFY(looksLikeTextBoard(text.toStdString()));
    }

    void anyMapOfAnyKindIsReadInAnyForm()
    {
        struct Kind {
            TextBoardKind kind;
            /// For `.#SGH`.
            QString symbols;
        };
        const std::vector<Kind> kinds{
            {TextBoardKind::Plain, ".#SGH"},      {TextBoardKind::Plain, ".#seh"},
            {TextBoardKind::FrozenLake, "F?SGH"}, {TextBoardKind::TopCoder, ".#@$?"},
            {TextBoardKind::HackerRank, "O#A%*"}, {TextBoardKind::Pacman, "o%P.?"}};
        const std::vector<MapForm> forms{
            {},
            {.rowStart = "\t", .rowEnd = "  ", .after = "\n\n"},
            {.betweenSquares = " "},
            {.betweenSquares = ";"},
            {.betweenSquares = "\t"},
            {.before = "m = [", .rowStart = "'", .rowEnd = "'", .betweenRows = ", ", .after = "]"},
            {.before = "char m[N][M] = {\n",
             .rowStart = "{'",
             .betweenSquares = "','",
             .rowEnd = "'},",
             .after = "};"},
            {.before = "m = '''\n", .rowStart = "  ", .after = "\n'''"}};
        std::mt19937 random(34);
        const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
        for (int round = 0; round < 2000; ++round) {
            const Kind& kind = kinds[random() % kinds.size()];
            const Board board{1 + below(6), 2 + below(6)};
            std::vector<int> squares{2, 0};
            while (std::ssize(squares) < board.squares()) {
                if (const int meaning = below(5); meaning != 2 && kind.symbols[meaning] != '?')
                    squares.push_back(meaning);
            }
            std::ranges::shuffle(squares, random);
            QStringList rows(board.rows);
            QStringList plain(board.rows);
            for (int index = 0; const int meaning : squares) {
                rows[index / board.columns] += kind.symbols[meaning];
                plain[index++ / board.columns] += QString(".#SGH")[meaning];
            }
            const std::string sizes = below(2) == 0 ? toText(board) + '\n' : "";
            const std::string text = sizes + forms[random() % forms.size()].write(rows);
            QVERIFY2(looksLikeTextBoard(text), text.c_str());
            const TextBoard map = readTextBoard(text);
            QVERIFY2(drawn(map) == plain.join('/'), text.c_str());
            QVERIFY2(map.draft.kind == kind.kind, text.c_str());
            QCOMPARE(map.scenario.edge,
                     kind.kind == TextBoardKind::FrozenLake ? EdgeRule::Stay : EdgeRule::Legal);
        }
    }

    void anyTextIsReadOrRefusedInOneLine()
    {
        const QStringList pieces =
            QString("S|.|#|G|0|1|2 2| |\n|\n|,|\t|[|]|{|}|\"|'|'''|\\|=|:|//|/*|m|A|█|1 2 3 4").split('|');
        std::mt19937 random(35);
        int maps = 0;
        for (int round = 0; round < 5000; ++round) {
            QString text;
            for (auto count = random() % 12; count > 0; --count)
                text += pieces[static_cast<int>(random() % static_cast<unsigned>(pieces.size()))];
            maps += looksLikeTextBoard(text.toStdString()) ? 1 : 0;
            const QString message = refusal([&] {
                const TextBoard map = readTextBoard(text.toStdString());
                map.requireStart();
                validate(map.scenario);
            });
            QVERIFY2(!message.isEmpty(), qPrintable(text));
            QVERIFY2(!message.contains('\n'), qPrintable(text));
        }
        QVERIFY(maps > 20);
    }

    void oneLineSaysHowItWasRead()
    {
        QCOMPARE(readTextBoard("SFH\nFFG").reading,
                 "read as a FrozenLake board of 2x3, with the edge rule stay: "
                 "'S' start, 'F' free, 'H' trap, 'G' goal");
        VERIFY_CONTAINS(QString::fromStdString(readTextBoard("01\n00").reading),
                        "'0' free, '1' wall, the first square start, the last square goal");
    }

    void symbolsOfNoKindAreAskedAbout()
    {
        struct Example {
            std::string text;
            std::string symbol;
            QString expected;
        };
        for (const auto& [text, symbol, expected] :
             std::vector<Example>{{"s..#\n.#..\n...f", "f=goal", "S..#/.#../...G"},
                                  {"*S.*\n**.*\n**G*", "*=wall", "#S.#/##.#/##G#"},
                                  {"%%%%\n%S.%\n%%G%", "%=wall", "####/#S.#/##G#"},
                                  {"S=\n.G", "==trap", "SH/.G"},
                                  {"S 🧱\n  G", "🧱=wall", "S.#/..G"}}) {
            QVERIFY(looksLikeTextBoard(text));
            const QString character = QString::fromStdString(symbol.substr(0, symbol.rfind('=')));
            VERIFY_CONTAINS(refusalOf(text.c_str()), "meaning of '" + character + "', as in --symbol");
            QVERIFY_THROWS_EXCEPTION(UnclearBoard, std::ignore = readTextBoard(text));
            QCOMPARE(drawn(readTextBoard(text, named({symbol}))), expected);
        }
        VERIFY_CONTAINS(refusalOf("*S.\n**G"), "all the symbols '*' 'S' '.' 'G';");
    }

    void namedSymbolsComeFirst()
    {
        QCOMPARE(drawn(readTextBoard("SH\n.G", named({"H=Wall", "x=free"}))), "S#/.G");
        QCOMPARE(drawn(readTextBoard("110\n011", named({"0=wall", "1=free"}))), "S.#/#.G");
        QCOMPARE(drawn(readTextBoard("0 2 1\n3 0 0", named({"0=free", "1=wall", "2=start", "3=goal"}))),
                 ".S#/G..");
        QCOMPARE(drawn(readTextBoard("S .\n..G", named({" =wall"}))), "S#./..G");
        for (const auto& [text, cause] :
             std::map<std::string, QString>{{"*", "is not one character and its meaning"},
                                            {"ab=wall", "is not one character"},
                                            {"*=lava", "free, wall, start, goal or trap"},
                                            {"#=free", "a second meaning"}})
            VERIFY_CONTAINS(refusal([&text = text] { named({"#=wall", text}); }), cause);
    }

    void aMistakeInAMapIsNamed()
    {
        const QString mazeRows = QString("#.").repeated(500) + "#\n";
        for (const auto& [text, cause] : std::vector<std::pair<QString, QString>>{
                 {"S..\n..\n..G", "line 2 has 2 squares, but the first row has 3"},
                 {"S.#\n    ..G", "line 2 has 7 squares"},
                 {"...\n..G", "the board has no start; give one with --start"},
                 {"10\n00", "its first square is a wall"},
                 {"S..\n\n.SG", "line 3 has a second start"},
                 {"S #\n\n# G", "line 2 is empty"},
                 {"S # \n  G ", "line 1 ends in blanks"},
                 {"4 4\nS..\n..G", "line 1 gives the size 4x4, but the board is 2x3"},
                 {"type octile\nheight 3\nwidth 2\nmap\n...\n...", "line 2 gives the size 3x2"},
                 {"2 4 1\nOAO%\nO#*O", "counts tunnels"},
                 {"maze = [[0,0,0],[0,1,0]]\nstart = [0,2]", "line 2 has a second list"},
                 {"maze[0] = '..#';\nmaze[1] = 'S.G';", "line 2 has a second list"},
                 {"['S.#',\n'..G'", "a closing bracket is missing"},
                 {"S" + QString(2048, '.'), "limit of 2048 squares"},
                 {"S\n" + QString(".\n").repeated(30000), "limit of 2048 rows"},
                 {mazeRows.repeated(1001), "501,501 walls, traps and goals; the limit is 50,000"}}) {
            VERIFY_CONTAINS(refusalOf(text), cause);
            QVERIFY2(looksLikeTextBoard(text.toStdString()), qPrintable(cause));
        }
        VERIFY_CONTAINS(refusalOf("[[0,0],[0,10]]"), "has '10' for a square");
    }

    void casesScenariosAndProseAreNoMaps()
    {
        for (const char* other : {"",
                                  "3 2 0 0",
                                  "1 0 0 0",
                                  "1\n0\n0\n0",
                                  "10\n10\n1\n1",
                                  "25\n10\n12\n12",
                                  "3,2,0,0\n8,2,0,0",
                                  "[3,2,0,0]",
                                  "[[3,2,0,0],[1,0,0,0]]",
                                  "10 1 0 0\n11 1 0 0",
                                  "f(10,1,0,0)\nf(11,1,0,0)",
                                  "8 2 a4\n8 2 b4",
                                  "8 2 (0,0)\n8 3 (1,1)",
                                  "n = 3, k = 2, row = 0, column = 0",
                                  "n=1\nk=0\nr=0\nc=0",
                                  "# a note\n3 2 0 0",
                                  "0.0625",
                                  "12%",
                                  "hello",
                                  "Dear all,\nhere it is",
                                  "{}",
                                  R"({"holes": [[0,0,1],[0,1,1]]})",
                                  "// mine\n{holes: [[0,1],[1,1]]}"})
            QVERIFY2(!looksLikeTextBoard(other), other);
    }
};

QTEST_MAIN(TestTextBoards)
#include "test_text_boards.moc"
