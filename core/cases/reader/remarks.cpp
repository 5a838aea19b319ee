#include "core/cases/reader/remarks.h"

#include "core/cases/reader/spelling.h"
#include "core/scenario/notation.h"

#include <algorithm>

namespace knightfall {
namespace {

using Text = std::string_view;

constexpr AnyOf isSpace(" ");
constexpr AnyOf isDigit("0123456789");

bool hasAt(Text text, std::size_t place, const AnyOf& isWanted)
{
    return place < text.size() && isWanted(text[place]);
}

bool endsIn(Text text, const AnyOf& isWanted)
{
    return !text.empty() && isWanted(text.back());
}

Text withoutLeading(Text text, const AnyOf& isDropped)
{
    return {std::ranges::find_if_not(text, isDropped), text.end()};
}

Text withoutTrailing(Text text, const AnyOf& isDropped)
{
    return {text.begin(), std::find_if_not(text.rbegin(), text.rend(), isDropped).base()};
}

/// Removes from the end of `text` the first of `endings` that fits. Returns false if none does.
bool dropEnding(Text& text, std::initializer_list<Text> endings)
{
    const auto* found = std::ranges::find_if(endings, [&](Text ending) { return text.ends_with(ending); });
    text.remove_suffix(found == endings.end() ? 0 : found->size());
    return found != endings.end();
}

/// Not every `#` starts a comment: `#N/A` is a bad value, and `#1` may number a row.
bool startsComment(Text text)
{
    static constexpr AnyOf followsHash = isSmallLetter.with(" ");
    static constexpr AnyOf endsName(" \t\n,;");
    if (text.starts_with('#'))
        return hasAt(text, 1, followsHash) || (text.starts_with("#N") && hasAt(text, 2, endsName));
    return text.starts_with("//") || text.starts_with("/*") || text.starts_with("```");
}

/// `text` without a list's mark or number, a label such as `Case 1:`, or a call's start such as `solve(`.
Text withoutLead(Text text)
{
    static constexpr AnyOf isBullet("-*>%");
    static constexpr AnyOf endsNumber("):");
    static constexpr AnyOf endsLabel = isDigit.with(",;|\t:");
    static constexpr AnyOf closesLabel("*]");
    static constexpr AnyOf isInName = isLetter.with("_.");
    const Text start = withoutLeading(text, isSpace);
    if (hasAt(start, 0, isBullet) && hasAt(start, 1, isSpace))
        return start.substr(2);
    if (const Text rest = withoutLeading(start, isDigit); rest.size() < start.size()) {
        // NumPy prints a whole row as `8. 2. 0. 0.`
        const bool hasOnePoint = rest.starts_with('.') && rest.rfind(". ") == 0;
        if (hasOnePoint || (hasAt(rest, 0, endsNumber) && (rest.size() == 1 || rest[1] == ' ')))
            return rest.substr(std::min<std::size_t>(2, rest.size()));
    }
    const Text afterLabel(std::ranges::find_if(text, endsLabel), text.end());
    if (const Text rest = withoutLeading(withoutLeading(afterLabel, isDigit), closesLabel);
        afterLabel.size() < text.size() && rest.starts_with(':'))
        return rest.substr(1);
    const Text afterName = withoutLeading(start, isInName);
    return afterName.size() < start.size() && afterName.starts_with('(') ? afterName.substr(1) : text;
}

/// `text` without what follows the case in `3,2,0,0 -> 0.0625`, `3,2,0,0 (corner)` or `3,2,0,0 0.0625`.
Text withoutAnswer(Text text)
{
    Text rest = text;
    for (int numbers = 1; std::ranges::any_of(rest, isDigit); ++numbers) {
        rest = withoutLeading({std::ranges::find_if(rest, isDigit), rest.end()}, isDigit);
        const Text next = withoutLeading(rest, isSpace);
        if (numbers >= 3 && (next.starts_with("->") || next.starts_with('=') || next.starts_with(": ") ||
                             (next.starts_with('(') && hasAt(next, 1, isLetter))))
            return {text.begin(), rest.begin()};
    }
    Text values = withoutTrailing(text, isDigit);
    const bool endsInAnswer = endsIn(text, isDigit) && dropEnding(values, {" 0.", "\t0.", ";0."});
    const bool hasCommas = withoutTrailing(withoutTrailing(values, isDigit), isSpace).ends_with(',');
    return endsInAnswer && hasCommas && endsIn(values, isDigit) ? values : text;
}

/// Whether "from 1" between these texts is about counting, as it is not in "(from 1,000 tests)". It takes a
/// word such as "counted" off `before`.
bool isAboutCounting(Text& before, Text after)
{
    static constexpr AnyOf isInWord = isLetter.with("0123456789_");
    static constexpr AnyOf isPoint(".,");
    const bool numberGoesOn = hasAt(after, hasAt(after, 0, isPoint) ? 1 : 0, isDigit);
    const bool wordFollows = hasAt(after, hasAt(after, 0, isSpace) ? 1 : 0, isLetter);
    if (numberGoesOn || wordFollows)
        return false;
    if (!dropEnding(before, {" "}))
        return before.ends_with('(');
    const Text word = before.substr(withoutTrailing(before, isInWord).size());
    const std::size_t verb = word.rfind("count");
    before.remove_suffix(word.size() - std::min(verb, word.size()));
    return verb != Text::npos;
}

/// Whether `test` holds for the texts before and after any "1-based" or the like, in lower case.
bool anyFromOne(Text text, bool (*test)(Text before, Text after))
{
    const std::string lower = lowerCase(text);
    for (const Text end : {"based", "indexed", "from 1", "from one"}) {
        for (std::size_t at = lower.find(end); at != Text::npos; at = lower.find(end, at + 1)) {
            Text before = Text(lower).substr(0, at);
            const Text after = Text(lower).substr(at + end.size());
            const bool isMention =
                end.starts_with("from")
                    ? isAboutCounting(before, after)
                    : dropEnding(before, {"1", "1-", "1_", "1 ", "one", "one-", "one_", "one "});
            if (isMention && test(before, after))
                return true;
        }
    }
    return false;
}

} // namespace

std::optional<Text> commentIn(Text text)
{
    static constexpr AnyOf precedesComment(" \t\n,;()[]{}");
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' && text.find('"', at + 1) != Text::npos)
            at = text.find('"', at + 1);
        else if ((at == 0 || precedesComment(text[at - 1])) && startsComment(text.substr(at)))
            return text.substr(at, text.find('\n', at) - at);
    }
    return std::nullopt;
}

Text withoutSurroundings(Text text)
{
    return withoutAnswer(withoutLead(text));
}

bool mentionsFromOne(Text text)
{
    return anyFromOne(
        text, [](Text before, Text) { return !endsIn(before, isDigit) && !endsIn(before, isLetter); });
}

bool saysFromOne(Text text)
{
    return anyFromOne(text, [](Text before, Text after) {
        static constexpr AnyOf opensRemark("([,;|#/\t");
        static constexpr AnyOf closesRemark(")],;|.\t");
        const Text lead = withoutTrailing(before, isSpace);
        Text name = lead;
        const bool hasGap = dropEnding(name, {"_"}) || lead.size() < before.size();
        const bool followsName = hasGap && dropEnding(name, {"row", "col", "column", "start"});
        const bool followsValue = hasGap && endsIn(lead, isDigit);
        after = withoutLeading(after, isSpace);
        return (lead.empty() || endsIn(lead, opensRemark) || followsName || followsValue) &&
               (after.empty() || closesRemark(after.front()));
    });
}

} // namespace knightfall
