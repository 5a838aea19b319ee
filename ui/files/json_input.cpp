#include "ui/files/json_input.h"

#include "core/scenario/notation.h"

#include <algorithm>
#include <clocale>
#include <queue>

namespace knightfall {
namespace {

using Json = nlohmann::json;

/// Refuses what the library's own parse would let pass, and words its errors.
class JsonChecker : public Json::json_sax_t {
public:
    /// The text of each number that is no 64-bit integer, in order.
    std::queue<std::string> decimals;

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& text) override
    {
        decimals.push(text);
        return true;
    }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        if (!m_openKeys.back().insert(name).second)
            refuse("key", name, "is given twice; keep one");
        return true;
    }

    bool parse_error(std::size_t /*byte*/, const std::string& lastRead, const Json::exception& error) override
    {
        // The library's text is "[its id] parse error at line 1, column 2: the problem". It may quote all
        // that was last read, however long.
        std::string problem = error.what();
        problem.erase(0, problem.find("] ") + 2);
        if (const std::size_t quote = problem.rfind('\'' + lastRead + '\''); quote != std::string::npos)
            problem.replace(quote, lastRead.size() + 2, inQuotes(lastRead));
        throw InputError("invalid JSON: " + problem +
                         " (JSON has double quotes, no comments, and no comma before a closing bracket)");
    }

private:
    bool open()
    {
        // `jsonTextOf()` calls itself for each level, and would overflow the stack.
        constexpr std::size_t deepest = 100;
        if (m_openKeys.size() == deepest)
            throw InputError("the JSON is nested more than 100 levels deep");
        m_openKeys.emplace_back();
        return true;
    }

    bool close()
    {
        m_openKeys.pop_back();
        return true;
    }

    /// The keys so far of each object or list that is still open.
    std::vector<std::set<std::string>> m_openKeys;
};

std::string jsonTextOf(const Json& value)
{
    if (value.is_binary())
        return {value.get_binary().begin(), value.get_binary().end()};
    if (!value.is_structured())
        return value.dump();
    std::string items;
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (!items.empty())
            items += ',';
        if (value.is_object())
            items += Json(item.key()).dump() + ':';
        items += jsonTextOf(*item);
    }
    return value.is_object() ? '{' + items + '}' : '[' + items + ']';
}

/// What a message calls a value that is no number.
const char* kindOfValue(const Json& value)
{
    if (value.is_string())
        return "text";
    if (value.is_boolean())
        return "true or false";
    if (value.is_array())
        return "a list of another shape";
    return value.is_object() ? "an object" : "null";
}

} // namespace

nlohmann::json parseJson(const std::string& text)
{
    JsonChecker checker;
    Json::sax_parse(text, &checker);
    return Json::parse(
        text, [&decimals = checker.decimals](int /*depth*/, Json::parse_event_t event, Json& parsed) {
            if (event == Json::parse_event_t::value && parsed.is_number_float()) {
                // The library has put the locale's decimal point into the text.
                std::ranges::replace(decimals.front(), *std::localeconv()->decimal_point, '.');
                parsed = Json::binary({decimals.front().begin(), decimals.front().end()});
                decimals.pop();
            }
            return true;
        });
}

std::string JsonEntry::numberOrText() const
{
    return isNumber() ? Json::parse(jsonTextOf(value())).dump() : text();
}

std::string JsonEntry::text() const
{
    if (!value().is_string())
        refuseType("text in quotes");
    return value().get<std::string>();
}

bool JsonEntry::truth() const
{
    if (!value().is_boolean())
        refuseType("true or false");
    return value().get<bool>();
}

int JsonEntry::whole(int least, int most) const
{
    if (!isNumber())
        refuseType("a whole number");
    return parseWhole(m_name, numberOrText(), least, most);
}

std::string JsonEntry::pairOrText(char separator, const std::string& wanted) const
{
    const Json& pair = value();
    if (pair.is_string())
        return text();
    if (!pair.is_array() || pair.size() != 2 || !item(0).isNumber() || !item(1).isNumber())
        refuseType(wanted);
    return item(0).numberOrText() + separator + item(1).numberOrText();
}

JsonEntry JsonEntry::item(std::size_t index) const
{
    return {m_name + '[' + std::to_string(index) + ']', value().at(index)};
}

void JsonEntry::refuseType(const std::string& wanted) const
{
    const char* found = isNumber() ? "a number" : kindOfValue(value());
    throw InputError(m_name + " must be " + wanted + ", not " + found);
}

JsonKeys::JsonKeys(const nlohmann::json& object, std::string prefix) : m_prefix(std::move(prefix))
{
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (!m_entries.try_emplace(lowerCase(trimmed(entry.key())), entry.key(), entry.value()).second)
            refuse("key", m_prefix + entry.key(), "is given twice, in different letter case; keep one");
    }
}

std::optional<JsonEntry> JsonKeys::take(std::initializer_list<const char*> names)
{
    std::optional<JsonEntry> found;
    for (const char* name : names) {
        const auto node = m_entries.extract(name);
        if (node.empty())
            continue;
        const JsonEntry entry('"' + m_prefix + name + '"', node.mapped().value());
        if (found)
            throw InputError("the keys " + found->name() + " and " + entry.name() + " both stand for \"" +
                             *names.begin() + "\"; keep one");
        found = entry;
        m_anyWasTaken = true;
    }
    return found;
}

OtherKeys JsonKeys::untaken() const
{
    OtherKeys others;
    for (const auto& [key, entry] : m_entries)
        others.emplace(entry.name(), jsonTextOf(entry.value()));
    return others;
}

} // namespace knightfall
