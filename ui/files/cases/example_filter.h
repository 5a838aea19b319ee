#pragma once

#include "ui/files/cases/row_values.h"

namespace knightfall {

/// Whether a row starts with a word such as "Input" or "Output", which no run of numbers continues over.
[[nodiscard]] bool hasExampleMarker(const Record& record);

/// Picks out what surrounds a case that was copied from a judge's page: the headings, the output, and the
/// lines of explanation. It must be shown every row in turn.
class ExampleFilter {
public:
    /// Whether the row is one of those. `row` holds its values.
    bool isRemark(const Record& record, const RowValues& row);

    /// Whether the last row was, so that even a row of numbers may be.
    [[nodiscard]] bool isInRemark() const { return m_place != Place::Input; }

private:
    enum class Place { Input, BeforeAnswer, Prose };

    Place m_place = Place::Input;
};

} // namespace knightfall
