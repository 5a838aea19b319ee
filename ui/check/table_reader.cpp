#include "ui/check/table_reader.h"

#include <QRegularExpression>

namespace knightfall {
namespace {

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

QStringList cellsOf(const QString& row)
{
    static const QRegularExpression gap(R"([\s,;|]+)");
    return row.split(gap, Qt::SkipEmptyParts);
}

/// A row in brackets may be wrapped over several lines.
Rows rowsInBrackets(const QString& text)
{
    static const QRegularExpression innermost(R"([\[{]([^\[\]{}()]*)[\]}])");
    Rows rows;
    for (const QRegularExpressionMatch& match : innermost.globalMatch(text))
        rows.push_back(cellsOf(match.captured(1)));
    return rows;
}

Rows rowsInLines(const QString& text)
{
    Rows rows;
    std::ranges::transform(text.split('\n'), std::back_inserter(rows), cellsOf);
    return rows;
}

/// Whether the cells count up or down by one.
bool areIndexes(const QStringList& cells)
{
    for (qsizetype place = 0; place < cells.size(); ++place) {
        if (std::abs(cells[place].toDouble() - cells.front().toDouble()) != static_cast<double>(place))
            return false;
    }
    return true;
}

std::optional<SquareTable<TypedNumber>> lastTableOf(Rows rows, int side)
{
    const auto isNumber = [](const QString& cell) { return readTypedNumber(cell.toStdString()).has_value(); };
    rows.removeIf([&](const QStringList& row) {
        return row.size() < side || row.size() > side + 1 || !std::ranges::all_of(row, isNumber);
    });
    if (rows.size() < side)
        return std::nullopt;
    rows = rows.last(side);

    // Either every row begins with its index, or none does.
    QStringList indexes;
    for (QStringList& row : rows) {
        if (row.size() > side)
            indexes.push_back(row.takeFirst());
    }
    if (!indexes.isEmpty() && (indexes.size() < side || !areIndexes(indexes)))
        return std::nullopt;
    SquareTable<TypedNumber> table(side);
    for (const Square square : squaresOf(side))
        table[square] =
            readTypedNumber(rows[square.row][square.column].toStdString()).value_or(TypedNumber());
    return table;
}

} // namespace

std::optional<SquareTable<TypedNumber>> lastTableIn(const QString& output, int side)
{
    // On the smallest board, any number would be a table.
    if (side < 2)
        return std::nullopt;
    const QString text = withoutWrapping(output);
    const auto inBrackets = lastTableOf(rowsInBrackets(text), side);
    return inBrackets ? inBrackets : lastTableOf(rowsInLines(text), side);
}

} // namespace knightfall
