#pragma once

// JSON as people type it: every refusal names the position or the key.

#include "ui/picture/view_options.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace knightfall {

/// Throws `InputError` for invalid JSON, for a key that one object has twice, and for absurd nesting.
///
/// A number that is no 64-bit integer is kept as its text, in a binary value, so that an unknown key is saved
/// again with all its digits. Read numbers through `JsonEntry`.
[[nodiscard]] nlohmann::json parseJson(const std::string& text);

/// A value, and the name by which messages call it. It refers to the parsed JSON. Each reading throws
/// `InputError` if the value is of another type.
class JsonEntry {
public:
    JsonEntry(std::string name, const nlohmann::json& value) : m_name(std::move(name)), m_value(&value) {}

    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] const nlohmann::json& value() const { return *m_value; }

    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool truth() const;
    [[nodiscard]] bool isNumber() const { return value().is_number() || value().is_binary(); }
    /// A number in its shortest form, or else the text.
    [[nodiscard]] std::string numberOrText() const;
    [[nodiscard]] int whole(int least, int most) const;
    /// Text as it is, and a list of two numbers joined by `separator`: what the command line would say.
    [[nodiscard]] std::string pairOrText(char separator, const std::string& wanted) const;
    /// The item of a list, named by its place.
    [[nodiscard]] JsonEntry item(std::size_t index) const;

    /// Throws "NAME must be `wanted`, not …".
    [[noreturn]] void refuseType(const std::string& wanted) const;

private:
    std::string m_name;
    const nlohmann::json* m_value;
};

/// The keys of an object, in any letter case. A key that is never taken counts as unknown.
class JsonKeys {
public:
    /// `prefix`, such as `view.`, stands before the keys in messages.
    JsonKeys(const nlohmann::json& object, std::string prefix);

    /// The value of whichever of `names` the object has. Throws `InputError` if it has two of them.
    [[nodiscard]] std::optional<JsonEntry> take(std::initializer_list<const char*> names);
    [[nodiscard]] std::optional<JsonEntry> take(const char* name) { return take({name}); }

    [[nodiscard]] bool anyWasTaken() const { return m_anyWasTaken; }
    [[nodiscard]] OtherKeys untaken() const;

private:
    std::string m_prefix;
    /// The entries not yet taken, by their keys in lower case. Each is named as the file spells its key.
    std::map<std::string, JsonEntry> m_entries;
    bool m_anyWasTaken = false;
};

} // namespace knightfall
