#pragma once

#include <optional>
#include <string>

namespace knightfall {

/// The result of work that takes time: still pending, a value, or the reason why there will be none.
template <typename Value>
class Outcome {
public:
    /// Pending.
    Outcome() = default;
    Outcome(Value value) : m_value(std::move(value)) {}

    /// `reason` is one line in lower case, as an `InputError` has it.
    [[nodiscard]] static Outcome absent(const std::string& reason)
    {
        Outcome outcome;
        outcome.m_reason = reason;
        return outcome;
    }

    /// Pending if `other` is, and otherwise absent for the same reason. `other` must have no value.
    template <typename Other>
    [[nodiscard]] static Outcome missingLike(const Outcome<Other>& other)
    {
        return other.isPending() ? Outcome() : absent(other.reason());
    }

    [[nodiscard]] bool isPending() const { return !m_value && !m_reason; }
    /// Empty unless the outcome is absent.
    [[nodiscard]] std::string reason() const { return m_reason.value_or(""); }

    /// Whether there is a value. Reading one that is not there throws.
    explicit operator bool() const { return m_value.has_value(); }
    const Value& operator*() const { return m_value.value(); }
    const Value* operator->() const { return &m_value.value(); }

private:
    std::optional<Value> m_value;
    std::optional<std::string> m_reason;
};

} // namespace knightfall
