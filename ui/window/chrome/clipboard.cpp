#include "ui/window/chrome/clipboard.h"

#include "ui/files/read/case_text.h"
#include "ui/render/figure.h"
#include "ui/render/text/answer.h"
#include "ui/render/text/number_text.h"
#include "ui/render/text/wording.h"
#include "ui/window/chrome/labels.h"
#include "ui/window/model/session.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>

namespace knightfall {
namespace {

/// More would hold up the window, and a CSV export serves them better.
constexpr int mostCopiedSquares = 201 * 201;

const Frame* frameToCopy(Session& session)
{
    const Frame* frame = session.model.frame();
    if (frame != nullptr && session.model.picture()->heatmap.field)
        return frame;
    emit session.workspace.notice("There is nothing to copy yet.");
    return nullptr;
}

} // namespace

void copyPicture(Session& session)
{
    if (frameToCopy(session) != nullptr) {
        QGuiApplication::clipboard()->setImage(Figure(session.model.picture(), {}).toImage());
        emit session.workspace.notice("Copied the picture.");
    }
}

void copyAnswer(Session& session, AnswerForm form)
{
    const Frame* frame = session.model.frame();
    QString text;
    const Outcome<Amount> answer =
        frame != nullptr ? answerOf(*session.model.picture()).amount : Outcome<Amount>();
    if (answer && form == AnswerForm::Decimal)
        text = fullText(*answer, Unit::Decimal);
    else if (answer && answer->exact)
        text = fullText(*answer, form == AnswerForm::Fraction ? Unit::Fraction : Unit::Paths);
    if (!text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
    emit session.workspace.notice(text.isEmpty() ? "This move has no such exact answer to copy."
                                                 : "Copied " + text.left(31) + '.');
}

void copyTable(Session& session, std::optional<SquareRange> range)
{
    const Frame* frame = frameToCopy(session);
    if (frame == nullptr)
        return;
    const SquareRange squares =
        range.value_or(SquareRange{{0, 0}, {frame->board().rows, frame->board().columns}});
    if (squares.rows() * squares.columns() > mostCopiedSquares) {
        emit session.workspace.notice("That is more than 201×201 squares. Select fewer, or export a CSV.");
        return;
    }
    // A spreadsheet would take 1/16 for a date, so fractions go as decimals.
    const bool paths = session.model.view().labels == Labels::Paths;
    QString text;
    squares.forEach([&](Square square) {
        text += fullText(session.model.picture()->heatmap.value(square), paths ? Unit::Paths : Unit::Decimal);
        text += square.column + 1 == squares.end.column ? '\n' : '\t';
    });
    QGuiApplication::clipboard()->setText(text.replace('.', QLocale().decimalPoint()));
    emit session.workspace.notice("Copied " + boardName({squares.rows(), squares.columns()}) + " values.");
}

void pasteCase(Session& session)
{
    try {
        const std::optional<Case> pasted = pastedCase(QGuiApplication::clipboard()->text().toStdString());
        if (!pasted) {
            emit session.workspace.notice(
                "That is no test case. Paste “n = 3, k = 2, row = 0, column = 0”, or four numbers.");
            return;
        }
        Document document{pasted->scenario(), session.model.view()};
        document.view.map = Map::Position;
        session.player.pause();
        session.model.open(document, {}, "Paste Test Case");
    } catch (const InputError& error) {
        emit session.workspace.notice(tr("Nothing was pasted: %1.").arg(error.what()));
    }
}

} // namespace knightfall
