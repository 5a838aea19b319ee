#include "app/options.h"

#include "app/console.h"
#include "core/scenario/extent.h"
#include "core/scenario/move_notation.h"
#include "core/scenario/rules.h"
#include "core/scenario/square_notation.h"
#include "ui/text/tr.h"
#include <QRegularExpression>

namespace knightfall {
namespace {

void applyPieceOptions(const Arguments& arguments, Scenario& scenario, WeightReview& review)
{
    if (arguments.has("--piece") && arguments.has("--step"))
        throw InputError("--step takes the place of --piece; give one of them");
    if (!arguments.has("--piece") && !arguments.has("--step"))
        return;
    scenario.piece = parsePiece("--piece", arguments.value("--piece").value_or("knight"));
    scenario.steps = parseSteps("--step", arguments.values("--step"), review);
}

/// The scenario's board must be set already, since squares are read against it.
void applyOptionsOfSquares(const Arguments& arguments, Scenario& scenario, WeightReview& review)
{
    if (arguments.has("--start") && arguments.has("--starts"))
        throw InputError("--starts takes the place of --start; give one of them");
    if (arguments.has("--starts"))
        parseStartsInto("--starts", arguments.values("--starts"), scenario, review);
    if (arguments.has("--jump"))
        scenario.jumps = parseJumps("--jump", arguments.values("--jump"), scenario);
    if (arguments.has("--step-at"))
        scenario.stepsAt = parseStepsAt("--step-at", arguments.values("--step-at"), scenario, review);
}

/// Chess names count from the bottom, and so would mean another square on each board.
void refuseChessNames(const Arguments& arguments)
{
    static const QRegularExpression chessName(R"((^|[:.])\s*[A-Za-z]\d)");
    for (const char* name :
         {"--start", "--starts", "--hole", "--trap", "--goal", "--on", "--jump", "--step-at"}) {
        for (const std::string& value : arguments.values(name)) {
            if (toQString(value).contains(chessName))
                refuse(name, value,
                       "is a chess name, which does not suit a board whose size varies; use ROW,COLUMN");
        }
    }
}

void applyScenarioOptions(const Arguments& arguments, Scenario& scenario, bool fromFile)
{
    if (const auto variation = variationFrom(arguments); variation && !variation->move) {
        refuseChessNames(arguments);
        const int side = std::clamp(scenario.board.rows, variation->first, variation->last);
        scenario.board = fromFile ? scenario.board : Board{side, side};
    }
    if (const auto board = arguments.value("--board"))
        parseBoardInto("--board", *board, scenario);
    if (const auto moves = arguments.value("--moves"))
        scenario.moves = parseWhole("--moves", *moves, 0, limits::moves);
    if (const auto start = arguments.value("--start"))
        setStart(scenario, parseSquareOf("--start", *start, scenario));
    else if (!fromFile)
        setStart(scenario, defaultStart(scenario));
    WeightReview review(WeightReview::Source::Options);
    applyPieceOptions(arguments, scenario, review);
    if (const auto edge = arguments.value("--edge"))
        scenario.edge = parseName("--edge", *edge, edgeNames);
    else if (scenario.piece.slides())
        scenario.edge = defaultEdge(scenario.piece);
    for (const auto& [name, squares] :
         {std::pair{"--hole", &scenario.holes}, {"--trap", &scenario.traps}, {"--goal", &scenario.goals}}) {
        if (arguments.has(name))
            squares->clear();
        for (const std::string& square : arguments.values(name))
            addSquares(name, square, scenario, *squares);
    }
    applyOptionsOfSquares(arguments, scenario, review);
    validate(scenario);
    for (const std::string& note : review.notes())
        printMessage("warning: " + note);
}

Loaded loadAndReport(const std::string& file, const ViewOptions& view = {}, const TextBoardHints& hints = {})
{
    Loaded loaded = loadDocument(pathFrom(file), view, hints);
    if (!loaded.boardReading.empty())
        printMessage(printable(loaded.path).toStdString() + ": " + loaded.boardReading);
    for (const QString& warning : std::as_const(loaded.warnings))
        printMessage("warning: " + warning.toStdString());
    return loaded;
}

void applyComparison(const Arguments& arguments, Document& document)
{
    if (const auto file = arguments.value("--against"))
        document.walks = {document.walks.front(), loadAndReport(*file).document.walks.front()};
    if (document.compares())
        document.walks.back() = comparedFor(document.scenario().moves, document.walks.back());
}

/// A file's question and pinned square may no longer fit, once options have changed the file's scenario.
void fitViewOfFile(const Arguments& arguments, Document& document)
{
    const ViewOptions saved = std::exchange(document.view, fittedTo(document.scenario(), document.view));
    const bool questionChanged = saved.ask != document.view.ask || saved.on != document.view.on;
    if (questionChanged && !arguments.has("--ask") && !arguments.has("--map") && !arguments.has("--on"))
        printMessage("warning: the file's question does not fit this board, and gives way to one that does");
}

void applyViewOptions(const Arguments& arguments, Document& document)
{
    if (const auto at = arguments.value("--at"))
        document.at = parseWhole("--at", *at, 0, document.scenario().moves);
    else if (arguments.has("--moves"))
        document.at.reset();
    if (arguments.has("--map") || arguments.has("--ask")) {
        document.view.ask.reset();
        document.view.on.clear();
    }
    if (askFrom(arguments)) {
        document.view.unit = document.view.unit == Unit::Paths ? ViewOptions().unit : document.view.unit;
        document.view.modulus.reset();
    }
    forEachViewOption(document.view, [&](const char* key, auto& option, const auto& names) {
        const std::string name = std::string("--") + key;
        if (const auto text = arguments.value(name))
            option = parseName(name, *text, names);
    });
    if (arguments.has("--on"))
        document.view.on = askedSquaresFrom(arguments, document.scenario());
    if (arguments.has("--paths"))
        document.view.unit = Unit::Paths;
    if (arguments.has("--given-survival")) {
        if (arguments.has("--map") && document.view.map != Map::Position)
            throw InputError("--given-survival is for the position map");
        document.view.map = Map::Position;
        document.view.ask = askFrom(arguments);
    }
    if (arguments.has("--modulo")) {
        document.view.modulus = modulusFrom(arguments);
        document.view.unit = document.view.wantsExactNumbers() ? document.view.unit : Unit::Fraction;
    }
    if (arguments.has("--vary")) {
        Variation& variation = document.view.vary.emplace(variationFrom(arguments).value());
        // A start off the centre is kept anyway, and the flag would also hold a second walk's start.
        variation.keepsStart =
            variation.keepsStart && onlyStart(document.scenario()) == document.scenario().board.centre();
        document.view.chart = true;
    }
    if (const auto fold = arguments.value("--fold")) {
        document.view.fold = parseWhole("--fold", *fold, 2, limits::side);
        if (document.scenario().endless || document.scenario().board.rows > 1)
            throw InputError("--fold is for a board of one row, such as 1x100");
    }
    if (arguments.has("--no-gutter"))
        document.view.gutter = false;
}

} // namespace

Loaded loadedFrom(const Arguments& arguments, const std::optional<std::string>& file, const ViewOptions& view)
{
    const TextBoardHints hints{parseSymbols("--symbol", arguments.values("--symbol")),
                               arguments.has("--start") || arguments.has("--starts")};
    Loaded loaded = file ? loadAndReport(*file, view, hints) : Loaded{{{}, view}};
    if (!hints.symbols.empty() && loaded.boardReading.empty())
        throw InputError("--symbol has no meaning here; it is for a text board, which --open names");
    return loaded;
}

Document withOptions(const Arguments& arguments, const Loaded& loaded)
{
    Document document = loaded.document;
    applyScenarioOptions(arguments, document.scenario(), !loaded.path.isEmpty());
    if (document.scenario() != loaded.document.scenario()) {
        document.captions() = document.captions().stillTrue(loaded.document.scenario(), document.scenario());
        fitViewOfFile(arguments, document);
    }
    applyComparison(arguments, document);
    applyViewOptions(arguments, document);
    return document;
}

Document documentFrom(const Arguments& arguments)
{
    return withOptions(arguments, loadedFrom(arguments, arguments.value("--open")));
}

std::set<Square> askedSquaresFrom(const Arguments& arguments, const Scenario& scenario)
{
    std::set<Square> squares;
    for (const std::string& square : arguments.values("--on"))
        addSquares("--on", square, scenario, squares, gutterOf(scenario));
    return squares;
}

std::optional<Ask> askFrom(const Arguments& arguments)
{
    const auto text = arguments.value("--ask");
    const std::optional<Ask> ask = text ? std::optional(parseName("--ask", *text, askNames)) : std::nullopt;
    if (!arguments.has("--given-survival"))
        return ask;
    if (ask.value_or(Ask::OnBoard) != Ask::OnBoard)
        throw InputError("--given-survival goes with --ask on-board only");
    return Ask::GivenSurvival;
}

std::optional<std::int64_t> modulusFrom(const Arguments& arguments)
{
    const auto text = arguments.value("--modulo");
    return text ? std::optional(parseWhole64("--modulo", *text, 2, limits::modulus)) : std::nullopt;
}

std::optional<Variation> variationFrom(const Arguments& arguments)
{
    const auto text = arguments.value("--vary");
    if (!text)
        return std::nullopt;
    Variation variation = parseVariation("--vary", *text);
    variation.keepsStart = arguments.has("--start") && !variation.move;
    return variation;
}

Judge judgeFrom(const Arguments& arguments)
{
    return parseName("--judge", arguments.value("--judge").value_or(std::string(defaultJudge.name)),
                     judgeNames);
}

} // namespace knightfall
