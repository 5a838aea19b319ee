#include "ui/files/write/document_writer.h"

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

QByteArrayList scenarioEntries(const Scenario& scenario)
{
    return {"\"format\": " + QByteArray::number(documentFormat),
            "\"board\": " + jsonPair(scenario.board.rows, scenario.board.columns),
            "\"moves\": " + QByteArray::number(scenario.moves),
            "\"start\": " + jsonPair(scenario.start.row, scenario.start.column),
            "\"piece\": " + jsonName(toText(scenario.piece)),
            "\"edge\": " + jsonName(nameOf(scenario.edge, edgeNames)),
            "\"holes\": " + jsonSquares(scenario.holes),
            "\"goals\": " + jsonSquares(scenario.goals)};
}

} // namespace

QByteArray documentJson(const Document& document)
{
    QByteArrayList entries = scenarioEntries(document.scenario);
    if (!document.captions.question.isEmpty())
        entries.insert(1, "\"question\": " + jsonText(document.captions.question));
    if (!document.captions.title.isEmpty())
        entries.insert(1, "\"title\": " + jsonText(document.captions.title));

    QByteArrayList squareNames;
    for (const auto& [square, name] : document.captions.squareNames)
        squareNames.push_back(jsonName(toText(square)) + ": " + jsonText(name));
    if (!squareNames.isEmpty())
        entries.push_back("\"names\": {" + squareNames.join(", ") + '}');

    QByteArrayList view;
    if (document.at)
        view.push_back("\"at\": " + QByteArray::number(*document.at));
    forEachViewOption(document.view, [&](const char* key, const auto& option, const auto& names) {
        for (const auto& entry : names) {
            if (option == entry.value)
                view.push_back(jsonName(key) + ": " + jsonName(entry.name));
        }
    });
    if (!document.view.gutter)
        view.push_back("\"gutter\": false");
    entries.push_back("\"view\": {" + view.join(", ") + '}');
    return "{\n  " + entries.join(",\n  ") + "\n}\n";
}

QByteArray scenarioJson(const Scenario& scenario)
{
    return '{' + scenarioEntries(scenario).join(", ") + '}';
}

} // namespace knightfall
