#include "ui/export/handout.h"

#include "ui/export/latex_text.h"
#include "ui/text/answer.h"
#include "ui/text/headings.h"
#include "ui/text/matrix_text.h"
#include "ui/text/question_text.h"
#include "ui/text/rules_text.h"
#include "ui/text/tr.h"
#include "ui/text/value_table.h"
#include "ui/text/wording.h"

#include <QRegularExpression>

namespace knightfall {
namespace {

/// A number of a handout. It is empty where the reader is to fill it in.
using Entry = std::optional<QString>;

/// What is written, before any markup.
struct Handout {
    QString title;
    QString problem;
    QString caption{};
    QStringList columnNames{};
    QStringList rowNames{};
    QList<QList<Entry>> cells{};
    QString question{};
    Entry answer{};
};

Handout handoutOf(const Picture& picture, const QString& title, const std::set<Square>& blanks)
{
    const ValueTable table = ValueTable::of(picture);
    const Heatmap& heatmap = picture.heatmap;
    Handout handout{title, problemOf(picture)};
    // A table draws no piece, and the start may have moved since the user wrote the question.
    if (!picture.captions.question.isEmpty())
        handout.problem += ' ' + tr("Start: %1.").arg(startText(picture.scenario(), picture.names));
    bool hasBrackets = false;
    const Region region = table.region();
    forEachSquare(region, [&](Square square) {
        if (square.row == region.origin.row)
            handout.columnNames.push_back(picture.names.columnLabel(square.column));
        if (square.column == region.origin.column) {
            handout.rowNames.push_back(picture.names.rowLabel(square.row));
            handout.cells.emplace_back();
        }
        const bool hasEnded = holdsEndedWalks(picture, square);
        hasBrackets = hasBrackets || hasEnded;
        const QString text = hasEnded ? '(' + table.text(square) + ')' : table.text(square);
        if (text.isEmpty())
            handout.cells.back().push_back("–");
        else
            handout.cells.back().push_back(blanks.contains(square) ? Entry() : text);
    });
    const QString values = table.factor().isEmpty()
                               ? heatmap.caption
                               : tr("%1, each value %2").arg(heatmap.caption, table.factor());
    handout.caption =
        (hasBrackets ? tr("%1. Numbers in brackets are for walks that have ended there:") : tr("%1:"))
            .arg(values);
    handout.question = questionText(picture, picture.question.ask);
    if (const std::optional<std::int64_t> modulus = picture.question.modulus)
        handout.question += ' ' + tr("Modulo %1:").arg(*modulus);
    if (!blanks.empty())
        return handout;
    // A headline has less room for a fraction than a page has.
    const AnswerText answer = answerOf(picture);
    const bool staysFraction = heatmap.unit == Unit::Fraction && answer.unit == Unit::Decimal &&
                               answer.amount && answer.amount->exact;
    handout.answer = staysFraction ? toText(*answer.amount, Unit::Fraction) : answer.headline;
    return handout;
}

QString latexNumber(const Entry& number)
{
    static const QRegularExpression fraction(R"((\d+)/(\d+))");
    return number ? latexText(*number).replace(fraction, R"($\frac{\1}{\2}$)") : "\\rule{2em}{0.4pt}";
}

/// The width of an entry, in digits.
double latexWidth(const Entry& entry)
{
    if (!entry)
        return 4;
    const qsizetype bar = entry->indexOf('/');
    if (bar < 0)
        return static_cast<double>(entry->size()) * 1.05;
    const auto longerLine = static_cast<double>(std::max(bar, entry->size() - bar - 1));
    // A stacked fraction has both brackets beside it, and its longer line counts only one.
    const double bracket = entry->startsWith('(') ? 1 : 0;
    // A fraction has smaller digits, and a gap on each side.
    return longerLine * 0.9 + 0.4 + bracket;
}

/// The width of a column in points, in type of 10.
double latexColumnWidth(const Handout& handout)
{
    double widest = 1;
    for (const QString& name : handout.columnNames)
        widest = std::max(widest, static_cast<double>(name.size()));
    for (const QList<Entry>& row : handout.cells) {
        for (const Entry& entry : row)
            widest = std::max(widest, latexWidth(entry));
    }
    return 5 * widest + 8;
}

QStringList latexTabular(const Handout& handout, Region part)
{
    const auto line = [part](const QString& name, const auto& row, const auto& marked) {
        QStringList cells;
        std::ranges::transform(row.mid(part.origin.column, part.size.columns), std::back_inserter(cells),
                               marked);
        // After a line break, LaTeX would take a name's bracket or star for part of that command.
        return "{}" + latexText(name) + " & " + cells.join(" & ") + " \\\\";
    };
    QStringList lines{"\\begin{tabular}{r|" + QString(part.size.columns, 'c') + '}',
                      line("", handout.columnNames, latexText), "\\hline"};
    for (int row = part.origin.row; row <= part.last().row; ++row)
        lines.push_back(line(handout.rowNames[row], handout.cells[row], latexNumber));
    return lines << R"(\end{tabular}\par\medskip)";
}

/// The table of a line of squares, with a row for each of them.
Handout asColumn(Handout line)
{
    const QList<Entry> cells = line.cells.takeFirst();
    for (const Entry& cell : cells)
        line.cells.push_back({cell});
    line.rowNames = std::exchange(line.columnNames, {""});
    return line;
}

/// A table that is too large for LaTeX's standard page, even in small type, is cut into parts.
QStringList latexTables(const Handout& handout)
{
    // The room on a line beside the rows' names, in ordinary and in small type, in points of ordinary type.
    constexpr double lineWidth = 315;
    constexpr double smallLineWidth = 375;
    constexpr int mostRows = 26;
    const Board all{static_cast<int>(handout.cells.size()), static_cast<int>(handout.columnNames.size())};
    const double columnWidth = latexColumnWidth(handout);
    const int mostColumns = std::max(static_cast<int>(smallLineWidth / columnWidth), 1);
    const int parts = (all.columns + mostColumns - 1) / mostColumns;
    if (all.rows == 1 && parts > 1 && all.columns <= mostRows)
        return latexTables(asColumn(handout));
    const int columns = (all.columns + parts - 1) / parts;

    QStringList lines{QString(columns * columnWidth <= lineWidth && all.rows < 20 ? "{" : "{\\footnotesize") +
                      R"(\setlength{\tabcolsep}{0.4em}\renewcommand{\arraystretch}{1.5}%)"};
    for (int row = 0; row < all.rows; row += mostRows) {
        for (int column = 0; column < all.columns; column += columns)
            lines += latexTabular(handout, Region({row, column}, {mostRows, columns}).within(all));
    }
    return lines << "}";
}

QString latexOf(const Handout& handout)
{
    const QString keepWithNext = "\\par\\nopagebreak";
    QStringList lines{"% Paste this into a document, or \\input it. It needs no package.", "\\begin{center}",
                      "\\textbf{" + latexText(handout.title) + '}' + keepWithNext,
                      latexText(handout.problem) + keepWithNext + "\\medskip",
                      latexText(handout.caption) + keepWithNext + "\\smallskip"};
    lines += latexTables(handout);
    lines += {latexText(handout.question) + ' ' + latexNumber(handout.answer), "\\end{center}"};
    if (std::ranges::any_of(lines.join(""), [](QChar character) { return character.unicode() > 127; })) {
        // These definitions hold only inside the environment, and replace LaTeX's two errors for a character
        // that it cannot set.
        lines.insert(2, R"(% A character that the document's fonts lack is set as a question mark.
\def\TextSymbolUnavailable#1{?}\ProvideTextCommandDefault{\k}{\c}%
\expandafter\def\csname UTFviii@undefined@err\endcsname#1{?}%)");
    }
    return lines.join('\n') + '\n';
}

QString markdownText(QString text)
{
    // A list can start only at the start of a line, and an address turns into a link by its colon, www or @.
    static const QRegularExpression marks(R"(([\\`*_{}\[\]<>#|$&~^@]|^[-+=:]|:(?=//)|(?<=www)\.))");
    static const QRegularExpression listNumber(R"(^(\d+)([.)]))");
    return text.replace(marks, R"(\\1)").replace(listNumber, R"(\1\\2)");
}

QString markdownOf(const Handout& handout)
{
    const auto number = [](Entry entry) -> QString {
        return entry ? entry->replace('<', "\\<") : R"(\_\_\_\_)";
    };
    const auto line = [](const QString& name, const auto& row, const auto& marked) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), marked);
        return "| " + name + " | " + cells.join(" | ") + " |";
    };
    // In a cell, a dash starts no list.
    const auto name = [](const QString& text) { return markdownText(' ' + text).mid(1); };
    QStringList lines{"### " + markdownText(handout.title),
                      "",
                      markdownText(handout.problem),
                      "",
                      markdownText(handout.caption),
                      "",
                      line("", handout.columnNames, name),
                      "|--:" + QString("|:-:").repeated(handout.columnNames.size()) + '|'};
    for (qsizetype row = 0; row < handout.cells.size(); ++row)
        lines.push_back(line("**" + name(handout.rowNames[row]) + "**", handout.cells[row], number));
    lines += {"", markdownText(handout.question) + ' ' + number(handout.answer)};
    return lines.join('\n') + '\n';
}

QString markedUp(const Handout& handout, Markup markup)
{
    return markup == Markup::Latex ? latexOf(handout) : markdownOf(handout);
}

} // namespace

QString handoutText(const Pictures& pictures, Markup markup, const std::set<Square>& blanks)
{
    QStringList tables;
    for (const WhichWalk which : pictures.walks()) {
        const QString title =
            pictures.kept
                ? tr("%1. %2: %3").arg(titleOf(pictures), walkLetter(which), comparedName(pictures, which))
                : titleOf(pictures);
        const Handout handout = handoutOf(*pictures.on(which), title, blanks);
        tables.push_back(markedUp(handout, markup));
    }
    return tables.join('\n');
}

QString matrixText(const Document& document, Markup markup)
{
    const Scenario& scenario = document.scenario();
    const TransitionMatrix matrix = matrixFor(scenario, document.view);
    const Captions captions = printable(document.captions());
    const SquareNames names(scenario, document.view.coordinates, captions.squareNames);
    const QString title = captions.title.simplified();
    const bool hasAbsorbing = matrix.firstAbsorbing < matrix.states.size();
    Handout handout{.title = title.isEmpty() ? walkTitle(scenario, names) : title,
                    .problem = problemText({scenario, Rules(scenario), names, matrix.tally}),
                    .caption = matrixCaption(matrix) + ':',
                    .question =
                        hasAbsorbing ? tr("The absorbing states come last.") : tr("No state absorbs."),
                    .answer = ""};
    const auto states = static_cast<int>(matrix.states.size());
    for (int from = 0; from < states; ++from) {
        handout.rowNames.push_back(stateName(matrix, from, names));
        QList<Entry>& cells = handout.cells.emplace_back();
        for (int to = 0; to < states; ++to)
            cells.push_back(entryText(matrix, {from, to}, document.view.unit, 4, FractionRoom::Asked));
    }
    handout.columnNames = handout.rowNames;
    return markedUp(handout, markup);
}

} // namespace knightfall
