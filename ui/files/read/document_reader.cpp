#include "ui/files/read/document_reader.h"

#include "core/model/extent.h"
#include "core/model/move_notation.h"
#include "core/model/rules.h"
#include "ui/files/cases/case_fields.h"
#include "ui/files/maps/text_map.h"
#include "ui/files/read/json_faults.h"
#include "ui/files/read/png_document.h"
#include "ui/files/read/text_input.h"
#include "ui/render/text/number_text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <climits>
#include <map>

namespace knightfall {
namespace {

constexpr int mostMegabytes = 16;
constexpr int mostWarnings = 20;

/// A value, and the name by which messages call it.
struct Entry {
    std::string name;
    QJsonValue value;

    [[noreturn]] void wrongType(const std::string& wanted) const
    {
        const char* found = value.isString()   ? "text"
                            : value.isDouble() ? "a number"
                            : value.isBool()   ? "true or false"
                            : value.isArray()  ? "a list of another shape"
                            : value.isObject() ? "an object"
                                               : "null";
        throw InputError(name + " must be " + wanted + ", not " + found);
    }

    [[nodiscard]] std::string text() const
    {
        if (!value.isString())
            wrongType("text in quotes");
        return value.toString().toStdString();
    }

    [[nodiscard]] int whole(int least, int most) const
    {
        if (!value.isDouble())
            wrongType("a whole number");
        return parseWhole(name, spelled(value), least, most);
    }

    /// Text as it is, and a list of two numbers joined by `separator`: what the command line would say.
    [[nodiscard]] std::string pairOrText(char separator, const std::string& wanted) const
    {
        if (value.isString())
            return text();
        const QJsonArray pair = value.toArray();
        if (pair.size() != 2 || !pair.first().isDouble() || !pair.last().isDouble())
            wrongType(wanted);
        return spelled(pair.first()) + separator + spelled(pair.last());
    }

    [[nodiscard]] Square square(const Scenario& scenario, Offset beyond = {}) const
    {
        return parseSquareOf(name, pairOrText(',', "[row, column] or a name such as \"e4\""), scenario,
                             beyond);
    }

    [[nodiscard]] std::set<Square> squares(const Scenario& scenario, Offset beyond = {}) const
    {
        if (!value.isArray())
            wrongType("a list of squares");
        const QJsonArray list = value.toArray();
        std::set<Square> found;
        for (qsizetype index = 0; index < list.size() && std::ssize(found) <= limits::holesAndGoals; ++index)
            found.insert(
                Entry{name + '[' + std::to_string(index) + ']', list[index]}.square(scenario, beyond));
        return found;
    }

    [[nodiscard]] std::vector<Step> steps() const
    {
        if (!value.isArray() || value.toArray().isEmpty())
            wrongType(R"(a list of moves such as ["right:0.6", "left:0.4"])");
        const QJsonArray list = value.toArray();
        std::vector<Step> found;
        for (qsizetype index = 0; index < list.size(); ++index) {
            const Entry step{name + '[' + std::to_string(index) + ']', list[index]};
            found.push_back(
                parseStep(step.name, step.pairOrText(',', "a move such as \"right:0.6\" or [-1, 2]")));
        }
        return found;
    }

    static std::string spelled(const QJsonValue& number)
    {
        const double real = number.toDouble();
        const bool plain = std::abs(real) < 1e25 && real == std::floor(real);
        return QByteArray::number(real, plain ? 'f' : 'g', plain ? 0 : 17).toStdString();
    }
};

/// The keys of an object, in any letter case. Those that nobody takes are unknown.
class Keys {
public:
    Keys(const QJsonObject& object, std::string prefix) : m_prefix(std::move(prefix))
    {
        for (auto entry = object.begin(); entry != object.end(); ++entry) {
            const std::string key = entry.key().toStdString();
            if (!m_entries.emplace(lowerCase(trimmed(key)), Entry{m_prefix + key, entry.value()}).second)
                refuse("key", m_prefix + key, "is given twice, in different letter case; keep one");
        }
    }

    std::optional<Entry> take(const std::string& key)
    {
        const auto node = m_entries.extract(key);
        if (node.empty())
            return std::nullopt;
        return Entry{'"' + m_prefix + key + '"', node.mapped().value};
    }

    /// `key`, or else any other name that a test case may have for `field`, as in `{"n": 3, "k": 2}`.
    std::optional<Entry> take(const std::string& key, CaseField field)
    {
        if (m_entries.contains(key))
            return take(key);
        std::vector<std::string> others;
        for (const auto& [name, entry] : m_entries) {
            if (const auto meaning = meaningOf(name); meaning && meaning->field == field)
                others.push_back(name);
        }
        if (others.size() > 1)
            throw InputError("the keys " + inQuotes(others[0]) + " and " + inQuotes(others[1]) +
                             " both stand for \"" + key + "\"; keep one");
        return others.empty() ? std::nullopt : take(others.front());
    }

    [[nodiscard]] std::size_t left() const { return m_entries.size(); }

    void warnOfTheRest(QStringList& warnings) const
    {
        for (const auto& [key, entry] : m_entries) {
            if (warnings.size() < mostWarnings)
                warnings.push_back(toQString("unknown key " + inQuotes(entry.name) + " is ignored"));
        }
    }

private:
    std::string m_prefix;
    std::map<std::string, Entry> m_entries;
};

QJsonObject parseObject(const std::string& text)
{
    const std::string_view content = trimmed(text);
    if (content.empty())
        throw InputError("the file is empty");
    const bool startsWithComment = content.starts_with("//") || content.starts_with("/*");
    if (!content.starts_with('{') && !startsWithComment)
        throw InputError("this is neither a scenario file, which starts with '{', nor a text map, nor a PNG");
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(text), &error);
    const bool parsed = error.error == QJsonParseError::NoError;
    const auto offset = static_cast<std::size_t>(error.offset);
    refuseJsonFaults(text, parsed ? text.size() : offset);
    if (!parsed)
        throw InputError("invalid JSON at " + placeInText(text, std::max<std::size_t>(offset, 1) - 1) + ": " +
                         error.errorString().toStdString());
    return json.object();
}

/// The start, given as `start` or by its row and column, or else the centre.
Square readStart(Keys& keys, const Scenario& scenario)
{
    if (const auto start = keys.take("start", CaseField::Start))
        return start->square(scenario);
    const auto row = keys.take("row", CaseField::Row);
    const auto column = keys.take("column", CaseField::Column);
    if (row.has_value() != column.has_value())
        throw InputError((row ? row : column).value().name + " is only half a start; add \"" +
                         (row ? "column" : "row") + '"');
    const Region board = squaresOf(scenario);
    return row && column ? Square{row->whole(board.origin.row, board.last().row),
                                  column->whole(board.origin.column, board.last().column)}
                         : defaultStart(scenario);
}

Scenario readScenario(Keys& keys, int defaultMoves = Scenario().moves)
{
    Scenario scenario{.moves = defaultMoves};
    if (const auto board = keys.take("board", CaseField::Side)) {
        parseBoardInto(board->name,
                       board->value.isDouble() ? Entry::spelled(board->value)
                                               : board->pairOrText('x', "[rows, columns]"),
                       scenario);
    }
    if (const auto moves = keys.take("moves", CaseField::Moves))
        scenario.moves = moves->whole(0, limits::moves);
    scenario.start = readStart(keys, scenario);
    const auto steps = keys.take("steps");
    const auto piece = keys.take("piece");
    if (steps && piece)
        throw InputError(R"("steps" takes the place of "piece"; keep one)");
    if (steps)
        scenario.steps = steps->steps();
    if (piece)
        scenario.piece = parsePiece(piece->name, piece->pairOrText(',', "a name or a leap [A, B]"));
    const auto edge = keys.take("edge");
    scenario.edge = edge ? parseName(edge->name, edge->text(), edgeNames) : defaultEdge(scenario.piece);
    for (const auto& [key, squares] :
         {std::pair{"holes", &scenario.holes}, {"goals", &scenario.goals}, {"traps", &scenario.traps}}) {
        if (const auto entry = keys.take(key))
            *squares = entry->squares(scenario);
    }
    validate(scenario);
    return scenario;
}

std::map<Square, QString> readSquareNames(const Entry& names, const Scenario& scenario)
{
    if (!names.value.isObject())
        names.wrongType(R"(an object such as {"0,0": "home"})");
    const QJsonObject object = names.value.toObject();
    std::map<Square, QString> found;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const std::string key = entry.key().toStdString();
        const Entry name{"the name of " + inQuotes(key), entry.value()};
        if (!found.emplace(parseSquareOf(names.name, key, scenario), toQString(name.text())).second)
            refuse(names.name, key, "is named twice; keep one name");
    }
    return found;
}

Captions readCaptions(Keys& keys, const Scenario& scenario)
{
    Captions captions;
    if (const auto title = keys.take("title"))
        captions.title = toQString(title->text());
    if (const auto question = keys.take("question"))
        captions.question = toQString(question->text());
    if (const auto names = keys.take("names"))
        captions.squareNames = readSquareNames(*names, scenario);
    return captions;
}

void readAgainst(const Entry& against, Loaded& loaded)
{
    if (!against.value.isObject())
        against.wrongType(R"(a scenario such as {"board": 8, "start": "a1"})");
    Keys keys(against.value.toObject(), "against.");
    const std::size_t keyCount = keys.left();
    const int moves = loaded.document.scenario.moves;
    Scenario scenario;
    try {
        scenario = readScenario(keys, moves);
    } catch (const InputError& error) {
        throw aboutTheCompared(error);
    }
    if (keys.left() == keyCount)
        throw InputError(R"("against" describes no scenario; give its board, start or piece)");
    if (scenario.moves != moves)
        loaded.warnings.push_back("key 'against.moves' is ignored: both walks make the moves of the first");
    loaded.document.against = comparedFor(moves, {scenario, readCaptions(keys, scenario)});
    keys.warnOfTheRest(loaded.warnings);
}

void readView(const Entry& view, Loaded& loaded)
{
    if (!view.value.isObject())
        view.wrongType("an object");
    Keys keys(view.value.toObject(), "view.");
    if (const auto at = keys.take("at"))
        loaded.document.at = at->whole(0, loaded.document.scenario.moves);
    forEachViewOption(loaded.document.view, [&](const char* key, auto& option, const auto& names) {
        if (const auto entry = keys.take(key))
            option = parseName(entry->name, entry->text(), names);
    });
    if (const auto on = keys.take("on"))
        loaded.document.view.on = on->squares(loaded.document.scenario, gutterOf(loaded.document.scenario));
    if (const auto gutter = keys.take("gutter")) {
        if (!gutter->value.isBool())
            gutter->wrongType("true or false");
        loaded.document.view.gutter = gutter->value.toBool();
    }
    keys.warnOfTheRest(loaded.warnings);
}

} // namespace

Loaded parseDocument(const QByteArray& bytes, const ViewOptions& view)
{
    const std::string text = decodeText(bytes.toStdString());
    if (!trimmed(text).starts_with('{') && looksLikeTextMap(text))
        return {.document = {parseTextMap(text), view}, .isImported = true, .isTextMap = true};
    Keys keys(parseObject(text), "");
    const auto format = keys.take("format");
    const bool hasFormat = format.has_value();
    if (format && format->whole(1, INT_MAX) > newestFormat) {
        throw InputError("\"format\" " + Entry::spelled(format->value) +
                         " is from a newer Knightfall; this one reads up to format " +
                         std::to_string(newestFormat));
    }
    const std::size_t keyCount = keys.left();
    Loaded loaded{{readScenario(keys), view}};
    loaded.document.captions = readCaptions(keys, loaded.document.scenario);
    if (const auto entry = keys.take("against"))
        readAgainst(*entry, loaded);
    if (const auto entry = keys.take("view"))
        readView(*entry, loaded);
    // The default scenario would be the answer to a question that nobody asked.
    if (keys.left() == keyCount && (keyCount > 0 || !hasFormat))
        throw InputError("no key of this file is known; use board, moves and start, or n, k, row and column");
    keys.warnOfTheRest(loaded.warnings);
    return loaded;
}

Loaded loadDocument(const QString& path, const ViewOptions& view)
{
    const std::string prefix = printablePath(path) + ": ";
    try {
        QFile file(path);
        openForReading(file);
        const bool picture = file.peek(4) == "\x89PNG";
        Loaded loaded = parseDocument(picture ? documentInPicture(file)
                                              : QByteArray::fromStdString(readAll(file, mostMegabytes)),
                                      view);
        loaded.isImported = loaded.isImported || picture;
        for (QString& warning : loaded.warnings)
            warning.prepend(toQString(prefix));
        return loaded;
    } catch (const InputError& error) {
        throw InputError(prefix + error.what());
    }
}

} // namespace knightfall
