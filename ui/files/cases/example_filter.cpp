#include "ui/files/cases/example_filter.h"

#include <algorithm>

namespace knightfall {
namespace {

enum class Marker { None, Input, Remark };

constexpr std::array<Named<Marker>, 14> markers{{{"input", Marker::Input},
                                                 {"sample input", Marker::Input},
                                                 {"example", Marker::Input},
                                                 {"case", Marker::Input},
                                                 {"test", Marker::Input},
                                                 {"output", Marker::Remark},
                                                 {"sample output", Marker::Remark},
                                                 {"expected", Marker::Remark},
                                                 {"returns", Marker::Remark},
                                                 {"explanation", Marker::Remark},
                                                 {"constraints", Marker::Remark},
                                                 {"note", Marker::Remark},
                                                 // Baekjoon's "sample input" and "sample output".
                                                 {"예제 입력", Marker::Input},
                                                 {"예제 출력", Marker::Remark}}};

Marker markerOf(std::string_view text)
{
    // TopCoder heads its examples `0)`, `1)` and so on.
    if (text.ends_with(')') && text.find_first_not_of("0123456789") + 1 == text.size())
        return Marker::Input;
    const std::string start =
        lowerCase(text.substr(std::min(text.find_first_not_of("*#> "), text.size()), 20));
    const auto* found =
        std::ranges::find_if(markers, [&](const auto& marker) { return start.starts_with(marker.name); });
    return found == markers.end() ? Marker::None : found->value;
}

/// Whether it is only a heading, such as `Example 2:` or `Output`, with its matter on the next row.
bool isHeading(const Record& record, const RowValues& row)
{
    const std::size_t colon = record.text.find(':');
    const bool goesOn = colon != std::string_view::npos &&
                        record.text.find_first_not_of("* ", colon + 1) != std::string_view::npos;
    return !goesOn && row.values.size() <= 4 && row.shape != RowValues::Shape::Whole &&
           record.text.find('=') == std::string_view::npos;
}

/// Whether a row begins with a case's own numbers or names, and so is no more prose.
bool beginsCase(const Record& record, const RowValues& row)
{
    if (record.text.find('<') != std::string_view::npos)
        return false;
    return (looksNumeric(record.text) && std::ranges::all_of(row.values, looksLikeValue)) ||
           meaningOf(record.text.substr(0, record.text.find_first_of("=:"))).has_value();
}

} // namespace

bool hasExampleMarker(const Record& record)
{
    return (!looksNumeric(record.text) || record.text.ends_with(')')) &&
           markerOf(record.text) != Marker::None;
}

bool ExampleFilter::isRemark(const Record& record, const RowValues& row)
{
    switch (markerOf(record.text)) {
    case Marker::Input:
        m_place = Place::Input;
        return isHeading(record, row);
    case Marker::Remark:
        m_place = isHeading(record, row) ? Place::BeforeAnswer : Place::Prose;
        return true;
    case Marker::None:
        break;
    }
    if (m_place == Place::Input)
        return false;
    const bool isAnswer =
        m_place == Place::BeforeAnswer && row.values.size() == 1 &&
        (row.values.front() == "0" || row.values.front() == "1" || couldBeAnswer(row.values.front()));
    m_place = !isAnswer && beginsCase(record, row) ? Place::Input : Place::Prose;
    return m_place == Place::Prose;
}

} // namespace knightfall
