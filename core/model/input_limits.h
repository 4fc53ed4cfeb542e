#pragma once

#include <cstddef>
#include <cstdint>

/// Input past these is refused. Each is far above real use, and docs/formats.md lists them.
namespace cw::limits {

inline constexpr std::int64_t chartFileBytes = 256LL << 20;
inline constexpr std::int64_t unpackedArchiveBytes = 4LL << 30;
inline constexpr std::size_t notes = 4'000'000;
inline constexpr std::size_t events = 1'000'000;
inline constexpr std::size_t sounds = 1'000'000;
inline constexpr std::size_t charts = 256;
inline constexpr int lanes = 64;
inline constexpr int backgroundColumns = 4'096;
inline constexpr int measures = 100'000;
inline constexpr double measureLength = 1e6;
inline constexpr int nesting = 256;
inline constexpr int gridDivision = 9'600;
inline constexpr double songSeconds = 3 * 3600;
inline constexpr double soundSeconds = 3600;

} // namespace cw::limits
