#include "app/arguments.h"

#include "core/scenario/notation.h"

#include <algorithm>

namespace knightfall {
namespace {

const Option* findOption(std::string_view name, std::span<const OptionGroup> groups)
{
    for (const OptionGroup& group : groups) {
        const auto found = std::ranges::find(group.options, name, &Option::name);
        if (found != group.options.end())
            return &*found;
    }
    return nullptr;
}

/// A lone dash stands for standard input, and a dash before a digit or a point is a minus.
bool isOptionWord(std::string_view word)
{
    return word.size() > 1 && word.front() == '-' && word.find_first_of("0123456789.") != 1;
}

std::string optionNameIn(const std::string& word)
{
    return word.substr(0, word.find('='));
}

/// The first word of `rest`, as the value of `option`. Throws `InputError` if the value is missing.
const std::string& valueAfter(const Option& option, std::span<const std::string> rest,
                              std::span<const OptionGroup> groups)
{
    const std::string name(option.name);
    const std::string problem = "needs a value: " + name + ' ' + std::string(option.value);
    if (rest.empty())
        refuse("option", name, problem);
    if (rest.front() == "--" || findOption(optionNameIn(rest.front()), groups) != nullptr)
        refuse("option", name,
               problem + "; if " + inQuotes(rest.front()) + " is that value, join the two with =");
    return rest.front();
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
        if (!isOptionWord(*word)) {
            m_positional.push_back(*word);
            continue;
        }
        if (*word == "--help" || *word == "-h" || *word == "--version") {
            m_values[*word == "-h" ? "--help" : *word].emplace_back();
            return;
        }
        const std::size_t sign = word->find('=');
        const std::string name = optionNameIn(*word);
        const Option* option = findOption(name, groups);
        if (option == nullptr)
            refuse("option", name, "is not known here; see " + std::string(helpCommand));
        if (option->value.empty() && sign != std::string::npos)
            refuse("option", name, "takes no value");
        if (option->value.empty())
            m_values[name].emplace_back();
        else if (sign != std::string::npos)
            m_values[name].push_back(word->substr(sign + 1));
        else
            m_values[name].push_back(valueAfter(*option, {++word, words.end()}, groups));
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

} // namespace knightfall
