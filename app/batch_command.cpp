#include "app/command.h"
#include "app/options.h"
#include "core/cases/case_reader.h"
#include "core/numbers/progress_part.h"
#include "core/walk/exact_limit.h"
#include "ui/files/counting_case_text.h"
#include "ui/files/text_input.h"
#include "ui/text/tr.h"

#include <QFile>

#include <numeric>

namespace knightfall {
namespace {

constexpr int mostBatchMegabytes = 256;

constexpr auto batchOptions = std::to_array<Option>({
    judgeOption,
    {"--exact", "", "answer with reduced fractions"},
    {"--one-based", "", "rows and columns count from 1, in the answers too"},
});

CaseText readBatch(const std::string& name)
{
    QFile file(pathFrom(name));
    if (name != "-")
        openForReading(file);
    std::string text =
        (name == "-" ? readStandardInput(mostBatchMegabytes) : readText(file, mostBatchMegabytes)).text;
    if (text.starts_with("PK\3\4") || text.find('\0') != std::string::npos)
        throw InputError("this is not UTF-8 text; save it as UTF-8, and a workbook as CSV");
    if (const auto other = countingCaseIn(toQString(std::string_view(text).substr(0, 4096))))
        throw InputError("these are cases of LeetCode " + std::to_string(other->problem->number) +
                         ", and a batch is of 688; paste one into the window, or use solve with --paths");
    return CaseText(withPlainSpelling(std::move(text)));
}

/// Answers a text of cases a chunk at a time, so that only the text itself grows with their number.
///
/// The text is read twice: once to report all that is wrong and to size up the work, and once to answer. So
/// an ambiguous text stops the batch before any answer, wherever the doubt arises.
class Batch {
public:
    Batch(CaseText text, const CaseConvention& convention, Precision precision, std::string prefix)
        : m_text(std::move(text)), m_convention(convention), m_precision(precision),
          m_messagePrefix(std::move(prefix)),
          // A fraction may have thousands of digits.
          m_chunkSize(precision == Precision::Exact ? 1U << 12U : 1U << 18U)
    {
    }

    /// Returns whether every row was good.
    bool run()
    {
        survey();
        printResult("n,k,row,column,probability\n");
        if (m_chunkWork.size() == 1) {
            answerChunk();
        } else {
            m_chunk.clear();
            readChunks([this] { answerChunk(); }, [](int, const std::string&) {}, {});
        }
        return m_badRows == 0;
    }

private:
    void survey()
    {
        const auto reportBadRow = [this](int line, const std::string& cause) {
            ++m_badRows;
            m_line.clear();
            printMessage(m_messagePrefix + "line " + std::to_string(line) + ": " + cause);
        };
        const auto sizeUp = [this] {
            m_chunkWork.push_back(estimatedWork(m_chunk, m_precision));
            m_cases += m_chunk.size();
        };
        const std::vector<std::string> warnings =
            readChunks(sizeUp, reportBadRow, m_line.reporter("Reading"));
        m_line.clear();
        for (const std::string& warning : warnings)
            printMessage("warning: " + m_messagePrefix + warning);
        if (m_cases == 0 && m_badRows == 0)
            throw InputError("there are no cases; each needs n, k, row and column");
        m_progress = m_line.reporter("Answering");
    }

    /// Calls `onChunk` with each chunk in `m_chunk`, and leaves the last one there.
    std::vector<std::string> readChunks(const std::function<void()>& onChunk,
                                        const CaseListener::BadRow& onBadRow, const Progress& progress)
    {
        const auto onCase = [&](const FoundCase& found) {
            try {
                // Every case of the classic range is far within the limit.
                constexpr CaseLimits classic;
                if (m_precision == Precision::Exact &&
                    (found.value.side > classic.mostSide || found.value.moves > classic.mostMoves))
                    requireExactLimit(found.value.scenario());
            } catch (const InputError& error) {
                onBadRow(found.line, error.what());
                return;
            }
            if (m_chunk.size() == m_chunkSize) {
                onChunk();
                m_chunk.clear();
            }
            m_chunk.push_back(found.value);
        };
        std::vector<std::string> warnings = readCases(m_text, m_convention, {onCase, onBadRow}, progress);
        onChunk();
        return warnings;
    }

    void answerChunk()
    {
        const double work = m_chunkWork.at(m_answeredChunks++);
        const double allWork = std::reduce(m_chunkWork.begin(), m_chunkWork.end());
        const Progress progress = partOf(m_progress, m_workDone / allWork, (m_workDone + work) / allWork);
        m_workDone += work;
        const bool exact = m_precision == Precision::Exact;
        const std::vector<mpq_class> fractions =
            exact ? solveCasesExactly(m_chunk, progress) : std::vector<mpq_class>();
        const std::vector<Real> decimals = exact ? std::vector<Real>() : solveCases(m_chunk, progress);

        const int origin = static_cast<int>(m_convention.bareCounting);
        std::string text;
        for (std::size_t index = 0; index < m_chunk.size(); ++index) {
            const auto [side, moves, start] = m_chunk[index];
            for (const int number : {side, moves, start.row + origin, start.column + origin})
                text.append(std::to_string(number)).append(1, ',');
            text.append(exact ? fractions[index].get_str()
                              : lineText(amountOf(m_chunk[index], decimals[index])))
                .append(1, '\n');
        }
        m_line.clear();
        printResult(text);
    }

    CaseText m_text;
    CaseConvention m_convention;
    Precision m_precision;
    std::string m_messagePrefix;
    std::size_t m_chunkSize;

    std::vector<Case> m_chunk;
    std::size_t m_cases = 0;
    std::size_t m_badRows = 0;
    std::vector<double> m_chunkWork;
    std::size_t m_answeredChunks = 0;
    double m_workDone = 0;
    ProgressLine m_line;
    Progress m_progress;
};

Status runBatch(const Arguments& arguments)
{
    if (arguments.positional().size() != 1)
        throw InputError("batch takes one file, or - for standard input, not " +
                         std::to_string(arguments.positional().size()));
    const std::string& name = arguments.positional().front();
    const std::string prefix =
        (name == "-" ? "standard input" : printable(pathFrom(name)).toStdString()) + ": ";
    CaseConvention convention{judgeFrom(arguments)};
    if (arguments.has("--one-based"))
        convention.bareCounting = convention.namedCounting = Counting::FromOne;
    try {
        Batch batch(readBatch(name), convention,
                    arguments.has("--exact") ? Precision::Exact : Precision::Decimal, prefix);
        return batch.run() ? Status::Success : Status::BadInput;
    } catch (const InputError& error) {
        throw InputError(prefix + error.what());
    }
}

} // namespace

Command batchCommand()
{
    return {"batch",
            "Usage: knightfall batch FILE|- [--judge NAME] [--exact] [--one-based]\n\n"
            "Answers many cases of the classic problem, in order, as CSV. FILE may hold a table,\n"
            "bare numbers, calls, or named values such as \"n = 3, k = 2, row = 0, column = 0\".\n"
            "Names decide the order, and without them the judge does. Bad rows are reported and\n"
            "passed over.\n",
            {{"Options", batchOptions}},
            runBatch};
}

} // namespace knightfall
