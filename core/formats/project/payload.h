#pragma once

#include "core/model/project.h"

#include <string_view>

// What a project file holds inside its envelope.

namespace cw {

inline constexpr std::size_t maxPayloadBytes = 512 << 20;
/// Notes, events, sounds and the entries of every other list, over all charts.
inline constexpr std::size_t maxPayloadItems = 16'000'000;

/// The first byte of each note.
struct NoteFlags {
    static constexpr std::uint8_t moved = 1; ///< It stands later than the note before.
    static constexpr std::uint8_t background = 2;
    static constexpr std::uint8_t hold = 4;
    static constexpr std::uint8_t extras = 8;
    static constexpr std::uint8_t all = 15;
};

/// Refuses a project that `decodePayload` would not take back. Both throw `Error`.
[[nodiscard]] std::string encodePayload(const Project& project);
[[nodiscard]] Project decodePayload(std::string_view payload);

/// Throws `Error` for values that the rest of the program does not expect.
void requireValidProject(const Project& project);
[[noreturn]] void refuseDamagedProject(std::string_view cause);
[[noreturn]] void refuseLargeProject(std::string_view things, std::size_t limit);

} // namespace cw
