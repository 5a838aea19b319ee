#pragma once

#include "ui/files/cases/judge.h"

#include <functional>
#include <map>

namespace knightfall {

struct FoundCase {
    Case value;
    int line = 0;
    /// Whether its numbers had no names, so that another judge would read them differently.
    bool bare = false;
};

/// Hears of each case and each bad row, in the order of the text.
struct CaseListener {
    using BadRow = std::function<void(int line, const std::string& cause)>;

    std::function<void(const FoundCase&)> onCase;
    BadRow onBadRow;
};

/// Why some text was left out although it might have been data.
enum class Skipped { Words, Title, AboveHeader, Totals, RowLabels, ExtraFields, Columns, Labels, WrongCount };

/// Where the steps of reading put what they find. Cases and bad rows go on to the listener at once. What is
/// skipped is gathered, so that a million like rows make one warning.
class Findings {
public:
    Findings(const CaseConvention& convention, const CaseListener& listener);

    [[nodiscard]] const CaseConvention& convention() const { return m_convention; }

    /// Each of these reports a case, or else a bad row.
    void addNamed(CaseFields fields, Counting counting, int line) const;
    void addBare(std::span<const std::string_view> values, int line) const;

    /// A judge's own function takes its values in that judge's order, whatever the convention.
    void addCall(std::span<const std::string_view> values, Judge judge, int line) const;

    void addBadRow(int line, const std::string& cause) const { m_listener.onBadRow(line, cause); }
    void skip(Skipped why, int line, std::string_view text);

    /// One line for each reason, which quotes the first text skipped for it.
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    struct Tally {
        int firstLine = 0;
        std::string firstText;
        int lastLine = 0;
        int lines = 0;
    };

    /// `read` gives a case whose order was in no doubt, or throws.
    void report(const std::function<Case()>& read, int line) const;

    const CaseConvention& m_convention;
    const CaseListener& m_listener;
    std::map<Skipped, Tally> m_skipped;
};

} // namespace knightfall
