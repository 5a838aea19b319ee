#include "app/arguments.h"

#include "core/model/notation.h"
#include "ui/files/cases/case_fields.h"

#include <algorithm>

namespace knightfall {
namespace {

const Option* findOption(std::string_view name, std::span<const OptionGroup> groups)
{
    for (const OptionGroup& group : groups) {
        if (const auto found = std::ranges::find(group.options, name, &Option::name);
            found != group.options.end())
            return &*found;
    }
    return nullptr;
}

} // namespace

Arguments::Arguments(std::span<const std::string> words, std::span<const OptionGroup> groups,
                     std::string_view helpCommand)
{
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            m_hasEndOfOptions = true;
            m_positional.insert(m_positional.end(), word + 1, words.end());
            return;
        }
        if (!word->starts_with('-') || *word == "-" || looksNumeric(*word)) {
            m_positional.push_back(*word);
            continue;
        }
        const std::size_t sign = word->find('=');
        const std::string name = word->substr(0, sign);
        const Option* option = findOption(name, groups);
        if (option == nullptr)
            refuse("option", name, "is not known here; see " + std::string(helpCommand));
        if (option->value.empty() && sign != std::string::npos)
            refuse("option", name, "takes no value");
        if (option->value.empty())
            m_values[name].emplace_back();
        else if (sign != std::string::npos)
            m_values[name].push_back(word->substr(sign + 1));
        else if (++word != words.end() && !word->starts_with("--"))
            m_values[name].push_back(*word);
        else
            refuse("option", name, "needs a value: " + name + ' ' + std::string(option->value));
        if (option->takes == Option::Takes::Last && m_values[name].front() != m_values[name].back())
            m_overridden.insert(name);
    }
}

bool Arguments::hasAnyOf(std::span<const Option> options) const
{
    return std::ranges::any_of(options, [this](const Option& option) { return has(option.name); });
}

std::optional<std::string> Arguments::value(std::string_view name) const
{
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::nullopt : std::optional(found->second.back());
}

std::vector<std::string> Arguments::values(std::string_view name) const
{
    const auto found = m_values.find(name);
    return found == m_values.end() ? std::vector<std::string>() : found->second;
}

std::string describeOptions(std::span<const OptionGroup> groups)
{
    constexpr std::size_t indent = 22;
    std::string text;
    for (const OptionGroup& group : groups) {
        text.append("\n").append(group.title).append(":\n");
        for (const Option& option : group.options) {
            std::string line = "  " + std::string(option.name) + ' ' + std::string(option.value);
            line.resize(std::max(indent, line.size() + 1), ' ');
            for (const char character : option.help)
                line.append(1, character).append(character == '\n' ? indent : 0, ' ');
            text += line + '\n';
        }
    }
    return text;
}

} // namespace knightfall
