// Feeds every parser the same bytes. Each must either refuse them in one line, or give something valid.

#include "ui/files/read/case_table.h"
#include "ui/files/read/document_reader.h"
#include "ui/files/read/text_input.h"
#include "ui/files/write/document_writer.h"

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

void checkTable(const CaseTable& table)
{
    require(table.cases.size() == table.lines.size());
    for (const Case& found : table.cases)
        validate(found.scenario());
    for (const CaseTable::BadRow& row : table.badRows)
        requireOneLine(row.cause);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    const std::string text = decodeText(bytes);
    const Board board{12, 9};

    attempt([&] { return readCaseTable(text, size % 2 == 0 ? Counting::FromZero : Counting::FromOne); },
            checkTable);
    attempt([&] { return pastedCase(text); },
            [](const std::optional<Case>& found) {
                validate(found.value_or(Case{1, 0, {}}).scenario());
            });
    attempt(
        [&] { return parseSquare("square", text, board); },
        [&](Square square) { require(parseSquare("square", chessName(square, board), board) == square); });
    attempt([&] { return parseBoard("board", text); }, [](Board found) { validate(Scenario{found}); });
    attempt([&] { return parsePiece("piece", text); },
            [](Piece piece) { require(parsePiece("piece", toText(piece)) == piece); });
    attempt([&] { return parseDocument(bytes).document; },
            [](const Document& document) {
                require(parseDocument(documentJson(document)).document == document);
            });
    return 0;
}
