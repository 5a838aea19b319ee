#include "ui/sheets/worksheet.h"

#include "core/scenario/extent.h"
#include "ui/paint/lettering.h"
#include "ui/picture/maps.h"
#include "ui/text/answer.h"
#include "ui/text/explanation_text.h"
#include "ui/text/headings.h"
#include "ui/text/tr.h"

#include <QPainter>
#include <QtMath>

namespace knightfall {
namespace {

constexpr QSizeF a4(595, 842);
constexpr double layerHeadingRoom = 36;
constexpr double rowNameRoom = 22;

bool fitsWorksheet(Region region)
{
    return region.size.rows <= limits::worksheetSquares.rows &&
           region.size.columns <= limits::worksheetSquares.columns;
}

QSizeF worksheetSize(std::optional<QSize> size)
{
    return size ? QSizeF(*size) * std::max(a4.width() / std::min(size->width(), size->height()),
                                           a4.height() / std::max(size->width(), size->height()))
                : a4;
}

/// What the move works out for a square: on one that ends the walk, what it brings there.
std::optional<Amount> resultAt(const Picture& picture, Square square)
{
    if (!hasValueAt(picture, square))
        return std::nullopt;
    const Heatmap& heatmap = picture.heatmap;
    const bool ends = heatmap.drain && picture.frame.rules->fate(square) != Fate::Continues;
    return ends ? heatmap.drain->takenThisMove(square) : heatmap.value(square);
}

std::optional<Amount> previousAt(const Picture& picture, Square square)
{
    const bool passesOn =
        picture.frame.rules->fate(square) == Fate::Continues ||
        (picture.heatmap.drain && picture.frame.move() == 1 && square == picture.scenario().start);
    return passesOn ? std::optional(picture.heatmap.previous(square)) : std::nullopt;
}

/// With a question that the sheet's two tables can answer.
SharedPicture withAnswerableQuestion(SharedPicture picture)
{
    const auto& [ask, on] = picture->question;
    if (ask == Ask::OnBoard || (ask == Ask::Lost && on.empty() && !picture->frame.hasGoals()))
        return picture;
    ViewOptions view = picture->view;
    view.ask = Ask::OnBoard;
    view.on.clear();
    return std::make_shared<Picture>(picture->frame, view, picture->captions);
}

bool endsOnTheBoard(const Scenario& scenario)
{
    return !scenario.goals.empty() || !scenario.traps.empty() ||
           (!scenario.holes.empty() && !holesBlock(scenario.edge));
}

QString taskText(const Picture& picture)
{
    const Heatmap& heatmap = picture.heatmap;
    if (heatmap.unit == Unit::Paths || !heatmap.drain)
        return tr("Fill in the framed squares. %1").arg(heatmap.recurrence.lead);
    if (hasEquallyLikelyPaths(picture.scenario()))
        return tr("Fill in the framed squares. Each number is the chance of standing there, and each of the "
                  "%1 moves "
                  "has the same chance.")
            .arg(picture.frame.rules->moves().size());
    return tr("Fill in the framed squares. Each number is the chance of standing there.");
}

QString markName(SquareKind kind)
{
    if (kind == SquareKind::Goal)
        return tr("goal");
    if (kind == SquareKind::Trap)
        return tr("trap");
    return kind == SquareKind::Hole ? tr("hole") : QString();
}

} // namespace

Region worksheetRegion(const Scenario& scenario, Map map, int move)
{
    if (!infoOf(map).dependsOnMove)
        throw InputError(
            "a worksheet needs a layer before, and this map has none; show position or survival");
    if (move == 0)
        throw InputError("a worksheet needs a layer before, and move 0 has none; show a later move");
    Region region = fittedRegion(scenario);
    if (!fitsWorksheet(region) && infoOf(map).dependsOnStart)
        region = reachableRegion(scenario, move).including(scenario.start).within(region);
    if (!fitsWorksheet(region)) {
        throw InputError("a worksheet has room for " + toText(limits::worksheetSquares) +
                         " squares, and this needs " + toText(region.size) +
                         "; use a smaller board or an earlier move");
    }
    return region;
}

Worksheet::Worksheet(SharedPicture picture, std::set<Square> blanks, Part part, int width,
                     std::optional<QSize> size)
    : m_picture(withAnswerableQuestion(std::move(picture))), m_blanks(std::move(blanks)), m_part(part),
      m_region(worksheetRegion(m_picture->scenario(), m_picture->view.map, m_picture->frame.move())),
      m_size(worksheetSize(size)), m_style({}, (size ? size->width() : width) / m_size.width())
{
    QRectF room = QRectF({}, m_size).adjusted(42, 34, -42, -34);
    m_title = takeTop(room, 28, 2);
    m_problem = takeTop(room, 64, 2);
    m_question = takeBottom(room, 22, 12);
    m_layer = room.width() > room.height() ? takeRight(room, room.width() / 2 - 10, 20)
                                           : takeBottom(room, room.height() * 0.54, 10);
    m_before = room;
}

QString Worksheet::description() const
{
    return tr("Worksheet: %1").arg(descriptionOf(*m_picture));
}

bool Worksheet::isBlank(Square square) const
{
    return m_blanks.contains(square) && hasValueAt(*m_picture, square);
}

Unit Worksheet::unit() const
{
    const Heatmap& heatmap = m_picture->heatmap;
    // The longest fraction over the layer's denominator is the one just short of 1.
    const std::optional<Amount::Exact>& exact = heatmap.largest.exact;
    const bool isTooLong =
        heatmap.unit == Unit::Fraction && exact &&
        !fractionFits(Amount().withExact(exact->denominator - 1, exact->denominator), FractionRoom::Square);
    return isTooLong ? heatmap.roundedUnit : heatmap.unit;
}

void Worksheet::paint(QPainter& painter) const
{
    const Picture& picture = *m_picture;
    const bool isKey = m_part == Part::Key;
    const int move = picture.frame.move();
    painter.fillRect(QRectF({}, m_size + QSizeF(1, 1)), Qt::white);
    painter.setRenderHint(QPainter::Antialiasing);
    drawFitted(painter, {m_title.left(), m_title.center().y()}, Qt::AlignVCenter,
               isKey ? tr("Key: %1").arg(titleOf(picture)) : titleOf(picture), Qt::black,
               textFont(TextSize::Heading, QFont::Bold), m_title.width() - 160);
    if (!isKey)
        drawFitted(painter, {m_title.right(), m_title.center().y() + 7}, Qt::AlignRight,
                   tr("Name: %1").arg(QString(20, '_')), Qt::black, textFont(TextSize::Small), 150);
    QString task = taskText(picture);
    if (picture.heatmap.drain && endsOnTheBoard(picture.scenario()))
        task += ' ' + tr("On a square that ends the walk, count only what lands there in move %1.")
                          .arg(countText(move));
    QRectF words = m_problem;
    words.setTop(words.top() + 3 +
                 drawParagraph(painter, words.adjusted(0, 0, 0, -30), problemOf(picture), Qt::black,
                               textFont(TextSize::Small)));
    drawParagraph(painter, words, task, Qt::black, textFont(TextSize::Small));

    const QString heading = picture.heatmap.drain ? tr("After %1") : tr("Lasting %1, from each square");
    if (isKey) {
        paintWorking(painter);
    } else {
        paintLayer(painter, m_before, heading.arg(movesText(move - 1)),
                   {m_region, [&](Square square) { return previousAt(picture, square); }, unit()}, false);
    }
    paintLayer(painter, m_layer, heading.arg(movesText(move)),
               {m_region, [&](Square square) { return resultAt(picture, square); }, unit()}, true);

    const AnswerText answer = answerOf(picture);
    drawFitted(
        painter, {m_question.left(), m_question.center().y()}, Qt::AlignVCenter,
        (answer.unit != Unit::Paths ? tr("%1  Chance: %2") : tr("%1  %2"))
            .arg(questionText(picture, picture.question.ask), isKey ? answer.headline : QString(14, '_')),
        Qt::black, textFont(TextSize::Note, QFont::Bold), m_question.width());
}

QRectF Worksheet::cellIn(const QRectF& area, Square square) const
{
    const auto [rows, columns] = m_region.size;
    const double widest = (area.width() - 2 * rowNameRoom) / columns;
    const double height = std::min({(area.height() - layerHeadingRoom) / rows, widest * 1.2, 64.0});
    const double width = std::min(widest, height * 2);
    const Square place = m_region.relative(square);
    return {area.center().x() + width * (place.column - columns / 2.0),
            area.top() + layerHeadingRoom + height * place.row, width, height};
}

std::optional<Square> Worksheet::squareAt(QPointF point) const
{
    const QRectF first = cell(m_region.origin);
    const Square square = m_region.origin + Offset{qFloor((point.y() - first.top()) / first.height()),
                                                   qFloor((point.x() - first.left()) / first.width())};
    return m_region.contains(square) ? std::optional(square) : std::nullopt;
}

void Worksheet::paintLayer(QPainter& painter, const QRectF& area, const QString& heading,
                           const ValueTable& table, bool hasBlanks) const
{
    const auto isHidden = [&](Square square) { return hasBlanks && m_part == Part::Task && isBlank(square); };
    drawFitted(painter, area.topLeft() + QPointF(0, 3), Qt::AlignTop,
               table.factor().isEmpty() ? heading : tr("%1, each value %2").arg(heading, table.factor()),
               Qt::black, textFont(TextSize::Note, QFont::Bold), area.width());

    const QSizeF size = cellIn(area, m_region.origin).size();
    double fontSize = std::min(size.height() * 0.38, 15.0);
    forEachSquare(m_region, [&](Square square) {
        const QRectF cell = cellIn(area, square);
        paintCell(painter, cell, square, hasBlanks && isBlank(square));
        painter.setFont(textFont(TextSize::Tiny));
        if (square.row == m_region.origin.row)
            drawLabel(painter, {cell.center().x(), cell.top() - 5}, Qt::AlignHCenter,
                      m_picture->names.columnLabel(square.column), Qt::black);
        if (square.column == m_region.origin.column)
            drawLabel(painter, {cell.left() - 6, cell.center().y()}, Qt::AlignRight | Qt::AlignVCenter,
                      m_picture->names.rowLabel(square.row), Qt::black);
        if (!isHidden(square))
            fontSize =
                std::min(fontSize, size.width() * 0.78 / std::max(numberWidth(table.text(square)), 1.0));
    });
    forEachSquare(m_region, [&](Square square) {
        if (isHidden(square))
            return;
        NumberPen(painter, hasBlanks && isBlank(square) ? QFont::Bold : QFont::Normal)
            .draw(table.text(square), cellIn(area, square).center(), std::max(static_cast<int>(fontSize), 3),
                  Qt::black);
    });
}

void Worksheet::paintCell(QPainter& painter, const QRectF& cell, Square square, bool isBlank) const
{
    const Rules& rules = *m_picture->frame.rules;
    const bool isWall = rules.isWall(square);
    painter.setPen(QPen(Qt::black, 0.4));
    painter.setBrush(isWall ? QBrush(Qt::darkGray) : QBrush());
    painter.drawRect(cell);
    if (isBlank) {
        // Inside the square, so that its neighbours do not look framed too.
        painter.setPen(QPen(Qt::black, 1.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(cell.adjusted(2, 2, -2, -2));
    }
    QStringList notes{m_picture->names.ownName(square),
                      isWall || !rules.isOnBoard(square) ? QString() : markName(rules.kindOf(square))};
    notes.removeAll(QString());
    if (!notes.isEmpty())
        drawFitted(painter, cell.topLeft() + QPointF(4.5, 4.5), Qt::AlignTop, notes.join(' '), Qt::black,
                   scaledFont(cell.height() > 40 ? 9 : 6), cell.width() - 9);
}

void Worksheet::paintWorking(QPainter& painter) const
{
    constexpr double lineHeight = 15;
    const Picture& picture = *m_picture;
    QStringList lines;
    bool hasZeros = false;
    for (const Square square : m_blanks) {
        const Explanation explanation = explain(picture, square, Flow::Sources);
        if (isBlank(square) && explanation.kind == Explanation::Kind::Sum)
            lines.push_back(
                tr("%1: %2").arg(picture.names.of(square), workingOf(picture, explanation, unit())));
        else if (isBlank(square))
            hasZeros = true;
    }
    if (hasZeros)
        lines.push_front(tr("A framed square gets 0 if every square that leads to it was empty."));
    QRectF room = m_before;
    drawFitted(painter, takeTop(room, 22).topLeft() + QPointF(0, 3), Qt::AlignTop, tr("The working"),
               Qt::black, textFont(TextSize::Note, QFont::Bold), room.width());
    if (const auto most = static_cast<qsizetype>(room.height() / lineHeight); lines.size() > most) {
        const qsizetype more = lines.size() - most + 1;
        lines.resize(most - 1);
        lines.push_back(tr("The other %1 go the same way.").arg(countText(more)));
    }

    for (const QString& line : std::as_const(lines))
        drawFitted(painter, takeTop(room, lineHeight).bottomLeft() - QPointF(0, 4), Qt::AlignLeft, line,
                   Qt::black, textFont(TextSize::Tiny), room.width());
}

} // namespace knightfall
