#pragma once

#include "core/audio/samples.h"
#include "core/model/header.h"

#include <filesystem>
#include <functional>
#include <stop_token>

namespace cw {

/// As a sample rate: whatever the file has.
inline constexpr int ownSampleRate = 0;

/// Reads WAV, AIFF, FLAC, Vorbis, Opus or MP3, by content. Mono stays mono, and more than two channels become
/// two. A file of no bytes gives no samples. Throws `Error`, or `Cancelled` once `stop` is asked.
[[nodiscard]] Samples decodeSoundFile(const std::filesystem::path& path, int rate = ownSampleRate,
                                      const std::stop_token& stop = {});

/// The same at the file's own rate, a short piece at a time.
void streamSoundFile(const std::filesystem::path& path, const std::function<void(const Samples&)>& sink);

/// The length that a file's header states. Throws `Error` as decoding would.
[[nodiscard]] double soundFileSeconds(const std::filesystem::path& path);

/// The title, artist and genre, as far as the file's tags give them. Throws `Error` as decoding would.
[[nodiscard]] Header readSoundTags(const std::filesystem::path& path);

} // namespace cw
