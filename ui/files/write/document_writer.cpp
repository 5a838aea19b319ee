#include "ui/files/write/document_writer.h"

#include "core/model/extent.h"
#include "core/model/move_notation.h"

#include <QByteArrayList>
#include <QJsonArray>
#include <QJsonDocument>

// The text is put together here because QJsonDocument sorts the keys and spreads a square over four lines.

namespace knightfall {
namespace {

QByteArray jsonText(const QString& text)
{
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

QByteArray jsonName(std::string_view name)
{
    return '"' + QByteArray(name.data(), std::ssize(name)) + '"';
}

QByteArray jsonPair(int first, int second)
{
    return '[' + QByteArray::number(first) + ", " + QByteArray::number(second) + ']';
}

QByteArray jsonSquares(const std::set<Square>& squares)
{
    QByteArrayList items;
    items.reserve(std::ssize(squares));
    for (const Square square : squares)
        items.push_back(jsonPair(square.row, square.column));
    return '[' + items.join(", ") + ']';
}

QByteArray pieceEntry(const Scenario& scenario)
{
    if (scenario.steps.empty())
        return "\"piece\": " + jsonName(toText(scenario.piece));
    QByteArrayList steps;
    steps.reserve(std::ssize(scenario.steps));
    for (const Step& step : scenario.steps)
        steps.push_back(jsonName(toText(step)));
    return "\"steps\": [" + steps.join(", ") + ']';
}

QByteArray formatEntry(int format)
{
    return "\"format\": " + QByteArray::number(format);
}

QByteArrayList scenarioEntries(const Scenario& scenario)
{
    QByteArrayList entries{"\"board\": " + (scenario.endless
                                                ? jsonName(boardText(scenario))
                                                : jsonPair(scenario.board.rows, scenario.board.columns)),
                           "\"moves\": " + QByteArray::number(scenario.moves),
                           "\"start\": " + jsonPair(scenario.start.row, scenario.start.column),
                           pieceEntry(scenario),
                           "\"edge\": " + jsonName(nameOf(scenario.edge, edgeNames)),
                           "\"holes\": " + jsonSquares(scenario.holes),
                           "\"goals\": " + jsonSquares(scenario.goals)};
    if (!scenario.traps.empty())
        entries.push_back("\"traps\": " + jsonSquares(scenario.traps));
    return entries;
}

QByteArrayList captionedEntries(const Scenario& scenario, const Captions& captions)
{
    QByteArrayList entries = scenarioEntries(scenario);
    if (!captions.question.isEmpty())
        entries.push_front("\"question\": " + jsonText(captions.question));
    if (!captions.title.isEmpty())
        entries.push_front("\"title\": " + jsonText(captions.title));

    QByteArrayList squareNames;
    for (const auto& [square, name] : captions.squareNames)
        squareNames.push_back(jsonName(toText(square)) + ": " + jsonText(name));
    if (!squareNames.isEmpty())
        entries.push_back("\"names\": {" + squareNames.join(", ") + '}');
    return entries;
}

} // namespace

QByteArray documentJson(const Document& document)
{
    QByteArrayList entries = captionedEntries(document.scenario, document.captions);
    int format = formatFor(document.scenario);
    if (const std::optional<Compared>& other = document.against) {
        QByteArrayList own = captionedEntries(other->scenario, other->captions);
        own.removeIf([](const QByteArray& entry) { return entry.startsWith("\"moves\""); });
        entries.push_back("\"against\": {\n    " + own.join(",\n    ") + "\n  }");
        format = std::max(format, formatFor(other->scenario));
    }
    entries.push_front(formatEntry(format));

    QByteArrayList view;
    if (document.at)
        view.push_back("\"at\": " + QByteArray::number(*document.at));
    forEachViewOption(document.view, [&](const char* key, const auto& option, const auto& names) {
        for (const auto& entry : names) {
            if (option == entry.value)
                view.push_back(jsonName(key) + ": " + jsonName(entry.name));
        }
    });
    // The board may have shrunk since they were chosen.
    std::set<Square> asked = document.view.on;
    const Region allowed = squaresOf(document.scenario).grown(gutterOf(document.scenario));
    std::erase_if(asked, [allowed](Square square) { return !allowed.contains(square); });
    if (!asked.empty())
        view.push_back("\"on\": " + jsonSquares(asked));
    if (!document.view.gutter)
        view.push_back("\"gutter\": false");
    entries.push_back("\"view\": {" + view.join(", ") + '}');
    return "{\n  " + entries.join(",\n  ") + "\n}\n";
}

QByteArray scenarioJson(const Scenario& scenario)
{
    return '{' + formatEntry(formatFor(scenario)) + ", " + scenarioEntries(scenario).join(", ") + '}';
}

} // namespace knightfall
