#include "ui/files/read/document_reader.h"

#include "core/model/rules.h"
#include "ui/files/cases/case_fields.h"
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

    [[nodiscard]] Square square(Board board) const
    {
        return parseSquare(name, pairOrText(',', "[row, column] or a name such as \"e4\""), board);
    }

    [[nodiscard]] std::set<Square> squares(Board board) const
    {
        if (!value.isArray())
            wrongType("a list of squares");
        const QJsonArray list = value.toArray();
        std::set<Square> found;
        for (qsizetype index = 0; index < list.size() && std::ssize(found) <= limits::holesAndGoals; ++index)
            found.insert(Entry{name + '[' + std::to_string(index) + ']', list[index]}.square(board));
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
        throw InputError("this is neither a scenario file, which starts with '{', nor a PNG");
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
Square readStart(Keys& keys, Board board)
{
    if (const auto start = keys.take("start", CaseField::Start))
        return start->square(board);
    const auto row = keys.take("row", CaseField::Row);
    const auto column = keys.take("column", CaseField::Column);
    if (row.has_value() != column.has_value())
        throw InputError((row ? row : column).value().name + " is only half a start; add \"" +
                         (row ? "column" : "row") + '"');
    return row && column ? Square{row->whole(0, board.rows - 1), column->whole(0, board.columns - 1)}
                         : board.centre();
}

Scenario readScenario(Keys& keys)
{
    Scenario scenario;
    if (const auto board = keys.take("board", CaseField::Side)) {
        scenario.board =
            parseBoard(board->name, board->value.isDouble() ? Entry::spelled(board->value)
                                                            : board->pairOrText('x', "[rows, columns]"));
    }
    if (const auto moves = keys.take("moves", CaseField::Moves))
        scenario.moves = moves->whole(0, limits::moves);
    scenario.start = readStart(keys, scenario.board);
    if (const auto piece = keys.take("piece"))
        scenario.piece = parsePiece(piece->name, piece->pairOrText(',', "a name or a leap [A, B]"));
    const auto edge = keys.take("edge");
    scenario.edge = edge ? parseName(edge->name, edge->text(), edgeNames) : defaultEdge(scenario.piece);
    if (const auto holes = keys.take("holes"))
        scenario.holes = holes->squares(scenario.board);
    if (const auto goals = keys.take("goals"))
        scenario.goals = goals->squares(scenario.board);
    validate(scenario);
    return scenario;
}

std::map<Square, QString> readSquareNames(const Entry& names, Board board)
{
    if (!names.value.isObject())
        names.wrongType(R"(an object such as {"0,0": "home"})");
    const QJsonObject object = names.value.toObject();
    std::map<Square, QString> found;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const std::string key = entry.key().toStdString();
        const Entry name{"the name of " + inQuotes(key), entry.value()};
        if (!found.emplace(parseSquare(names.name, key, board), toQString(name.text())).second)
            refuse(names.name, key, "is named twice; keep one name");
    }
    return found;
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
    Keys keys(parseObject(decodeText(bytes.toStdString())), "");
    const auto format = keys.take("format");
    const bool hasFormat = format.has_value();
    if (format && format->whole(1, INT_MAX) > documentFormat) {
        throw InputError("\"format\" " + Entry::spelled(format->value) +
                         " is from a newer Knightfall; this one reads format " +
                         std::to_string(documentFormat));
    }
    const std::size_t keyCount = keys.left();
    Loaded loaded{{readScenario(keys), view}};
    if (const auto title = keys.take("title"))
        loaded.document.captions.title = toQString(title->text());
    if (const auto question = keys.take("question"))
        loaded.document.captions.question = toQString(question->text());
    if (const auto names = keys.take("names"))
        loaded.document.captions.squareNames = readSquareNames(*names, loaded.document.scenario.board);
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
        loaded.fromPicture = picture;
        for (QString& warning : loaded.warnings)
            warning.prepend(toQString(prefix));
        return loaded;
    } catch (const InputError& error) {
        throw InputError(prefix + error.what());
    }
}

} // namespace knightfall
