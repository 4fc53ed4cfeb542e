#pragma once

#include "core/audio/samples.h"
#include "core/model/progress.h"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace cw {

enum class SoundFormat : std::uint8_t { Wav, Ogg, Flac };

/// ".wav", ".ogg" or ".flac".
[[nodiscard]] std::string_view extensionOf(SoundFormat format);
/// By the name's extension, in any letter case.
[[nodiscard]] std::optional<SoundFormat> soundFormatOf(const std::filesystem::path& file);

/// The bytes of a 16-bit file with the clip's rate and channels. A rate too high for Ogg becomes the default
/// one. Throws `Error`.
[[nodiscard]] std::string encodeSound(const Clip& clip, SoundFormat format);
/// The same, for a part of a larger job: it adds nothing to `progress`, but stops if that is cancelled.
[[nodiscard]] std::string encodeSound(const Clip& clip, SoundFormat format, Progress& progress);

/// Gives the next interleaved values, and none at the end.
using SampleStream = std::function<std::span<const std::int16_t>()>;

/// Replaces `path` whole, or not at all if this or `next` throws.
void writeSoundFile(const std::filesystem::path& path, SoundFormat format, int channels, int rate,
                    const SampleStream& next);

} // namespace cw
