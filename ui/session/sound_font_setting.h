#pragma once

#include "core/io/files.h"

#include <QSettings>

namespace cw {

inline constexpr const char* soundFontSetting = "audio/soundFont";

/// What MIDI voices are played, saved and shipped with. Empty for the system's.
[[nodiscard]] inline std::filesystem::path chosenSoundFont()
{
    return toPath(QSettings().value(soundFontSetting).toString());
}

} // namespace cw
