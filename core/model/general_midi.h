#pragma once

#include <string_view>

namespace cw {

/// The General MIDI name of a program, 0 to 127.
[[nodiscard]] std::string_view instrumentName(int program);
/// What a pitch plays on the drum channel; empty outside the General MIDI set.
[[nodiscard]] std::string_view drumName(int pitch);

} // namespace cw
