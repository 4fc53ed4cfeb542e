#pragma once

/// The numbers of the `.osu` format that its reader and writer share.
namespace cw::osu {

inline constexpr int maniaMode = 3;
/// Columns divide this many pixels among them.
inline constexpr int fieldWidth = 512;
inline constexpr int tapType = 1;
inline constexpr int holdType = 128;
inline constexpr double slowestScroll = 0.01;
inline constexpr double fastestScroll = 10;
/// The name of the music in a map that has only key sounds.
inline constexpr const char* noMusic = "virtual";

} // namespace cw::osu
