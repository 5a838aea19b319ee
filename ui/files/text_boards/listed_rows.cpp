#include "ui/files/text_boards/listed_rows.h"

#include <knightfall/scenario.h>

#include <QChar>

#include <algorithm>

namespace knightfall {
namespace {

constexpr std::u32string_view openingBrackets = U"[{(";
constexpr std::u32string_view closingBrackets = U"]})";
/// A word processor curls the quotes.
constexpr std::u32string_view openingQuotes = U"\"'`“‘";
constexpr std::u32string_view closingQuotes = U"\"'`”’";
constexpr std::u32string_view wordEnds = U"[]{}()\"'`“‘=:,; \t\n";

bool isAmong(char32_t character, std::u32string_view characters)
{
    return characters.find(character) != std::u32string_view::npos;
}

class ListReader {
public:
    explicit ListReader(std::u32string_view text) : m_rest(text) {}

    BoardRows read()
    {
        while (!m_rest.empty() && m_found.rows.size() <= limits::side && m_items.size() <= limits::side)
            readToken();
        if (m_rest.empty() && m_depth > 0)
            m_found.noteProblem(m_line, "ends before the list does; a closing bracket is missing");
        endItems();
        return std::move(m_found);
    }

private:
    struct Item {
        BoardRow text;
        bool isQuoted = false;
    };

    /// Takes `count` characters off the text, or all that are left if those are fewer.
    std::u32string_view take(std::size_t count)
    {
        const std::u32string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(taken.size());
        m_line += static_cast<int>(std::ranges::count(taken, U'\n'));
        return taken;
    }

    void readToken()
    {
        const char32_t first = m_rest.front();
        // Before a comma or a closing bracket, # is a wall without quotes.
        const bool isHashComment = first == '#' && (m_rest.size() == 1 || !isAmong(m_rest[1], U",]})"));
        if (isHashComment || m_rest.starts_with(U"//")) {
            take(m_rest.find('\n'));
        } else if (m_rest.starts_with(U"/*")) {
            take(m_rest.find(U"*/"));
            take(2);
        } else if (isAmong(first, openingQuotes)) {
            readString();
        } else if (isAmong(first, wordEnds)) {
            readSign(first);
            take(1);
        } else {
            readWord();
        }
    }

    void readSign(char32_t sign)
    {
        if (isAmong(sign, openingBrackets)) {
            endItems();
            ++m_depth;
            m_isAtValue = false;
            m_isInSecondList = m_hasListEnded;
        } else if (isAmong(sign, closingBrackets)) {
            endItems();
            m_hasList = !m_found.rows.empty();
            m_depth = std::max(m_depth - 1, 0);
            m_isInSecondList = false;
        } else if (isAmong(sign, U"=:")) {
            // Before the list, this sign ends a declaration. After the list, it begins another value.
            m_items.clear();
            m_isAtValue = true;
            m_hasListEnded = m_hasList;
            if (!m_hasList)
                m_found = {};
        } else if (sign == '\n' && m_depth <= 1) {
            endItems();
        }
    }

    void readString()
    {
        const int line = m_line;
        const bool isTriple = m_rest.starts_with(U"\"\"\"") || m_rest.starts_with(U"'''");
        const std::u32string end(isTriple ? 3 : 1, closingQuotes[openingQuotes.find(m_rest.front())]);
        take(end.size());
        std::u32string text;
        while (!m_rest.empty() && !m_rest.starts_with(end)) {
            const bool isEscaped = m_rest.starts_with('\\') && m_rest.size() > 1;
            const char32_t character = take(isEscaped ? 2 : 1).back();
            if (!isEscaped || character != '\n')
                text += isEscaped && character == 'n' ? U'\n' : character;
        }
        if (take(end.size()).empty())
            m_found.noteProblem(line, "has a quote that is never closed");
        // A string that is a value by itself counts as a list, so that no row can pass for a declaration.
        if (m_isAtValue) {
            m_isInSecondList = m_hasListEnded && m_depth == 0;
            m_hasList = true;
        }
        add({.text = {line, std::move(text)}, .isQuoted = true});
    }

    void readWord()
    {
        const std::u32string_view word = take(m_rest.find_first_of(wordEnds));
        const bool isNumber = QChar::isDigit(word.front());
        // Skips an array's name and sizes, as in `char maze[5][5]`.
        if (QChar::isLetterOrNumber(word.back()) && m_rest.starts_with('[') && !m_rest.starts_with(U"[[")) {
            while (m_rest.starts_with('[')) {
                take(m_rest.find(']'));
                take(1);
            }
            return;
        }
        // Words such as `new`, `List.of(`, `vec![` and `b"` belong to the language, and are no squares.
        const bool isSyntax =
            word == U"new" || word == U"+" || (!m_rest.empty() && isAmong(m_rest.front(), U"[{(\"'"));
        if (isNumber || (m_depth > 0 && !isSyntax))
            add({.text = {m_line, std::u32string(withoutZeroDecimals(word))}});
    }

    void add(Item item)
    {
        if (m_isInSecondList)
            m_found.noteProblem(item.text.line, "has a second list; keep only that of the board's rows");
        if (!m_hasListEnded)
            m_items.push_back(std::move(item));
    }

    void endItems()
    {
        if (m_items.empty())
            return;
        const auto longer =
            std::ranges::find_if(m_items, [](const Item& item) { return item.text.squares.size() > 1; });
        if (longer != m_items.end() && std::ranges::all_of(m_items, &Item::isQuoted)) {
            for (Item& item : m_items)
                m_found.rows.push_back(std::move(item.text));
        } else {
            if (longer != m_items.end())
                m_found.noteProblem(longer->text.line, "has " + symbolsInQuotes(longer->text.squares) +
                                                           " for a square, which must be one character");
            BoardRow& row = m_found.rows.emplace_back(BoardRow{m_items.front().text.line});
            for (const Item& item : m_items) {
                row.squares.append(item.text.squares.empty() ? U" " : item.text.squares);
                // The commas keep longer numbers apart, so that nobody takes their digits for squares.
                if (longer != m_items.end())
                    row.squares += ',';
            }
        }
        m_items.clear();
    }

    std::u32string_view m_rest;
    int m_line = 1;
    int m_depth = 0;
    /// True after `=` or `:`, until a bracket opens.
    bool m_isAtValue = false;
    /// Whether rows have been read that are no part of a declaration.
    bool m_hasList = false;
    /// Whether another value has begun after the list. `dtype=int` is skipped, but a second list is refused.
    bool m_hasListEnded = false;
    bool m_isInSecondList = false;
    /// What has been read since the last bracket.
    std::vector<Item> m_items;
    BoardRows m_found;
};

} // namespace

std::u32string_view withoutZeroDecimals(std::u32string_view word)
{
    const bool isWhole = word.size() > 1 && QChar::isDigit(word[0]) && isAmong(word[1], U".eE") &&
                         word.find_first_not_of(U"0eE+", 2) == std::u32string_view::npos;
    return isWhole ? word.substr(0, 1) : word;
}

bool isProgramText(std::u32string_view text)
{
    return std::ranges::any_of(text, [](char32_t character) {
        return isAmong(character, openingBrackets) || isAmong(character, openingQuotes);
    });
}

BoardRows rowsOfList(std::u32string_view text)
{
    return ListReader(text).read();
}

} // namespace knightfall
