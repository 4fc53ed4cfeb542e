#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// Deflate at its fastest level, in gzip's framing. `bytes` are fewer than 2 GB.
[[nodiscard]] std::string deflated(std::string_view bytes);
/// Empty if `packed` is damaged, or holds more than `maxBytes`.
[[nodiscard]] std::optional<std::string> inflated(std::string_view packed, std::size_t maxBytes);

} // namespace cw
