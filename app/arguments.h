#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace knightfall {

struct Option {
    /// Which values count if the option is given more than once.
    enum class Takes { Last, All };

    std::string_view name;
    /// What the option's value is called in the help. Empty for a flag.
    std::string_view value;
    std::string_view help;
    Takes takes = Takes::Last;
    /// The words that the shell offers for the value, with blanks between them. May be null.
    std::string (*words)() = nullptr;
};

/// For `Option::words`: the names in a table of `Named` values.
template <const auto& Names>
[[nodiscard]] std::string namesIn()
{
    std::string words;
    for (const auto& named : Names)
        words.append(words.empty() ? "" : " ").append(named.name);
    return words;
}

/// An option whose value is one of `Names`.
template <const auto& Names>
[[nodiscard]] constexpr Option choiceOf(std::string_view name, std::string_view value, std::string_view help)
{
    return {.name = name, .value = value, .help = help, .words = namesIn<Names>};
}

struct OptionGroup {
    std::string_view title;
    std::span<const Option> options;
};

/// A command's arguments, checked against its options.
///
/// The word after an option that takes a value is that value, whatever it starts with. Only `--` and the
/// command's own options are refused there, since the value may have been forgotten. Every command also has
/// `--help`, or `-h`, and `--version`, after which nothing more is read.
///
/// QCommandLineParser would take the `-1` of `solve 8 -1 0 0` for an option, and so could not say what is
/// wrong with it; it also needs an application object, which must wait until the command is known.
class Arguments {
public:
    /// Throws `InputError` for an unknown option, and for a missing or needless value.
    Arguments(std::span<const std::string> words, std::span<const OptionGroup> groups,
              std::string_view helpCommand);

    [[nodiscard]] const std::vector<std::string>& positional() const { return m_positional; }
    [[nodiscard]] bool has(std::string_view name) const { return m_values.contains(name); }
    /// Whether there was a `--`, after which every word is positional.
    [[nodiscard]] bool hasEndOfOptions() const { return m_hasEndOfOptions; }
    [[nodiscard]] bool hasAnyOf(std::span<const Option> options) const;

    /// The last value given.
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> values(std::string_view name) const;
    /// The options that take only their last value, and whose first value differed from a later one.
    [[nodiscard]] const std::set<std::string>& overridden() const { return m_overridden; }

private:
    std::vector<std::string> m_positional;
    bool m_hasEndOfOptions = false;
    std::map<std::string, std::vector<std::string>, std::less<>> m_values;
    std::set<std::string> m_overridden;
};

} // namespace knightfall
