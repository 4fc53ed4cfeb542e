#pragma once

#include "core/formats/format.h"
#include "core/slicing/slicing.h"
#include "core/tempo/find_tempo.h"

namespace cw {

/// What a new song is made from, and all that could be learnt of it.
struct SongSource {
    enum class Kind : std::uint8_t { Music, Stems, Midi };
    static constexpr std::size_t mostStems = 64;

    Kind kind = Kind::Music;
    /// With its folder and its fields. That of a MIDI file is whole; the others have no timing or notes yet.
    Project project;
    Diagnostics problems;
    std::vector<Stem> stems;
    std::optional<FoundTempo> tempo; ///< Of the music, or of the stems together.
};

[[nodiscard]] bool isMidiFile(const std::filesystem::path& file);

/// Takes one MIDI file, one music file, or several stems of one folder that all start together. Throws
/// `Error` and `Cancelled`.
[[nodiscard]] SongSource examineSource(std::span<const std::filesystem::path> files, Progress& progress);

/// A project of one chart with no playable notes. Each stem is a background note. A MIDI file keeps its own
/// timing, whatever `beats` are.
[[nodiscard]] Project startSong(const SongSource& source, Shared<Layout> layout, Beats beats);

/// Cuts each stem where its sounds start, on sixteenths, which leaves a draft something to choose from.
void sliceStemsAtOnsets(Draft& draft, const SongSource& source, Progress& progress);

} // namespace cw
