#include "ui/files/read/json_faults.h"

#include "core/model/notation.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <set>

namespace knightfall {
namespace {

constexpr std::string_view jsonBlanks = " \t\n";

class JsonScanner {
public:
    explicit JsonScanner(std::string_view text) : m_text(text) {}

    void scanTo(std::size_t end)
    {
        for (; m_at < std::min(end + 1, m_text.size()); ++m_at)
            scanCharacter(m_text[m_at]);
        if (m_at >= m_text.size() && !m_open.empty())
            throw InputError(std::string("the file is cut off or lacks a '") +
                             (m_open.back().isObject ? '}' : ']') + "' (" +
                             placeInText(m_text, m_text.size()) + ')');
    }

private:
    struct Container {
        bool isObject = false;
        std::set<std::string> keys{};
    };

    [[noreturn]] void refuseHere(const std::string& problem) const
    {
        throw InputError("invalid JSON at " + placeInText(m_text, m_at) + ": " + problem);
    }

    [[nodiscard]] char nextAfter(std::size_t at) const
    {
        const std::size_t next = m_text.find_first_not_of(jsonBlanks, at + 1);
        return next == std::string_view::npos ? '\0' : m_text[next];
    }

    void scanCharacter(char c)
    {
        const bool atKey = !m_open.empty() && m_open.back().isObject && (m_last == '{' || m_last == ',');
        const std::string_view rest = m_text.substr(m_at);
        if (c == '"')
            scanString(atKey);
        else if (c == '\'' || rest.starts_with("“") || rest.starts_with("‘"))
            refuseHere(c == '\'' ? "single quotes are not allowed; use \""
                                 : "curly quotes are not allowed; use \"");
        else if (c == '#' || rest.starts_with("//") || rest.starts_with("/*"))
            refuseHere("a comment is not allowed; remove it");
        else if (c == ',' && (nextAfter(m_at) == '}' || nextAfter(m_at) == ']'))
            refuseHere("a trailing comma is not allowed; remove it");
        else if (atKey && std::isalpha(static_cast<unsigned char>(c)) != 0)
            refuseHere("a key needs double quotes");
        else if (c == '{' || c == '[')
            m_open.push_back({c == '{'});
        else if ((c == '}' || c == ']') && !m_open.empty())
            m_open.pop_back();
        m_last = jsonBlanks.find(c) == std::string_view::npos ? c : m_last;
    }

    /// Leaves the scanner on the closing quote.
    void scanString(bool isKey)
    {
        std::size_t close = m_at + 1;
        while (close < m_text.size() && m_text[close] != '"')
            close += m_text[close] == '\\' ? 2U : 1U;
        if (close >= m_text.size())
            refuseHere("this quote is never closed; the file may be cut off");
        if (isKey) {
            // One key can be spelled in two ways, with an escape and without.
            const std::string list = '[' + std::string(m_text.substr(m_at, close + 1 - m_at)) + ']';
            const std::string key = QJsonDocument::fromJson(QByteArray::fromStdString(list))
                                        .array()
                                        .at(0)
                                        .toString()
                                        .toStdString();
            if (!m_open.back().keys.insert(key).second)
                refuse("key", key, "is given twice (" + placeInText(m_text, m_at) + "); keep one");
        }
        m_at = close;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    /// The last character that was no blank.
    char m_last = 0;
    std::vector<Container> m_open;
};

} // namespace

void refuseJsonFaults(std::string_view text, std::size_t end)
{
    JsonScanner(text).scanTo(end);
}

std::string placeInText(std::string_view text, std::size_t byte)
{
    const std::string_view before = text.substr(0, byte);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
    return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
           std::to_string(std::ranges::count_if(line, startsCharacter) + 1);
}

} // namespace knightfall
