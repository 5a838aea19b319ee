#pragma once

// The characters and words of typed or pasted text.

#include <array>
#include <string_view>
#include <vector>

namespace knightfall {

/// A test for any of some characters, which takes one look-up.
class AnyOf {
public:
    constexpr explicit AnyOf(std::string_view characters, const std::array<bool, 256>& others = {})
        : m_has(others)
    {
        for (const char c : characters)
            m_has.at(static_cast<unsigned char>(c)) = true;
    }
    [[nodiscard]] constexpr AnyOf with(std::string_view more) const { return AnyOf(more, m_has); }
    constexpr bool operator()(char c) const { return m_has[static_cast<unsigned char>(c)]; }

private:
    std::array<bool, 256> m_has;
};

inline constexpr AnyOf isSmallLetter("abcdefghijklmnopqrstuvwxyz");
inline constexpr AnyOf isLetter = isSmallLetter.with("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
inline constexpr AnyOf opensBracket("([{");
inline constexpr AnyOf closesBracket(")]}");
/// Blanks, separators, quotes and brackets. A colon is not among them, so that 10:05:03 is one word.
inline constexpr AnyOf betweenWords(" \t\n\r,;|()[]{}\"'`=&");

[[nodiscard]] inline std::vector<std::string_view> wordsIn(std::string_view text,
                                                           const AnyOf& isGap = betweenWords)
{
    std::vector<std::string_view> words;
    words.reserve(12);
    for (std::size_t begin = 0, end = 0; end <= text.size(); ++end) {
        if (end < text.size() && !isGap(text[end]))
            continue;
        if (end > begin)
            words.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return words;
}

/// The text from one word to a later one.
[[nodiscard]] inline std::string_view wordsFromTo(std::string_view first, std::string_view last)
{
    return {first.data(), last.data() + last.size()};
}

[[nodiscard]] inline bool hasDigits(std::string_view text)
{
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// Whether `word` is in `list`, which has a space between its words.
[[nodiscard]] inline bool isListed(std::string_view word, std::string_view list)
{
    for (std::size_t at = list.find(word); !word.empty() && at != std::string_view::npos;
         at = list.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' '))
            return true;
    }
    return false;
}

} // namespace knightfall
