#include "ui/window/commands/clipboard.h"

#include "ui/export/export_job.h"
#include "ui/export/run_export.h"
#include "ui/text/answer.h"
#include "ui/text/matrix_text.h"
#include "ui/text/tr.h"
#include "ui/text/value_table.h"
#include "ui/text/wording.h"
#include "ui/window/commands/case_paster.h"
#include "ui/window/state/notices.h"
#include "ui/window/state/walk_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>
#include <QMimeData>

namespace knightfall {
namespace {

/// Copying more squares would hold up the window. A CSV export serves for those.
constexpr int mostCopiedSquares = 201 * 201;

/// A spreadsheet would take 1/16 for a date, and round a count of more than 15 digits.
bool mustStayText(const QString& number)
{
    return number.contains('/') ||
           (number.size() > 15 && std::ranges::all_of(number, [](QChar c) { return c.isDigit(); }));
}

QString cellText(const Amount& amount, Unit unit)
{
    return toText(amount, unit).replace('.', QLocale().decimalPoint());
}

/// Puts numbers on the clipboard as plain text. Where a spreadsheet would misread that, they also go as a
/// table of text cells, which spreadsheets prefer.
void copyCells(const QList<QStringList>& rows)
{
    // Excel and LibreOffice each have an attribute of their own that marks a cell as text.
    const QString textCell = R"(<td style='mso-number-format:"\@"' sdnum="1033;0;@">%1</td>)";
    QStringList lines;
    QString table;
    bool needsTable = false;
    for (const QStringList& row : rows) {
        lines.push_back(row.join('\t'));
        table += "<tr>";
        for (const QString& number : row) {
            needsTable = needsTable || mustStayText(number);
            table += mustStayText(number) ? textCell.arg(number) : "<td>" + number + "</td>";
        }
        table += "</tr>";
    }
    auto* data = new QMimeData;
    const bool single = rows.size() == 1 && rows.front().size() == 1;
    data->setText(lines.join('\n') + (single ? "" : "\n"));
    if (needsTable)
        data->setHtml("<table>" + table + "</table>");
    QGuiApplication::clipboard()->setMimeData(data);
}

} // namespace

Clipboard::Clipboard(CasePaster& paster, const WalkView& view, Notices& notices)
    : m_paster(paster), m_view(view), m_notices(notices)
{
}

void Clipboard::copyPicture()
{
    if (pictureToCopy() == nullptr)
        return;
    QGuiApplication::clipboard()->setImage(figureOf(m_view.pictures(), m_view.options()).toImage());
    m_notices.done(tr("Copied the picture."));
}

void Clipboard::copyAnswer(std::optional<Unit> unit)
{
    const SharedPicture picture = m_view.picture();
    if (!picture)
        return;
    const AnswerText answer = answerOf(*picture);
    const QuestionKind& kind = kindOf(picture->question.ask);
    const bool isAsShown = !unit || (unit == Unit::Paths && picture->countsPaths());
    const Unit written = kind.isMean && unit == Unit::Decimal ? Unit::Moves : unit.value_or(answer.unit);
    const Outcome<Amount> amount = isAsShown ? answer.amount : chanceOrMeanOf(*picture);
    const bool wantsOtherCount = !isAsShown && written == Unit::Paths;
    const bool numeratorCountsPaths =
        kind.ending == Fate::Continues && hasEquallyLikelyPaths(picture->scenario());
    if (!amount) {
        m_notices.fail(tr("There is no answer to copy."));
    } else if (wantsOtherCount && !kind.hasLastMove) {
        m_notices.fail(tr("With no limit on moves, paths cannot be counted. Copy the fraction."));
    } else if (written == Unit::Fraction && !amount->exact) {
        m_notices.fail(
            picture->view.wantsExactNumbers() && !picture->countsPaths()
                ? tr("This answer is only known as a decimal.")
                : tr("The exact answer has not been worked out. Choose Fraction above the board first."));
    } else if (wantsOtherCount && !(amount->exact && numeratorCountsPaths)) {
        m_notices.fail(tr("These paths have not been counted yet. Choose Paths above the board first."));
    } else {
        const QString text = toText(*amount, written);
        copyCells({{text}});
        // A presentation shows notices too, so a notice must not give away a hidden answer.
        if (m_view.options().hidesAnswer)
            m_notices.done(tr("Copied the answer."));
        else if (text.size() <= 60)
            m_notices.done(tr("Copied %1").arg(text));
        else
            m_notices.done(tr("Copied all %1 characters.").arg(countText(text.size())));
    }
}

void Clipboard::copyTable(std::optional<Region> range)
{
    const Picture* picture = pictureToCopy();
    if (picture == nullptr)
        return;
    if (picture->view.matrix) {
        copyMatrix(*picture);
        return;
    }
    const Region squares = range.value_or(picture->frame.region);
    if (squares.size.squares() > mostCopiedSquares) {
        m_notices.fail(tr("That is more than 201×201 squares. Select fewer, or export a CSV."));
        return;
    }
    QList<QStringList> rows(squares.size.rows);
    bool hasEndedWalks = false;
    forEachSquare(squares, [&](Square square) {
        hasEndedWalks = hasEndedWalks || holdsEndedWalks(*picture, square);
        rows[squares.relative(square).row].push_back(
            cellText(picture->heatmap.value(square), picture->heatmap.unit));
    });
    copyCells(rows);
    const QString copied = tr("Copied %1 values.").arg(boardName(squares.size));
    if (hasEndedWalks)
        m_notices.warn(copied + ' ' + tr("A hole, trap or goal holds what has ended there so far."));
    else
        m_notices.done(copied);
}

void Clipboard::copyMatrix(const Picture& picture)
{
    try {
        const TransitionMatrix matrix = matrixFor(picture.scenario(), picture.view);
        const auto states = static_cast<int>(matrix.states.size());
        QList<QStringList> rows(states);
        forEachSquare(Board{states, states}, [&](Square entry) {
            rows[entry.row].push_back(
                cellText(amountAt(matrix, entry), unitOfEntries(matrix, picture.view.unit)));
        });
        copyCells(rows);
        m_notices.done(tr("Copied the matrix of %1 states.").arg(states));
    } catch (const InputError& error) {
        m_notices.fail(sentence(error.what()));
    }
}

void Clipboard::copyTableAs(Markup markup)
{
    try {
        const Document document = m_view.toDocument();
        if (!document.view.matrix)
            validate(ExportJob{.document = document, .kind = HandoutExport{markup}});
        if (!m_view.isCurrent())
            throw InputError("there is nothing to copy yet");
        QGuiApplication::clipboard()->setText(document.view.matrix ? matrixText(document, markup)
                                                                   : handoutText(m_view.pictures(), markup));
        m_notices.done(markup == Markup::Latex ? tr("Copied the table as LaTeX.")
                                               : tr("Copied the table as Markdown."));
    } catch (const InputError& error) {
        m_notices.fail(sentence(error.what()));
    }
}

void Clipboard::paste()
{
    m_paster.paste(QGuiApplication::clipboard()->text());
}

const Picture* Clipboard::pictureToCopy() const
{
    if (const SharedPicture& picture = m_view.picture(); picture && picture->heatmap.field)
        return picture.get();
    m_notices.fail(tr("There is nothing to copy yet."));
    return nullptr;
}

} // namespace knightfall
