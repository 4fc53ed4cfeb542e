#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace cw::cli {

/// Prints JSON as it is made, so that a million notes take no memory. Each item of the outermost array or
/// object stands on its own line, and closing that ends the output.
class JsonWriter {
public:
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    /// `name` is one of ours, and needs no escapes.
    JsonWriter& key(std::string_view name);

    /// Takes text, a number, a bool, nullptr, or an optional of these. Infinity and NaN become null.
    template <typename Value>
    JsonWriter& value(const Value& value)
    {
        if constexpr (std::is_null_pointer_v<Value>)
            return literal("null");
        else if constexpr (std::is_same_v<Value, bool>)
            return literal(value ? "true" : "false");
        else if constexpr (std::is_integral_v<Value>)
            return integer(static_cast<std::int64_t>(value));
        else if constexpr (std::is_floating_point_v<Value>)
            return real(value);
        else if constexpr (std::is_convertible_v<Value, std::string_view>)
            return string(value);
        else
            return value ? this->value(*value) : literal("null");
    }
    template <typename Value>
    JsonWriter& field(std::string_view name, const Value& value)
    {
        return key(name).value(value);
    }

private:
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    JsonWriter& literal(std::string_view text);
    JsonWriter& integer(std::int64_t number);
    JsonWriter& real(double number);
    JsonWriter& string(std::string_view text);
    void separate();

    enum class Last : std::uint8_t { Bracket, Key, Value };

    std::string m_pending;
    int m_depth = 0;
    Last m_last = Last::Bracket;
};

} // namespace cw::cli
