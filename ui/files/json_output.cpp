#include "ui/files/json_output.h"

#include <nlohmann/json.hpp>

namespace knightfall {
namespace {

std::string joined(const std::vector<std::string>& parts, const std::string& separator)
{
    std::string text;
    for (const std::string& part : parts)
        text += (text.empty() ? "" : separator) + part;
    return text;
}

} // namespace

std::string jsonString(std::string_view text)
{
    return nlohmann::json(text).dump();
}

std::string jsonList(const std::vector<std::string>& values)
{
    return '[' + joined(values, ", ") + ']';
}

JsonObject& JsonObject::add(std::string_view key, const std::string& value)
{
    m_entries.push_back(jsonString(key) + ": " + value);
    return *this;
}

std::string JsonObject::onOneLine() const
{
    return '{' + joined(m_entries, ", ") + '}';
}

std::string JsonObject::onLines(std::size_t depth) const
{
    const std::string lineEnd = '\n' + std::string(2 * depth, ' ');
    return '{' + lineEnd + "  " + joined(m_entries, ',' + lineEnd + "  ") + lineEnd + '}';
}

} // namespace knightfall
