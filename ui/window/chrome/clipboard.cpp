#include "ui/window/chrome/clipboard.h"

#include "ui/files/read/case_text.h"
#include "ui/render/figure.h"
#include "ui/render/text/answer.h"
#include "ui/render/text/wording.h"
#include "ui/window/model/notices.h"
#include "ui/window/model/walk_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>

namespace knightfall {
namespace {

/// More would hold up the window, and a CSV export serves them better.
constexpr int mostCopiedSquares = 201 * 201;

} // namespace

Clipboard::Clipboard(ScenarioDocument& document, const WalkView& view, Notices& notices)
    : m_document(document), m_view(view), m_notices(notices)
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
    const Outcome<Amount> answer = answerOf(*picture).amount;
    if (!answer || (unit.value_or(Unit::Decimal) != Unit::Decimal && !answer->exact)) {
        m_notices.fail(tr("This move has no such exact answer to copy."));
        return;
    }
    const QString text = fullText(*answer, unit.value_or(Unit::Decimal));
    QGuiApplication::clipboard()->setText(text);
    m_notices.done(tr("Copied %1.").arg(text.left(31)));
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
    // A spreadsheet would take 1/16 for a date, so fractions go as decimals.
    const Unit unit = picture->heatmap.unit == Unit::Paths ? Unit::Paths : Unit::Decimal;
    QString text;
    squares.forEach([&](Square square) {
        text += fullText(picture->heatmap.value(square), unit);
        text += square.column + 1 == squares.end.column ? '\n' : '\t';
    });
    QGuiApplication::clipboard()->setText(text.replace('.', QLocale().decimalPoint()));
    m_notices.done(tr("Copied %1 values.").arg(boardName({squares.rows(), squares.columns()})));
}

void Clipboard::paste()
{
    try {
        const std::optional<Case> pasted = pastedCase(QGuiApplication::clipboard()->text().toStdString());
        if (pasted)
            m_document.open({pasted->scenario(), m_view.options().forNewScenario()}, {},
                            tr("Paste Test Case"));
        else
            m_notices.fail(tr("That is no test case. One that works: n = 3, k = 2, row = 0, column = 0"));
    } catch (const InputError& error) {
        m_notices.fail(tr("Nothing was pasted: %1.").arg(error.what()));
    }
}

const Picture* Clipboard::pictureToCopy() const
{
    if (const SharedPicture& picture = m_view.picture(); picture && picture->heatmap.field)
        return picture.get();
    m_notices.fail(tr("There is nothing to copy yet."));
    return nullptr;
}

} // namespace knightfall
