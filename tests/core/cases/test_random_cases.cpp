#include "tests/core/cases/reading.h"
#include "tests/support/checks.h"
#include "tests/support/plain_model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <span>

using namespace knightfall;
using namespace knightfall::testing;

namespace {

std::string joined(const Texts& parts, std::string_view separator)
{
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

/// `frame` with `text` in the place of its `%1`.
std::string filled(std::string frame, const std::string& text)
{
    return frame.replace(frame.find("%1"), 2, text);
}

std::vector<Case> randomCases(std::mt19937& random)
{
    std::vector<Case> cases(1 + random() % 5);
    for (Case& each : cases) {
        const int side = randomBetween(random, 1, 25);
        each = {side,
                randomBetween(random, 0, 100),
                {randomBetween(random, 0, side - 1), randomBetween(random, 0, side - 1)}};
    }
    return cases;
}

/// How many different lists of valid cases four columns side by side can give.
std::size_t readingsOf(const std::vector<Texts>& rows)
{
    std::set<std::vector<double>> readings;
    for (std::size_t start = 0; start + 4 <= rows.front().size(); ++start) {
        std::vector<double> all;
        bool valid = true;
        for (const Texts& row : rows) {
            for (const std::string& cell : std::span(row).subspan(start, 4)) {
                all.push_back(std::strtod(cell.c_str(), nullptr));
                valid = valid && isDigits(cell.substr(0, 1)) && all.back() == std::floor(all.back());
            }
            const std::span values = std::span(all).last(4);
            valid = valid && std::max(values[2], values[3]) < values[0];
        }
        if (valid)
            readings.insert(all);
    }
    return readings.size();
}

/// Writes cases in a form that is chosen at random, as one of many people might.
class RandomWriter {
public:
    RandomWriter(std::mt19937& random, const Judge& judge) : m_random(random), m_judge(judge) {}

    std::string textOf(const std::vector<Case>& cases)
    {
        const int form = randomBetween(m_random, 0, 2);
        const Texts lines = form == 0 ? table(cases) : form == 1 ? named(cases) : bare(cases);
        return joined(lines, "\n") + anyOf({"", "\n", "\n\n"});
    }

    /// Rows without a header, with an id before each case or a number after it, perhaps under a title.
    /// `rows` gets their cells.
    std::string amongOtherNumbers(const std::vector<Case>& cases, std::vector<Texts>& rows)
    {
        const std::string separator = anyOf({",", ", ", ";", "\t", " ", " | "});
        const std::string frame =
            separator.starts_with(',') ? anyOf({"%1", "[%1],", "CHECK(Knight, %1);"}) : "%1";
        const std::string before = anyOf({"", "id", "id", "answer"});
        const std::string after = anyOf({"", "answer", "count", "word"});
        int id = std::stoi(anyOf({"0", "1", "7", "101"}));
        const auto cell = [&](const std::string& kind) {
            return kind == "id"       ? std::to_string(id++)
                   : kind == "answer" ? anyOf({"0", "1", "1.0", "0.0625"})
                   : kind == "count"  ? std::to_string(randomBetween(m_random, 0, 9))
                                      : kind;
        };
        Texts lines{
            anyOf({"", "My knight cases", "Cases, 2026", "# from 10 tests", std::to_string(cases.size())})};
        for (const Case& each : cases) {
            Texts cells = values(each, {0, 1, 2, 3});
            cells.insert(cells.begin(), cell(before));
            cells.push_back(cell(after));
            std::erase(cells, "");
            rows.push_back(cells);
            lines.push_back(filled(frame, joined(cells, separator)) + anyOf({"", "", "\n"}));
        }
        return joined(lines, "\n");
    }

private:
    std::string anyOf(const Texts& choices) { return choices.at(m_random() % choices.size()); }

    [[nodiscard]] Texts values(const Case& each, const std::vector<std::size_t>& order) const
    {
        const int first = m_judge.name == "baekjoon" ? 1 : 0;
        const std::array all{each.side, each.moves, each.start.row + first, each.start.column + first};
        Texts texts;
        for (const std::size_t field : order)
            texts.push_back(std::to_string(all.at(field)));
        return texts;
    }

    /// Shuffles `order`, and gives the fields' names in it.
    Texts names(std::vector<std::size_t>& order)
    {
        const Texts all{
            anyOf({"n", "N", "size", "board_size"}), anyOf({"k", "K", "Moves", "steps", "num_moves"}),
            anyOf({"row", "r", "x", "start_row", "startX"}), anyOf({"column", "col", "c", "y", "START_COL"})};
        std::ranges::shuffle(order, m_random);
        Texts chosen;
        for (const std::size_t field : order)
            chosen.push_back(all.at(field));
        return chosen;
    }

    Texts table(const std::vector<Case>& cases)
    {
        std::vector<std::size_t> order{0, 1, 2, 3};
        const std::string separator = anyOf({",", ", ", ";", "\t", " ", "   ", " | "});
        const std::string border = separator == " | " ? "|" : "";
        const std::string label = anyOf({"", "", "id", "name"});
        const auto line = [&](const std::string& first, const Texts& fields) {
            return border + (label.empty() ? "" : first + separator) + joined(fields, separator) + border;
        };
        Texts lines{line(label, names(order))};
        if (!border.empty())
            lines.push_back(line("---", {"---", ":-:", "--:", "---"}));
        for (const Case& each : cases)
            lines.push_back(
                line(label == "id" ? std::to_string(lines.size()) : "corner", values(each, order)));
        return lines;
    }

    Texts named(const std::vector<Case>& cases)
    {
        const std::string sign = anyOf({"=", " = ", ": ", " =\n"});
        const std::string separator = sign.ends_with('\n') ? "\n" : anyOf({", ", "; ", " ", "\n"});
        const std::string start = separator == "\n" ? "" : anyOf({"", "Input: "});
        const std::string end =
            anyOf({"", "\n", "\nOutput: 0.0625\nExplanation: It has 2 moves, (1,2) and (2,1)."});
        Texts lines;
        for (const Case& each : cases) {
            std::vector<std::size_t> order{0, 1, 2, 3};
            Texts pairs = names(order);
            const Texts numbers = values(each, order);
            for (std::size_t field = 0; field < pairs.size(); ++field)
                pairs[field] += sign + numbers[field];
            lines.push_back(joined({start, joined(pairs, separator), end}, ""));
        }
        return lines;
    }

    Texts bare(const std::vector<Case>& cases)
    {
        const auto order = m_judge.name == "leetcode" ? std::vector<std::size_t>{0, 1, 2, 3}
                                                      : std::vector<std::size_t>{0, 2, 3, 1};
        const std::string frame = anyOf({"%1", "%1", "[%1]", "(%1),", "Input: %1", "solve(%1);"});
        const std::string separator = frame == "%1" ? anyOf({",", " ", "\t", ";", "\n"}) : anyOf({",", ", "});
        Texts lines;
        if (frame == "%1" && randomBetween(m_random, 0, 1) == 0)
            lines.push_back(std::to_string(cases.size()));
        for (const Case& each : cases)
            lines.push_back(filled(frame, joined(values(each, order), separator)));
        return lines;
    }

    std::mt19937& m_random;
    Judge m_judge;
};

} // namespace

class TestRandomCases : public QObject {
    Q_OBJECT

private slots:
    void randomCasesInRandomFormsAreReadBack()
    {
        std::mt19937 random(688);
        for (int round = 0; round < 3000; ++round) {
            const Judge judge = judgeNamed(std::array{"leetcode", "baekjoon", "gfg"}.at(random() % 3));
            const std::vector<Case> cases = randomCases(random);
            const std::string text = RandomWriter(random, judge).textOf(cases);
            const FailureNote textNote(text);
            const Reading reading = readingOf(text, {judge});
            QCOMPARE_EQ(reading.badRows + reading.warnings + reading.cases, spelled(cases));
        }
    }

    void casesBesideOtherNumbersAreReadBackOrRefused()
    {
        std::mt19937 random(18);
        for (int round = 0; round < 2000; ++round) {
            const std::vector<Case> cases = randomCases(random);
            std::vector<Texts> rows;
            const std::string text = RandomWriter(random, defaultJudge).amongOtherNumbers(cases, rows);
            const FailureNote textNote(text);
            Reading reading;
            const std::string cause = refusalOf([&] { reading = readingOf(text); });
            if (readingsOf(rows) > 1)
                VERIFY_CONTAINS(cause, "the case may be");
            else
                QVERIFY2(reading.badRows + reading.cases == spelled(cases), std::string(cause).c_str());
        }
    }

    void damagedTextGivesValidCasesOrOneLineOfRefusal()
    {
        std::mt19937 random(7);
        const Texts pieces = split("n~k~row~start~e4~8~0.5~,~;~\t~|~ ~\n~=~:~\"~'~(~)~[~]~{~# "
                                   "~//~*~Input~Output~Total~findProb(~1-based~é",
                                   '~');
        for (int round = 0; round < 4000; ++round) {
            const Judge judge = judges.at(random() % judges.size());
            std::string text = RandomWriter(random, judge).textOf(randomCases(random));
            for (int damage = randomBetween(random, 1, 8); damage > 0; --damage) {
                const std::size_t place = random() % (text.size() + 1);
                const std::size_t length = random() % 7;
                text.replace(place, length, pieces.at(random() % pieces.size()));
            }
            const FailureNote textNote(text);
            CaseList list;
            const std::string cause = refusalOf([&] { list = listCases(CaseText(text), {judge}); });
            QCOMPARE_EQ(cause.find('\n'), std::string::npos);
            QCOMPARE_LT(cause.size(), 400U);
            for (const FoundCase& found : list.cases)
                QCOMPARE_EQ(refusalOf([&] { validate(found.value.scenario()); }), "(not refused)");
        }
    }
};

QTEST_APPLESS_MAIN(TestRandomCases)
#include "test_random_cases.moc"
