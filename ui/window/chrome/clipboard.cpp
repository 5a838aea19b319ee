#include "ui/window/chrome/clipboard.h"

#include "ui/files/read/case_text.h"
#include "ui/render/figure.h"
#include "ui/render/frame/exact_figures.h"
#include "ui/render/text/square_value.h"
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
    if (frame != nullptr && frame->field)
        return frame;
    emit session.workspace.notice("There is nothing to copy yet.");
    return nullptr;
}

} // namespace

void copyPicture(Session& session)
{
    if (const Frame* frame = frameToCopy(session)) {
        QGuiApplication::clipboard()->setImage(
            Figure(*frame, {session.model.view(), session.model.title()}).toImage());
        emit session.workspace.notice("Copied the picture.");
    }
}

void copyAnswer(Session& session, AnswerForm form)
{
    const Frame* frame = session.model.frame();
    QString text;
    if (frame != nullptr && form == AnswerForm::Decimal)
        text = toQString(toText(sharesOf(*frame).front().chance.value));
    else if (frame != nullptr && frame->exact)
        text = form == AnswerForm::Fraction ? frame->exact->fraction : frame->exact->paths;
    if (!text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
    emit session.workspace.notice(text.isEmpty() ? "This move has no such exact answer to copy."
                                                 : "Copied " + shortened(text, 31) + '.');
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
        const SquareValue value = SquareValue::shown(*frame, square);
        text += value.fullText(paths && value.countsPaths() ? Labels::Paths : Labels::Decimal);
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
        emit session.workspace.notice(sentence(QString("nothing was pasted: ") + error.what()));
    }
}

} // namespace knightfall
