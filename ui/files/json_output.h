#pragma once

// JSON that is laid out for people to read. A library's writer would spread a square over four lines, and its
// doubles cannot hold 4.39e-622. Every value here is JSON text already.

#include <string>
#include <vector>

namespace knightfall {

/// `text`, which must be UTF-8, in quotes and with its escapes.
[[nodiscard]] std::string jsonString(std::string_view text);

/// `[1, 2]`
[[nodiscard]] std::string jsonList(const std::vector<std::string>& values);

/// An object whose keys stay in the order in which they are added.
class JsonObject {
public:
    JsonObject& add(std::string_view key, const std::string& value);

    /// `{"a": 1, "b": 2}`
    [[nodiscard]] std::string onOneLine() const;
    /// With a line for each key. `depth` is the number of objects around this one.
    [[nodiscard]] std::string onLines(std::size_t depth = 0) const;

private:
    std::vector<std::string> m_entries;
};

} // namespace knightfall
