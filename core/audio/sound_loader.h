#pragma once

#include "core/audio/synthesiser.h"
#include "core/io/song_folder.h"
#include "core/model/diagnostic.h"

#include <map>

namespace cw {

enum class SoundState : std::uint8_t {
    Undefined, ///< It has no source.
    Pending,   ///< Not loaded yet.
    Ready,
    Missing,
    Empty,      ///< A file with no samples, a slice past its file's end, or a voice that the SoundFont lacks.
    Unreadable, ///< Damaged or past a limit; for a voice, there is no synthesiser or SoundFont.
    Outside,    ///< Left unread because of `SoundOptions::insideFolderOnly`.
};

struct LoadedSound {
    SoundState state = SoundState::Pending;
    Clip clip;
    std::filesystem::path file; ///< Where it was found.
    std::filesystem::file_time_type modified;
    /// A warning that names the file, if it is missing, empty, unreadable or outside. Otherwise null.
    std::shared_ptr<const Diagnostic> problem;
};

struct SoundOptions {
    std::filesystem::path folder;    ///< The song's.
    int rate = defaultSampleRate;    ///< Or `ownSampleRate`, which leaves each file as it is.
    std::filesystem::path soundFont; ///< Empty for the system's.
    bool insideFolderOnly = false;   ///< For whatever is shipped. It has no effect on a song with no folder.

    bool operator==(const SoundOptions&) const = default;
};

/// Finds and decodes files, and renders voices, on any threads. It keeps no samples: `SoundBank` does.
class SoundLoader {
public:
    explicit SoundLoader(SoundOptions options);

    [[nodiscard]] const SoundOptions& options() const { return m_options; }
    /// These report a bad sound in their result, and throw only `Cancelled`.
    [[nodiscard]] LoadedSound load(const SoundFile& file, const std::stop_token& stop);
    [[nodiscard]] LoadedSound load(const MidiVoice& voice, const std::stop_token& stop);

    /// Makes later calls see the disk as it is now.
    void lookAgain();
    /// Whether `file` now leads to something other than `loaded`.
    [[nodiscard]] bool hasChanged(const SoundFile& file, const LoadedSound& loaded);

private:
    [[nodiscard]] LoadedSound locate(const SoundFile& file);
    [[nodiscard]] Clip decodeOnce(const std::filesystem::path& file, const std::stop_token& stop);

    SoundOptions m_options;
    Synthesiser m_synthesiser;
    std::mutex m_mutex;
    SongFolder m_folder;
    /// Names that differ in letter case or extension can lead to one file.
    std::map<std::filesystem::path::string_type, std::weak_ptr<const Samples>> m_decoded;
};

/// `sound` in a state other than `Ready`, with the warning that tells why.
[[nodiscard]] LoadedSound withProblem(LoadedSound sound, SoundState state, Diagnostic problem);

} // namespace cw
