#include "ui/window/chrome/clipboard.h"

#include "ui/render/figure.h"
#include "ui/render/text/answer.h"
#include "ui/render/text/wording.h"
#include "ui/window/chrome/case_paster.h"
#include "ui/window/model/notices.h"
#include "ui/window/model/walk_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>
#include <QMimeData>

namespace knightfall {
namespace {

/// More would hold up the window, and a CSV export serves them better.
constexpr int mostCopiedSquares = 201 * 201;

/// A spreadsheet would take 1/16 for a date, and round a count of more than 15 digits.
bool mustStayText(const QString& number)
{
    return number.contains('/') ||
           (number.size() > 15 && std::ranges::all_of(number, [](QChar c) { return c.isDigit(); }));
}

/// Puts numbers on the clipboard as plain text. Where a spreadsheet would misread that, they also go as a
/// table of text cells, which spreadsheets prefer.
void copyCells(const QList<QStringList>& rows)
{
    // Excel and LibreOffice each have an attribute of their own for this.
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
    QGuiApplication::clipboard()->setImage(Figure(m_view.picture(), {}).toImage());
    m_notices.done(tr("Copied the picture."));
}

void Clipboard::copyAnswer(std::optional<Unit> unit)
{
    const Picture* picture = pictureToCopy();
    if (picture == nullptr)
        return;
    const Answer answer = answerOf(*picture);
    const bool wantsExact = unit == Unit::Fraction || unit == Unit::Paths;
    if (!answer.amount) {
        m_notices.fail(tr("There is no answer to copy."));
    } else if (wantsExact && !answer.amount->exact) {
        m_notices.fail(tr("This answer is only known as a decimal."));
    } else if (unit == Unit::Paths && picture->scenario().edge == EdgeRule::Legal) {
        m_notices.fail(tr("Legal paths are not equally likely, so they are not counted. Copy the fraction."));
    } else {
        const QString text =
            fullText(*answer.amount, answer.unit == Unit::Moves ? answer.unit : unit.value_or(answer.unit));
        copyCells({{text}});
        m_notices.done(text.size() <= 60 ? tr("Copied %1").arg(text)
                                         : tr("Copied all %1 characters.").arg(countText(text.size())));
    }
}

void Clipboard::copyTable(std::optional<SquareRange> range)
{
    const Picture* picture = pictureToCopy();
    if (picture == nullptr)
        return;
    const Board board = picture->frame.board();
    const SquareRange squares = range.value_or(SquareRange{{0, 0}, {board.rows, board.columns}});
    if (squares.rows() * squares.columns() > mostCopiedSquares) {
        m_notices.fail(tr("That is more than 201×201 squares. Select fewer, or export a CSV."));
        return;
    }
    QList<QStringList> rows(squares.rows());
    squares.forEach([&](Square square) {
        QString text = fullText(picture->heatmap.value(square), picture->heatmap.unit);
        rows[square.row - squares.first.row].push_back(text.replace('.', QLocale().decimalPoint()));
    });
    copyCells(rows);
    m_notices.done(tr("Copied %1 values.").arg(boardName({squares.rows(), squares.columns()})));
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
