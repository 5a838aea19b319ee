#pragma once

// The characters and words of typed or pasted text.

#include <array>
#include <string_view>
#include <vector>

class QString;

namespace knightfall {

/// Defined in ui/files/text_input.h, which its callers should include instead.
QString withPlainSpelling(const QString& text);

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

/// Blanks, separators, quotes and brackets. A colon is not among them, so that 10:05:03 is one word.
inline constexpr AnyOf betweenWords(" \t\n\r,;|()[]{}\"'`=&");

[[nodiscard]] std::vector<std::string_view> wordsIn(std::string_view text, const AnyOf& isGap = betweenWords);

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
[[nodiscard]] bool isListed(std::string_view word, std::string_view list);

} // namespace knightfall
