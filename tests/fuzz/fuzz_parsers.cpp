// Feeds every parser the same bytes. Each must either refuse them in one line, or give something valid.

#include "core/cases/case_reader.h"
#include "core/scenario/move_notation.h"
#include "core/scenario/variation.h"
#include "ui/check/recording_reader.h"
#include "ui/check/table_reader.h"
#include "ui/files/counting_case_text.h"
#include "ui/files/document_reader.h"
#include "ui/files/document_writer.h"
#include "ui/files/text_input.h"

#include <algorithm>
#include <cstdlib>

namespace {

using namespace knightfall;

void require(bool condition)
{
    if (!condition)
        std::abort();
}

void requireOneLine(std::string_view message)
{
    require(!message.empty() && message.size() < 400 && message.find('\n') == std::string_view::npos);
}

/// Only `parse` may refuse. If `check` does, the exception ends the program.
template <typename Parse, typename Check>
void attempt(Parse parse, Check check)
{
    std::optional<decltype(parse())> result;
    try {
        result.emplace(parse());
    } catch (const InputError& error) {
        requireOneLine(error.what());
        return;
    }
    check(*result);
}

void checkCases(const CaseList& list)
{
    for (const FoundCase& found : list.cases)
        validate(found.value.scenario());
    std::ranges::for_each(list.badRows, requireOneLine);
    std::ranges::for_each(list.warnings, requireOneLine);
}

/// A table that is printed plainly must read as the same.
void checkTable(const std::optional<SquareTable<TypedNumber>>& table)
{
    if (!table)
        return;
    QString printed;
    for (int index = 0; const TypedNumber& number : table->values())
        printed += QString::number(number.value, 'g', 17) + (++index % 3 == 0 ? '\n' : ' ');
    const auto again = lastTableIn(printed, 3);
    require(again && std::ranges::equal(again->values(), table->values(), {}, &TypedNumber::value,
                                        &TypedNumber::value));
}

void checkTextBoard(const TextBoard& textBoard)
{
    requireOneLine(textBoard.reading);
    if (textBoard.hasStart)
        validate(textBoard.scenario);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const std::string text = decodeText(bytes.toStdString());
    const Board board{12, 9};

    for (const Judge& judge : judges)
        attempt([&] { return listCases(CaseText(withPlainSpelling(text)), {judge}); }, checkCases);
    attempt(
        [&] { return parseSquare("square", text, board); },
        [&](Square square) { require(parseSquare("square", chessName(square, board), board) == square); });
    attempt([&] { return parseBoard("board", text); }, [](Board found) { validate(Scenario{found}); });
    attempt([&] { return parsePiece("piece", text); },
            [](Piece piece) { require(parsePiece("piece", toText(piece)) == piece); });
    attempt([&] { return parseStep("step", text); },
            [](const Step& step) { require(parseStep("step", toText(step)) == step); });
    attempt([&] { return parseVariation("vary", text); },
            [](const Variation& found) { require(parseVariation("vary", toText(found)) == found); });
    // These never refuse.
    std::ignore = countingCaseIn(QString::fromStdString(text));
    std::ignore = readRecording(bytes);
    // A scenario file, a text board or a PNG.
    attempt([&] { return parseDocument(bytes).document; },
            [](const Document& document) {
                require(parseDocument(documentJson(document)).document == document);
            });
    attempt([&] { return lastTableIn(QString::fromStdString(text), 3); }, checkTable);
    attempt([&] { return readTextBoard(text, {{U'x', SymbolMeaning::Wall}}); }, checkTextBoard);
    return 0;
}
