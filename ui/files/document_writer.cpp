#include "ui/files/document_writer.h"

#include "core/scenario/move_notation.h"
#include "core/scenario/square_notation.h"
#include "ui/files/json_output.h"

namespace knightfall {
namespace {

std::string jsonPair(int first, int second)
{
    return jsonList({std::to_string(first), std::to_string(second)});
}

std::string jsonSquare(Square square)
{
    return jsonPair(square.row, square.column);
}

std::string jsonSquares(const std::set<Square>& squares)
{
    std::vector<std::string> items(squares.size());
    std::ranges::transform(squares, items.begin(), jsonSquare);
    return jsonList(items);
}

/// An empty list adds no key.
void addTexts(JsonObject& object, std::string_view key, std::vector<std::string> texts)
{
    std::ranges::transform(texts, texts.begin(), jsonString);
    if (!texts.empty())
        object.add(key, jsonList(texts));
}

void addOtherKeys(JsonObject& object, const OtherKeys& others)
{
    for (const auto& [key, value] : others)
        object.add(key, value);
}

void addBoard(JsonObject& object, const Scenario& scenario)
{
    object.add("board", scenario.endless ? jsonString(boardText(scenario))
                                         : jsonPair(scenario.board.rows, scenario.board.columns));
}

/// All of a scenario but its board and its number of moves.
void addRules(JsonObject& object, const Scenario& scenario)
{
    if (const std::optional<Square> start = onlyStart(scenario))
        object.add("start", jsonSquare(*start));
    addTexts(object, "starts", startTexts(scenario));
    std::vector<std::string> steps(scenario.steps.size());
    std::ranges::transform(scenario.steps, steps.begin(), [](const Step& step) { return toText(step); });
    if (steps.empty())
        object.add("piece", jsonString(toText(scenario.piece)));
    addTexts(object, "steps", steps);
    object.add("edge", jsonString(nameOf(scenario.edge, edgeNames)));
    object.add("holes", jsonSquares(scenario.holes));
    object.add("goals", jsonSquares(scenario.goals));
    if (!scenario.traps.empty())
        object.add("traps", jsonSquares(scenario.traps));
    addTexts(object, "jumps", jumpTexts(scenario));
    addTexts(object, "steps_at", stepAtTexts(scenario));
}

void addScenario(JsonObject& object, const Scenario& scenario)
{
    addBoard(object, scenario);
    object.add("moves", std::to_string(scenario.moves));
    addRules(object, scenario);
}

void addHeadings(JsonObject& object, const Captions& captions)
{
    if (!captions.title.isEmpty())
        object.add("title", jsonString(captions.title.toStdString()));
    if (!captions.question.isEmpty())
        object.add("question", jsonString(captions.question.toStdString()));
    addOtherKeys(object, captions.otherKeys);
}

void addSquareNames(JsonObject& object, const Captions& captions)
{
    JsonObject names;
    for (const auto& [square, name] : captions.squareNames)
        names.add(toText(square), jsonString(name.toStdString()));
    if (!captions.squareNames.empty())
        object.add("names", names.onOneLine());
}

/// The walk to compare with has no "moves", since it makes those of the first.
JsonObject comparedObject(const CaptionedScenario& compared)
{
    JsonObject object;
    addHeadings(object, compared.captions);
    addBoard(object, compared.scenario);
    addRules(object, compared.scenario);
    addSquareNames(object, compared.captions);
    return object;
}

JsonObject viewObject(const Document& document)
{
    const ViewOptions& view = document.view;
    JsonObject object;
    if (document.at)
        object.add("at", std::to_string(*document.at));
    if (document.lesson) {
        object.add("method", jsonString(nameOf(document.lesson->form, formNames)));
        // Most readers of JSON would round a number of more than 15 digits.
        const std::string step = document.lesson->step.get_str();
        object.add("step", step.size() <= 15 ? step : jsonString(step));
    }
    forEachViewOption(view, [&](const char* key, const auto& option, const auto& names) {
        for (const auto& entry : names) {
            if (option == entry.value)
                object.add(key, jsonString(entry.name));
        }
    });
    if (!view.on.empty())
        object.add("on", jsonSquares(view.on));
    if (view.pin)
        object.add("explain", jsonSquare(*view.pin));
    forEachViewSwitch([&](const char* key, bool ViewOptions::*option) {
        if (view.*option != ViewOptions().*option)
            object.add(key, view.*option ? "true" : "false");
    });
    if (view.vary)
        object.add("vary", jsonString(toText(*view.vary)));
    if (view.vary && view.vary->keepsStart)
        object.add("vary_keeps_start", "true");
    if (view.fold)
        object.add("fold", std::to_string(*view.fold));
    if (view.modulus)
        object.add("modulo", std::to_string(*view.modulus));
    addOtherKeys(object, view.otherKeys);
    return object;
}

JsonObject objectWithFormat()
{
    return JsonObject().add("format", std::to_string(newestFormat));
}

} // namespace

QByteArray documentJson(const Document& document)
{
    JsonObject object = objectWithFormat();
    addHeadings(object, document.captions());
    addScenario(object, document.scenario());
    addSquareNames(object, document.captions());
    if (document.compares())
        object.add("against", comparedObject(document.walks.back()).onLines(1));
    object.add("view", viewObject(document).onOneLine());
    return QByteArray::fromStdString(object.onLines() + '\n');
}

QByteArray scenarioJson(const Scenario& scenario)
{
    JsonObject object = objectWithFormat();
    addScenario(object, scenario);
    return QByteArray::fromStdString(object.onOneLine());
}

} // namespace knightfall
