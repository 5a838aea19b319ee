#include "ui/check/table_reader.h"

#include "core/scenario/notation.h"
#include "ui/files/text_input.h"
#include "ui/text/tr.h"

#include <QRegularExpression>

namespace knightfall {
namespace {

constexpr qsizetype mostCharacters = 4'000'000;

using Rows = QList<QStringList>;

QRegularExpression byLine(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// Leaves only numbers and what separates them.
QString withoutWrapping(QString text)
{
    static const QRegularExpression label = byLine(R"(^[^\n=:\t]*[A-Za-z][^\n=:\t]*[=:] *)");
    static const QRegularExpression fraction(R"(Fraction\((-?\d+), *(\d+)\))");
    static const QRegularExpression scalar(R"((?:np\.\w+|Decimal)\('?([^()'\[]*)'?\))");
    static const QRegularExpression noise(
        R"(, *(?:dtype|shape)=(?:\([^)]*\)|[\w.']+)|\b(?:array|tensor)\b|["'])");
    static const QRegularExpression ruleLine = byLine(R"(^[ |:+]*-[ |:+-]*$)");
    return text.replace(fraction, "\\1/\\2")
        .replace(scalar, "\\1")
        .remove(noise)
        .remove(label)
        .remove(ruleLine);
}

/// Cells between tabs or semicolons may be empty, and may have a decimal comma or commas between thousands.
QStringList cellsOf(const QString& row, bool mayBeSheet)
{
    static const QRegularExpression sheetGap("[\t;]");
    static const QRegularExpression gap(R"([\s,;|]+)");
    static const QRegularExpression thousands(R"(^[1-9]\d{0,2}(,\d{3})+$)");
    static const QRegularExpression laterComma(", |,$");
    if (!mayBeSheet || !row.contains(sheetGap) || row.contains(laterComma))
        return row.split(gap, Qt::SkipEmptyParts);
    QStringList cells = row.split(sheetGap);
    for (QString& cell : cells) {
        cell = cell.trimmed();
        if (cell.contains(thousands))
            cell.remove(',');
    }
    return cells;
}

Rows rowsOf(const QString& text)
{
    // A row in brackets may be wrapped over several lines.
    static const QRegularExpression innermost(R"([\[{(]([^\[\]{}()]*)[\]})])");
    Rows rows;
    for (const QRegularExpressionMatch& match : innermost.globalMatch(text))
        rows.push_back(cellsOf(match.captured(1), false));
    if (!rows.isEmpty())
        return rows;
    static const QRegularExpression content("[^ ]");
    const QStringList lines = text.split('\n').filter(content);
    for (const QString& line : lines)
        rows.push_back(cellsOf(line, true));
    return rows;
}

/// Whether the cells count up or down by one, as indexes, chess ranks and letters do.
bool areIndexes(const QStringList& cells)
{
    static const QRegularExpression index(R"(^(\d+|[A-Za-z])$)");
    const auto valueOf = [](const QString& cell) {
        return cell.front().isLetter() ? int{cell.front().unicode()} : cell.toInt();
    };
    for (qsizetype place = 0; place < cells.size(); ++place) {
        if (!cells[place].contains(index) ||
            std::abs(valueOf(cells[place]) - valueOf(cells.front())) != place)
            return false;
    }
    return true;
}

void dropIndexes(Rows& rows, int side)
{
    // A loop that prints a tab after every number leaves an empty cell at the end of each row.
    if (std::ranges::all_of(
            rows, [side](const QStringList& row) { return row.size() > side && row.back().isEmpty(); })) {
        for (QStringList& row : rows)
            row.removeLast();
    }
    if (rows.size() == side + 1 && rows.front().size() >= side && areIndexes(rows.front().last(side)))
        rows.removeFirst();
    QStringList firsts;
    for (const QStringList& row : std::as_const(rows))
        firsts.push_back(row.size() == side + 1 ? row.front() : QString());
    if (rows.size() == side && areIndexes(firsts)) {
        for (QStringList& row : rows)
            row.removeFirst();
    }
}

} // namespace

SquareTable<TypedNumber> readTable(const QString& text, int side)
{
    if (text.size() > mostCharacters)
        throw InputError("that is over " + grouped(mostCharacters) + " characters; paste one table");
    if (text.contains("..."))
        throw InputError(
            "part of the table is left out, where it says '...'; print all of it, as with tolist()");
    Rows rows = rowsOf(withoutWrapping(withPlainSpelling(text)));
    if (rows.isEmpty())
        throw InputError("there is no table; paste the one that your program prints");
    dropIndexes(rows, side);
    const std::string size = std::to_string(side);
    if (rows.size() % side != 0)
        throw InputError("the table has " + grouped(rows.size()) + (rows.size() == 1 ? " row" : " rows") +
                         ", but the board has " + size +
                         "; set the board, moves and start to those of your table");
    rows = rows.last(side);

    SquareTable<TypedNumber> table(side);
    for (const Square square : squaresOf(side)) {
        const QStringList& row = rows.at(square.row);
        const std::string name = "row " + std::to_string(square.row);
        if (row.size() != side)
            throw InputError(tr("row %1 has %2 entries, but the board has %3 columns")
                                 .arg(square.row)
                                 .arg(row.size())
                                 .arg(side)
                                 .toStdString());
        const std::string cell = row[square.column].toStdString();
        const std::optional<TypedNumber> number = readTypedNumber(cell.empty() ? "0" : cell);
        if (!number)
            throw InputError(inQuotes(cell) + " in " + name + " is no number");
        table[square] = *number;
    }
    return table;
}

} // namespace knightfall
