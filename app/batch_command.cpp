#include "app/command.h"
#include "app/options.h"
#include "core/analysis/exact_limit.h"
#include "ui/files/read/case_table.h"
#include "ui/files/read/text_input.h"

#include <QFile>

#include <algorithm>

namespace knightfall {
namespace {

constexpr int mostBatchMegabytes = 256;

constexpr auto batchOptions = std::to_array<Option>({
    {"--exact", "", "answer with reduced fractions"},
    {"--one-based", "", "rows and columns count from 1, in the answers too"},
});

CaseTable readBatch(const std::string& name, Counting counting)
{
    QFile file;
    if (name != "-") {
        file.setFileName(pathFrom(name));
        openForReading(file);
    } else if (!file.open(stdin, QIODevice::ReadOnly)) {
        throw InputError("cannot be read");
    }
    const QByteArray bytes = readAll(file, mostBatchMegabytes);
    std::string text = decodeText(bytes);
    if (bytes.startsWith("PK\3\4") || text.find('\0') != std::string::npos)
        throw InputError("this is not a text file; save a workbook as CSV first");
    CaseTable table = readCaseTable(std::move(text), counting);
    if (table.cases.empty() && table.badRows.empty())
        throw InputError("there are no cases; each needs n, k, row and column");
    return table;
}

/// Turns the cases past the limit for exact answers into bad rows.
void setAsideLongCases(CaseTable& table)
{
    std::vector<Case> kept;
    for (std::size_t index = 0; index < table.cases.size(); ++index) {
        try {
            // Every case of the classic range is far within the limit.
            if (const Case& next = table.cases[index]; next.side > 25 || next.moves > 100)
                requireExactLimit(next.scenario());
            kept.push_back(table.cases[index]);
        } catch (const InputError& error) {
            table.badRows.push_back({table.lines[index], error.what()});
        }
    }
    table.cases = std::move(kept);
    std::ranges::stable_sort(table.badRows, {}, &CaseTable::BadRow::line);
}

std::string answerTable(const std::vector<Case>& cases, Counting counting, bool exact)
{
    ProgressLine line;
    const Progress progress = line.reporter("Answering");
    const std::vector<mpq_class> fractions =
        exact ? solveCasesExactly(cases, progress) : std::vector<mpq_class>();
    const std::vector<Real> decimals = exact ? std::vector<Real>() : solveCases(cases, progress);

    const int first = static_cast<int>(counting);
    std::string text = "n,k,row,column,probability\n";
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const auto [side, moves, start] = cases[index];
        for (const int number : {side, moves, start.row + first, start.column + first})
            text.append(std::to_string(number)).append(1, ',');
        text.append(exact ? fractions[index].get_str() : toText(decimals[index])).append(1, '\n');
    }
    return text;
}

Status runBatch(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw InputError("batch takes one file, or - for standard input, not " +
                         std::to_string(arguments.positional().size()));
    const std::string& name = arguments.positional().front();
    const std::string place = (name == "-" ? "standard input" : printablePath(pathFrom(name))) + ": ";
    const Counting counting = arguments.has("--one-based") ? Counting::FromOne : Counting::FromZero;

    CaseTable table;
    try {
        table = readBatch(name, counting);
    } catch (const InputError& error) {
        throw InputError(place + error.what());
    }
    if (arguments.has("--exact"))
        setAsideLongCases(table);
    for (const CaseTable::BadRow& row : table.badRows)
        printMessage(place + "line " + std::to_string(row.line) + ": " + row.cause);
    printResult(answerTable(table.cases, counting, arguments.has("--exact")));
    return table.badRows.empty() ? Status::Success : Status::BadInput;
}

} // namespace

Command batchCommand()
{
    return {"batch",
            "Usage: knightfall batch FILE|- [--exact] [--one-based]\n\n"
            "Answers many cases of the classic problem, in order, as CSV. FILE is a table with the\n"
            "columns n, k, row and column; or one number to a line, in groups of four; or lines\n"
            "like \"n = 3, k = 2, row = 0, column = 0\". Bad rows are reported and passed over.\n",
            {{"Options", batchOptions}},
            runBatch};
}

} // namespace knightfall
