#include "app/reference.h"

#include <QString>

namespace knightfall {
namespace {

/// `text` with nothing that troff would take for a command or a hyphen.
std::string forTroff(std::string_view text)
{
    QString escaped = QString::fromUtf8(text.data(), std::ssize(text)).trimmed();
    escaped.replace('\\', "\\e").replace('-', "\\-").replace('\n', "\n\\&");
    return "\\&" + escaped.toStdString() + '\n';
}

std::string manSection(const Command& command, std::set<const Option*>& listed)
{
    std::string text = command.name.empty() ? ".SH SYNOPSIS\n" : ".SH " + std::string(command.name) + '\n';
    text += ".nf\n" + forTroff(command.usage) + ".fi\n";
    for (const auto& [title, options] : command.options) {
        text += ".SS " + std::string(title) + '\n';
        if (!listed.insert(options.data()).second) {
            text += "As above.\n";
            continue;
        }
        for (const Option& option : options)
            text += ".TP\n.B " + forTroff(std::string(option.name) + ' ' + std::string(option.value)) +
                    forTroff(option.help);
    }
    return text;
}

} // namespace

std::string helpText(const Command& command)
{
    constexpr std::size_t indent = 22;
    std::string text(command.usage);
    for (const OptionGroup& group : command.options) {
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

std::string manPage(std::span<const Command> commands)
{
    std::string text = R"(.TH KNIGHTFALL 1 "" "Knightfall )" KNIGHTFALL_VERSION R"(" "User Commands"
.SH NAME
knightfall \- watch the probability of a random knight drain off the board
)";
    std::set<const Option*> listed;
    for (const Command& command : commands)
        text += manSection(command, listed);
    return text + R"(.SH EXIT STATUS
0 for success, 2 for bad input, 3 for a solution that fails its check, 1 for any other failure.
.SH FILES
.TP
.I ~/.config/knightfall/
The window's settings, its last scenario, and any unsaved work and code.
.SH SEE ALSO
The manual, which F1 opens in the window.
)";
}

std::string bashCompletion(std::span<const Command> commands)
{
    std::map<std::string_view, std::string> valuesOfOptions;
    std::string optionsOfCommands;
    std::string names;
    for (const Command& command : commands) {
        std::string words = "--help --version";
        for (const OptionGroup& group : command.options) {
            for (const Option& option : group.options) {
                words.append(" ").append(option.name);
                if (!option.value.empty() && option.value != "FILE")
                    valuesOfOptions[option.name] = option.words != nullptr ? option.words() : "";
            }
        }
        // The window's pattern matches anything, so it must end up last.
        optionsOfCommands.insert(0, "        " + std::string(command.name.empty() ? "*" : command.name) +
                                        ") options=\"" + words + "\" ;;\n");
        names.append(command.name).append(" ");
    }
    std::string values;
    for (const auto& [option, words] : valuesOfOptions)
        values.append("        ").append(option).append(") words=\"" + words + "\" ;;\n");

    return R"(# Completion for knightfall, from: knightfall --generate bash

_knightfall() {
    local current=${COMP_WORDS[COMP_CWORD]} options words
    case ${COMP_WORDS[1]} in
)" + optionsOfCommands +
           R"(    esac
    case ${COMP_WORDS[COMP_CWORD - 1]} in
)" + values +
           R"bash(    esac
    if [[ -v words ]]; then
        compopt +o default 2>/dev/null
    elif [[ $current == -* ]]; then
        words=$options
    elif ((COMP_CWORD == 1)); then
        words=")bash" +
           names + R"bash("
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

# Where nothing above matches, file names are offered.
complete -o default -F _knightfall knightfall
)bash";
}

} // namespace knightfall
