#include "ui/method/lesson_words.h"

#include "ui/text/number_text.h"
#include "ui/text/tr.h"

namespace knightfall {
namespace {

/// A count of more than ten digits is rounded, so the error of a double never shows.
QString costCount(double count)
{
    return countText(mpz_class(count), 10);
}

QString counted(double count, const QString& one, const QString& many)
{
    return count == 1 ? one : many.arg(costCount(count));
}

} // namespace

QString nameOf(Form form)
{
    switch (form) {
    case Form::EveryPath:
        return tr("Follow every path");
    case Form::Memo:
        return tr("Remember each result");
    case Form::Backward:
        return tr("Fill the table backwards");
    case Form::Push:
        return tr("Push the chances");
    case Form::Pull:
        break;
    }
    return tr("Or pull them");
}

QString ideaOf(Form form, const Case& of)
{
    const QString product = tr("%1 × %2 squares × 8 jumps = %3")
                                .arg(movesText(of.moves), countText(std::int64_t{of.side} * of.side),
                                     costCount(costOf(Form::Push, of).steps));
    switch (form) {
    case Form::EveryPath:
        return tr(
            "Try all eight jumps, then all eight from each of those, and so on. Every move multiplies the "
            "calls by up to 8. But paths meet, and from there on the same calls are made again.");
    case Form::Memo:
        return tr("A result depends only on the moves left and the square, not on the path. There are at "
                  "most k·n² such pairs, so store the result of each one that the knight reaches. None is "
                  "worked out twice, and each takes 8 calls.");
    case Form::Backward:
        return tr("The memo's entries for m moves need only those for m − 1. So fill them all in that "
                  "order, reached or not, with no calls, and keep just two tables. That takes %1 steps.")
            .arg(product);
    case Form::Push:
        return tr("Start from the knight: each square hands an eighth of its chance along each jump. Every "
                  "table is the picture in Explore, and it takes %1 steps. To see why a table is needed, "
                  "begin at 1.")
            .arg(product);
    case Form::Pull:
        break;
    }
    return tr("The same tables, from the receiving end: each square collects its chance, and is finished "
              "in one go. That too takes %1 steps.")
        .arg(product);
}

std::array<CostText, 2> costTextsOf(Form form, const Case& of)
{
    const auto [steps, held] = costOf(form, of);
    const QString calls = counted(steps, tr("1 call"), tr("%1 calls"));
    if (form == Form::EveryPath)
        return {
            {{tr("Time 8ᵏ"), calls}, {tr("Space k"), counted(held, tr("1 open call"), tr("%1 open calls"))}}};
    const QString numbers = counted(held, tr("1 number"), tr("%1 numbers"));
    if (form == Form::Memo)
        return {{{tr("Time k·n²"), calls}, {tr("Space k·n²"), numbers}}};
    return {{{tr("Time k·n²"), tr("%1 steps").arg(costCount(steps))}, {tr("Space n²"), numbers}}};
}

std::optional<ClearerCase> clearerCaseFor(Form form, const Case& shown)
{
    constexpr Case clear{5, 5, {2, 2}};
    const bool recurses = form == Form::EveryPath || form == Form::Memo;
    if (costOf(Form::EveryPath, shown).steps < 3 * std::max(costOf(Form::Push, shown).steps, 1.0))
        return ClearerCase{clear, recurses ? tr("Try a case where the memo matters")
                                           : tr("Try a case where the table pays")};
    if (shown.side > 5 || shown.moves > 6)
        return ClearerCase{clear, tr("Try a small case")};
    return std::nullopt;
}

} // namespace knightfall
