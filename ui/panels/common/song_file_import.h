#pragma once

#include "ui/session/workbench.h"

namespace cw {

enum class SongFileType : std::uint8_t { Sound, Image };

inline constexpr auto soundPatterns = "*.wav *.ogg *.flac *.mp3 *.opus *.aif *.aiff";

[[nodiscard]] bool hasSoundExtension(const QString& path);
/// Shows a file dialog in the song's folder.
[[nodiscard]] QStringList askForSongFiles(Workbench& workbench, const QString& title, SongFileType type,
                                          bool several);

/// The names by which the song in front can refer to these files; empty if the user declines, or a copy
/// fails. It offers to copy those from outside the song's folder into it, and never overwrites a file there.
/// A song with no folder yet takes that of the first file.
[[nodiscard]] std::vector<std::string> importSongFiles(Workbench& workbench, const QStringList& paths,
                                                       SongFileType type);

} // namespace cw
