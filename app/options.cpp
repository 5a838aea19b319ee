#include "app/options.h"

#include "app/console.h"
#include "core/model/rules.h"

#include <QFile>

namespace knightfall {
namespace {

void applyScenarioOptions(const Arguments& arguments, Scenario& scenario, bool fromFile)
{
    if (const auto board = arguments.value("--board"))
        scenario.board = parseBoard("--board", *board);
    if (const auto moves = arguments.value("--moves"))
        scenario.moves = parseWhole("--moves", *moves, 0, limits::moves);
    if (const auto start = arguments.value("--start"))
        scenario.start = parseSquare("--start", *start, scenario.board);
    else if (!fromFile)
        scenario.start = scenario.board.centre();
    if (const auto piece = arguments.value("--piece"))
        scenario.piece = parsePiece("--piece", *piece);
    if (const auto edge = arguments.value("--edge"))
        scenario.edge = parseName("--edge", *edge, edgeNames);
    else if (scenario.piece.slides())
        scenario.edge = defaultEdge(scenario.piece);
    for (const auto& [name, squares] : {std::pair{"--hole", &scenario.holes}, {"--goal", &scenario.goals}}) {
        if (arguments.has(name))
            squares->clear();
        for (const std::string& square : arguments.values(name))
            squares->insert(parseSquare(name, square, scenario.board));
    }
    validate(scenario);
}

} // namespace

Described documentFrom(const Arguments& arguments, const std::optional<std::string>& file,
                       const ViewOptions& view)
{
    Described loaded{file ? loadDocument(pathFrom(*file), view) : Loaded{{.view = view}}};
    Document& document = loaded.document;
    const Scenario original = document.scenario;
    applyScenarioOptions(arguments, document.scenario, file.has_value());
    loaded.unchanged = document.scenario == original;
    document.captions = document.captions.stillTrue(original, document.scenario);
    if (const auto at = arguments.value("--at"))
        document.at = parseWhole("--at", *at, 0, document.scenario.moves);
    else if (arguments.has("--moves"))
        document.at.reset();
    if (arguments.has("--map"))
        document.view.ask.reset();
    forEachViewOption(document.view, [&](const char* key, auto& option, const auto& names) {
        const std::string name = std::string("--") + key;
        if (const auto text = arguments.value(name))
            option = parseName(name, *text, names);
    });
    if (arguments.has("--no-gutter"))
        document.view.gutter = false;
    for (const QString& warning : std::as_const(loaded.warnings))
        printMessage("warning: " + warning.toStdString());
    return loaded;
}

Judge judgeFrom(const Arguments& arguments)
{
    return parseName("--judge", arguments.value("--judge").value_or("leetcode"), judgeNames);
}

QString pathFrom(const std::string& word)
{
    return QFile::decodeName(word.c_str());
}

} // namespace knightfall
