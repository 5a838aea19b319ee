#include "ui/text/headings.h"

#include "ui/text/number_text.h"
#include "ui/text/question_text.h"
#include "ui/text/rules_text.h"
#include "ui/text/tr.h"
#include "ui/text/wording.h"

namespace knightfall {

QString shortened(const QString& text, qsizetype length)
{
    const QString line = text.simplified();
    return line.size() > length ? line.left(length) + "…" : line;
}

QString titleOf(const Picture& picture)
{
    const QString own = picture.captions.title.simplified().left(200);
    return own.isEmpty() ? walkTitle(picture.scenario(), picture.names) : own;
}

QString problemOf(const Picture& picture)
{
    const QString own = shortened(picture.captions.question, 400);
    return own.isEmpty() ? problemText(picture) : own;
}

QString descriptionOf(const Picture& picture)
{
    const Scenario& scenario = picture.scenario();
    return tr("%1, move %2")
        .arg(walkTitle(scenario, {scenario, picture.view.coordinates}), countText(picture.frame.move()));
}

QString titleOf(const Pictures& pictures)
{
    return pictures.kept && pictures.main->captions.title.simplified().isEmpty() ? tr("Two walks compared")
                                                                                 : titleOf(*pictures.main);
}

QString questionOf(const Pictures& pictures)
{
    const Ask ask = pictures.main->question.ask;
    const QString first = questionText(*pictures.main, ask);
    const QString second = pictures.kept ? questionText(*pictures.kept, ask) : first;
    return first == second ? first : tr("A: %1  B: %2").arg(first, second);
}

QString walkLetter(WhichWalk which)
{
    return which == WhichWalk::Main ? tr("A") : tr("B");
}

QString aboutMainWalk(const Pictures& pictures, const QString& title)
{
    return pictures.kept ? tr("In A: %1").arg(title) : title;
}

QString comparedName(const Pictures& pictures, WhichWalk which)
{
    const Picture& picture = *pictures.on(which);
    const QString& title = picture.captions.title;
    if (which == WhichWalk::Kept && !title.simplified().isEmpty() && title != pictures.main->captions.title)
        return titleOf(picture);

    const Scenario& own = picture.scenario();
    const Scenario& other =
        pictures.on(which == WhichWalk::Main ? WhichWalk::Kept : WhichWalk::Main)->scenario();
    QStringList parts{walkTitle(own, picture.names)};
    if (!own.steps.empty() && own.steps != other.steps && usesThePiece(own))
        parts.push_back(movesOfPieceText(picture));
    if (own.edge != other.edge && !own.endless)
        parts.push_back(edgeName(own.edge));
    if (own.jumps != other.jumps && !own.jumps.empty())
        parts.push_back(tr("jumps: %1").arg(countText(std::ssize(own.jumps))));
    if (own.stepsAt != other.stepsAt && !own.stepsAt.empty())
        parts.push_back(tr("squares with own moves: %1").arg(countText(std::ssize(own.stepsAt))));
    // Boards of two sizes are told apart already.
    if (own.board != other.board)
        return parts.join(", ");
    for (const auto& [marks, name] :
         {std::pair(&Scenario::holes, tr("holes: %1")), std::pair(&Scenario::traps, tr("traps: %1")),
          std::pair(&Scenario::goals, tr("goals: %1"))}) {
        if (own.*marks != other.*marks && !(own.*marks).empty())
            parts.push_back(name.arg(countText(std::ssize(own.*marks))));
    }
    return parts.join(", ");
}

} // namespace knightfall
