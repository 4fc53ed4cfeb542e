#pragma once

#include "core/audio/encode.h"
#include "core/audio/sound_bank.h"

namespace cw {

/// One file, slice or MIDI voice as the bytes of a sound file. Throws `Error` if it is missing, unreadable or
/// outside. Give the bank `ownSampleRate`, and slices join back into their stem sample for sample.
[[nodiscard]] std::string soundFileBytes(SoundBank& bank, const SoundSource& source,
                                         SoundFormat format = SoundFormat::Wav);

struct BakeOptions {
    std::size_t chart = 0;
    /// Asked about each slice and voice: whether the target can hold it as it is. If empty, it holds none.
    std::function<bool(SoundId)> keeps;
    bool keepsMusic = false;
    std::filesystem::path soundFont; ///< Empty for the system's.
    bool insideFolderOnly = true;
};

/// A file to be written beside the chart.
struct BakedFile {
    /// Plain ASCII, with a digest of what it is made from: two charts that need one sound give it one name.
    std::string name;
    std::string stem; ///< The file that it is cut from, which stays decoded while any of its cuts lives.
    /// These render it, as it is or as a WAV file, on any thread. They throw `Error`.
    std::function<Clip()> clip;
    std::function<std::string()> bytes;
};

struct Baked {
    /// Meant for writing the one chart: slices and voices that it does not use are left undefined.
    Project project;
    std::vector<BakedFile> files;
    Diagnostics losses; ///< Stems and music that cannot be cut, being missing or outside the song's folder.
};

/// Turns a chart's slices, MIDI voices and music track into plain files and notes that sound the same. A
/// voice gets as many ids as it needs to overlap itself. With nothing to bake, the project comes back as it
/// was. Throws `Error` if there are voices and no SoundFont.
[[nodiscard]] Baked bakeSounds(const Project& project, const BakeOptions& options = {});

} // namespace cw
