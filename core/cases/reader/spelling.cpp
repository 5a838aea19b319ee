#include "core/cases/reader/spelling.h"

namespace knightfall {

std::vector<std::string_view> wordsIn(std::string_view text, const AnyOf& isGap)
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

bool isListed(std::string_view word, std::string_view list)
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
