#include "ui/files/document_reader.h"

#include "core/numbers/decimal.h"
#include "core/scenario/extent.h"
#include "core/scenario/move_notation.h"
#include "core/scenario/rules.h"
#include "core/scenario/square_notation.h"
#include "ui/files/json_input.h"
#include "ui/files/migrations.h"
#include "ui/files/png_input.h"
#include "ui/files/text_input.h"
#include "ui/text/tr.h"

#include <QBuffer>
#include <QFile>

#include <climits>

namespace knightfall {
namespace {

constexpr int mostMegabytes = 16;
constexpr int mostWarnings = 20;

constexpr const char* squareForms = R"([row, column] or a name such as "e4")";

Square readSquare(const JsonEntry& entry, const Scenario& scenario, Offset beyond = {})
{
    return parseSquareOf(entry.name(), entry.pairOrText(',', squareForms), scenario, beyond);
}

std::set<Square> readSquares(const JsonEntry& list, const Scenario& scenario, Offset beyond = {})
{
    if (!list.value().is_array())
        list.refuseType("a list of squares");
    std::set<Square> squares;
    for (std::size_t index = 0; index < list.value().size(); ++index) {
        const JsonEntry item = list.item(index);
        addSquares(item.name(), item.pairOrText(',', squareForms), scenario, squares, beyond);
    }
    return squares;
}

/// The items as the command line would have them. A single text counts as a list of one.
std::vector<std::string> readTexts(const JsonEntry& list, const std::string& example)
{
    if (list.value().is_string())
        return {list.text()};
    if (!list.value().is_array())
        list.refuseType("a list such as [" + example + ']');
    std::vector<std::string> texts;
    for (std::size_t index = 0; index < list.value().size(); ++index)
        texts.push_back(list.item(index).pairOrText(',', "a text such as " + example));
    return texts;
}

/// Reads the jumps, the squares' own moves and the several starts. `scenario` must already have its board.
void readRulesOfSquares(JsonKeys& keys, const std::optional<JsonEntry>& starts, Scenario& scenario,
                        WeightReview& review)
{
    if (const auto jumps = keys.take("jumps"))
        scenario.jumps = parseJumps(jumps->name(), readTexts(*jumps, R"("0,1:0,38")"), scenario);
    if (const auto steps = keys.take("steps_at"))
        scenario.stepsAt =
            parseStepsAt(steps->name(), readTexts(*steps, R"("0,3:left:0.3")"), scenario, review);
    if (!starts)
        return;
    const std::vector<std::string> texts = readTexts(*starts, R"("0,0:2")");
    if (texts.empty())
        starts->refuseType(R"("all", or a list with at least one square)");
    parseStartsInto(starts->name(), texts, scenario, review);
}

/// The start, given as `start` or by its row and column, or else the centre.
Square readStart(JsonKeys& keys, const Scenario& scenario, bool hasSeveral)
{
    const auto start = keys.take("start");
    const auto row = keys.take({"row", "r", "x"});
    const auto column = keys.take({"column", "col", "c", "y"});
    if (hasSeveral && (start || row || column))
        throw InputError(R"("starts" takes the place of the single start; keep one)");
    if (start && (row || column))
        throw InputError(R"("start" takes the place of "row" and "column"; keep one way)");
    if (start)
        return readSquare(*start, scenario);
    if (row && !column)
        throw InputError(row->name() + R"( is only half a start; add "column")");
    if (column && !row)
        throw InputError(column->name() + R"( is only half a start; add "row")");
    const Region board = squaresOf(scenario);
    return row && column ? Square{row->whole(board.origin.row, board.last().row),
                                  column->whole(board.origin.column, board.last().column)}
                         : defaultStart(scenario);
}

Scenario readScenario(JsonKeys& keys, int defaultMoves, QStringList& warnings)
{
    Scenario scenario{.moves = defaultMoves};
    if (const auto board = keys.take({"board", "n", "size"})) {
        parseBoardInto(board->name(),
                       board->isNumber() ? board->numberOrText() : board->pairOrText('x', "[rows, columns]"),
                       scenario);
    }
    if (const auto moves = keys.take({"moves", "k"}))
        scenario.moves = moves->whole(0, limits::moves);
    const auto starts = keys.take("starts");
    setStart(scenario, readStart(keys, scenario, starts.has_value()));

    const auto steps = keys.take("steps");
    const auto piece = keys.take("piece");
    if (steps && piece)
        throw InputError(R"("steps" takes the place of "piece"; keep one)");
    WeightReview review(WeightReview::Source::File);
    if (steps && (!steps->value().is_array() || steps->value().empty()))
        steps->refuseType(R"(a list of moves such as ["right:0.6", "left:0.4"])");
    if (steps)
        scenario.steps = parseSteps(steps->name(), readTexts(*steps, R"("right:0.6")"), review);
    if (piece)
        scenario.piece = parsePiece(piece->name(), piece->pairOrText(',', "a name or a leap [A, B]"));
    const auto edge = keys.take("edge");
    scenario.edge = edge ? parseName(edge->name(), edge->text(), edgeNames) : defaultEdge(scenario.piece);

    for (const auto& [key, squares] :
         {std::pair{"holes", &scenario.holes}, {"goals", &scenario.goals}, {"traps", &scenario.traps}}) {
        if (const auto entry = keys.take(key))
            *squares = readSquares(*entry, scenario);
    }
    readRulesOfSquares(keys, starts, scenario, review);
    validate(scenario);
    for (const std::string& note : review.notes())
        warnings.push_back(toQString(note));
    return scenario;
}

std::map<Square, QString> readSquareNames(const JsonEntry& names, const Scenario& scenario)
{
    if (!names.value().is_object())
        names.refuseType(R"(an object such as {"0,0": "home"})");
    std::map<Square, QString> found;
    for (auto entry = names.value().begin(); entry != names.value().end(); ++entry) {
        const JsonEntry name("the name of " + inQuotes(entry.key()), entry.value());
        if (!found.emplace(parseSquareOf(names.name(), entry.key(), scenario), toQString(name.text())).second)
            refuse(names.name(), entry.key(), "is named twice; keep one name");
    }
    return found;
}

/// The captions take all the keys that are left, so they are read last.
Captions readCaptions(JsonKeys& keys, const Scenario& scenario)
{
    Captions captions;
    if (const auto title = keys.take("title"))
        captions.title = toQString(title->text());
    if (const auto question = keys.take("question"))
        captions.question = toQString(question->text());
    if (const auto names = keys.take("names"))
        captions.squareNames = readSquareNames(*names, scenario);
    captions.otherKeys = keys.untaken();
    return captions;
}

void warnOfUnknown(const OtherKeys& others, const std::string& prefix, QStringList& warnings)
{
    for (const auto& [key, value] : others) {
        if (warnings.size() < mostWarnings)
            warnings.push_back(toQString("unknown key " + inQuotes(prefix + key) + " is ignored"));
    }
}

void readAgainst(const JsonEntry& against, Loaded& loaded)
{
    if (!against.value().is_object())
        against.refuseType(R"(a scenario such as {"board": 8, "start": "a1"})");
    JsonKeys keys(against.value(), "against.");
    const int moves = loaded.document.scenario().moves;
    Scenario scenario;
    try {
        scenario = readScenario(keys, moves, loaded.warnings);
    } catch (const InputError& error) {
        throw aboutTheCompared(error);
    }
    if (!keys.anyWasTaken())
        throw InputError(R"("against" describes no scenario; give its board, start or piece)");
    if (scenario.moves != moves)
        loaded.warnings.push_back("key 'against.moves' is ignored: both walks make the moves of the first");
    const Captions captions = readCaptions(keys, scenario);
    loaded.document.walks.push_back(comparedFor(moves, {scenario, captions}));
    warnOfUnknown(captions.otherKeys, "against.", loaded.warnings);
}

LessonPlace readLessonPlace(const JsonEntry& form, const std::optional<JsonEntry>& step)
{
    LessonPlace place{parseName(form.name(), form.text(), formNames)};
    if (!step)
        return place;
    const std::optional<Numeral> number = readDecimal(step->numberOrText());
    if (!number || number->value < 0 || number->value.get_den() != 1)
        throw InputError(std::string(step->name()) + " must be a whole number, from 0");
    place.step = number->value.get_num();
    return place;
}

void readView(const JsonEntry& entry, Loaded& loaded)
{
    if (!entry.value().is_object())
        entry.refuseType("an object");
    JsonKeys keys(entry.value(), "view.");
    const Scenario& scenario = loaded.document.scenario();
    ViewOptions& view = loaded.document.view;
    if (const auto at = keys.take("at"))
        loaded.document.at = at->whole(0, scenario.moves);
    if (const auto form = keys.take("method"))
        loaded.document.lesson = readLessonPlace(*form, keys.take("step"));
    forEachViewOption(view, [&](const char* key, auto& option, const auto& names) {
        if (const auto named = keys.take(key))
            option = parseName(named->name(), named->text(), names);
    });
    forEachViewSwitch([&](const char* key, bool ViewOptions::*option) {
        if (const auto truth = keys.take(key))
            view.*option = truth->truth();
    });
    if (const auto on = keys.take("on"))
        view.on = readSquares(*on, scenario, gutterOf(scenario));
    if (const auto pin = keys.take("explain"))
        view.pin = readSquare(*pin, scenario, gutterOf(scenario));
    if (const auto vary = keys.take("vary")) {
        view.vary = parseVariation(vary->name(), vary->text());
        const auto keeps = keys.take("vary_keeps_start");
        view.vary->keepsStart = keeps && keeps->truth();
    }
    if (const auto fold = keys.take("fold"))
        view.fold = fold->whole(2, limits::side);
    if (const auto modulus = keys.take("modulo"))
        view.modulus = parseWhole64(modulus->name(), modulus->numberOrText(), 2, limits::modulus);
    view.otherKeys = keys.untaken();
    warnOfUnknown(view.otherKeys, "view.", loaded.warnings);
}

Loaded readScenarioFile(const std::string& text, const ViewOptions& view)
{
    nlohmann::json json = parseJson(text);
    if (!json.is_object())
        throw InputError("a scenario file starts with '{'");
    const auto format = JsonKeys(json, "").take("format");
    const int version = format ? format->whole(1, INT_MAX) : newestFormat;
    if (version > newestFormat) {
        throw InputError("\"format\" " + std::to_string(version) +
                         " is from a newer Knightfall; this one reads up to format " +
                         std::to_string(newestFormat));
    }

    setAsideLaterKeys(json, version);
    JsonKeys keys(json, "");
    std::ignore = keys.take("format");
    Loaded loaded{{{}, view}};
    loaded.document.scenario() = readScenario(keys, Scenario().moves, loaded.warnings);
    if (const auto entry = keys.take("against"))
        readAgainst(*entry, loaded);
    if (const auto entry = keys.take("view"))
        readView(*entry, loaded);
    keepOldMeaning(loaded.document, version);
    loaded.document.captions() = readCaptions(keys, loaded.document.scenario());

    // The default scenario would be the answer to a question that nobody asked.
    const OtherKeys& unknown = loaded.document.captions().otherKeys;
    const bool knowsOnlyFormat = !unknown.empty() && unknown.size() + (format ? 1 : 0) == json.size();
    if (!keys.anyWasTaken() || knowsOnlyFormat)
        throw InputError("no key of this file is known; use board, moves and start, or n, k, row and column");
    warnOfUnknown(unknown, "", loaded.warnings);
    return loaded;
}

Loaded readBoardOrScenario(const DecodedText& decoded, const ViewOptions& view, const TextBoardHints& hints)
{
    const auto& [text, hasBadBytes] = decoded;
    const std::string_view content = trimmed(text);
    if (content.empty())
        throw InputError("the file is empty");
    const bool isBinary = content.find('\0') != std::string_view::npos;
    if (!isBinary && (looksLikeTextBoard(text) || (!hints.symbols.empty() && !content.starts_with('{')))) {
        const TextBoard textBoard = readTextBoard(text, hints.symbols);
        if (!hints.startIsGiven)
            textBoard.requireStart();
        return loadedFromBoard(textBoard, view);
    }
    // Bad bytes would garble a title, and saving would make that permanent.
    if (isBinary || hasBadBytes)
        throw InputError(
            "this is not Unicode text; if it is a scenario file or a text board, save it as UTF-8");
    if (content.find('{') == std::string_view::npos) {
        refuseLookalikes(text);
        throw InputError(
            "this is neither a scenario file, which starts with '{', nor a PNG, nor a text board, "
            "which has only its rows, without a title");
    }
    return readScenarioFile(text, view);
}

Loaded readDocument(QIODevice& file, const ViewOptions& view, const TextBoardHints& hints)
{
    if (file.peek(4) != "\x89PNG")
        return readBoardOrScenario(readText(file, mostMegabytes), view, hints);
    Loaded loaded = readScenarioFile(scenarioFileInPng(file), view);
    loaded.isImported = true;
    return loaded;
}

} // namespace

Loaded loadedFromBoard(const TextBoard& textBoard, const ViewOptions& view)
{
    return {.document = {textBoard.scenario, view}, .isImported = true, .boardReading = textBoard.reading};
}

Loaded parseDocument(QByteArray bytes, const ViewOptions& view, const TextBoardHints& hints)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return readDocument(buffer, view, hints);
}

Loaded loadDocument(const QString& path, const ViewOptions& view, const TextBoardHints& hints)
{
    const std::string prefix = printable(path).toStdString() + ": ";
    try {
        QFile file(path);
        openForReading(file);
        Loaded loaded = readDocument(file, view, hints);
        loaded.path = path;
        for (QString& warning : loaded.warnings)
            warning.prepend(toQString(prefix));
        return loaded;
    } catch (const UnclearBoard& error) {
        throw UnclearBoard(prefix + error.what(), error.draft());
    } catch (const InputError& error) {
        throw InputError(prefix + error.what());
    }
}

} // namespace knightfall
