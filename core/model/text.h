#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace cw {

/// Without spaces, tabs and line ends at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// ASCII letters only; other bytes stay.
[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] bool equalsIgnoringCase(std::string_view left, std::string_view right);

/// A finite decimal that fills the trimmed text, whatever the locale.
[[nodiscard]] std::optional<double> parseNumber(std::string_view text);
/// The shortest decimal that reads back as `value`, with no exponent.
[[nodiscard]] std::string formatNumber(double value);

[[nodiscard]] std::string fillPattern(std::string_view pattern, std::initializer_list<std::string> values);

/// A message for users: `pattern` with %1 to %9 replaced by the values. Whole sentences stay translatable.
template <typename... Values>
[[nodiscard]] std::string say(std::string_view pattern, const Values&... values)
{
    [[maybe_unused]] const auto asText = []<typename Value>(const Value& value) {
        if constexpr (std::is_floating_point_v<Value>)
            return formatNumber(value);
        else if constexpr (std::is_integral_v<Value>)
            return std::to_string(value);
        else
            return std::string(value);
    };
    return fillPattern(pattern, {asText(values)...});
}

} // namespace cw
