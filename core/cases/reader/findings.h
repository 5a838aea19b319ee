#pragma once

#include "core/cases/judge.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace knightfall {

struct FoundCase {
    Case value{};
    int line = 0;
    /// Whether the case's numbers had no names, so that another judge would read them differently.
    bool bare = false;
    /// What the case's row and column were counted from.
    Counting counting = Counting::FromZero;
};

/// Hears of each case and each bad row, in the order of the text.
struct CaseListener {
    using BadRow = std::function<void(int line, const std::string& cause)>;

    std::function<void(const FoundCase&)> onCase;
    BadRow onBadRow;
};

/// Ends the message for a bad case among cases that span rows.
inline constexpr std::string_view slipWarning =
    "; no case is used, since one value too few or too many would shift the others";

/// Where reading puts what it finds. Cases and bad rows go on to the listener at once. What is skipped is
/// gathered, so that a million similar rows make one warning.
class Findings {
public:
    explicit Findings(const CaseListener& listener) : m_listener(listener) {}

    /// Reports `found` with the value that `read` gives, or a bad row if `read` throws.
    template <typename Read>
    void addCase(FoundCase found, Read read)
    {
        try {
            found.value = read();
        } catch (const InputError& error) {
            addBadRow(found.line, error.what());
            return;
        }
        m_listener.onCase(found);
    }

    void addBadRow(int line, const std::string& cause) const { m_listener.onBadRow(line, cause); }

    /// `why` follows the quoted text in the warning, and must be a literal.
    void skip(int line, std::string_view text, std::string_view why)
    {
        const auto similar = std::ranges::find(m_skipped, why, &Skipped::why);
        if (similar == m_skipped.end())
            m_skipped.push_back(
                {.why = why, .firstText = inQuotes(text), .firstLine = line, .lastLine = line});
        else if (std::exchange(similar->lastLine, line) != line)
            ++similar->lines;
    }

    /// One line for each reason, which quotes the first text skipped for it.
    [[nodiscard]] std::vector<std::string> warnings() const
    {
        std::vector<std::string> lines;
        for (const Skipped& each : m_skipped) {
            const std::string more =
                each.lines == 2 ? "1 more line" : grouped(each.lines - 1) + " more lines";
            lines.push_back("line " + std::to_string(each.firstLine) + ": " + each.firstText + ' ' +
                            std::string(each.why) + (each.lines > 1 ? " (likewise on " + more + ')' : ""));
        }
        return lines;
    }

private:
    struct Skipped {
        std::string_view why;
        std::string firstText;
        int firstLine = 0;
        int lastLine = 0;
        int lines = 1;
    };

    const CaseListener& m_listener;
    std::vector<Skipped> m_skipped;
};

} // namespace knightfall
