#pragma once

#include "core/model/project.h"

namespace cw {

/// Sounds that are closer than this are at the same time.
inline constexpr double sameTimeSeconds = 1e-5;

/// A place where a second chart does not sound like a first.
struct SoundDifference {
    enum class Kind : std::uint8_t {
        Added,   ///< Only the second chart has the sound.
        Missing, ///< Only the first has it.
        Moved,   ///< The second has it up to a second earlier or later.
    };
    struct Place {
        double seconds = 0;
        Position position;
        Lane lane;
        SoundId sound = noSound; ///< None for the music file.

        bool operator==(const Place&) const = default;
    };

    Kind kind = Kind::Added;
    std::string name; ///< Of the sound.
    std::optional<Place> first;
    std::optional<Place> second;

    /// In the first chart where it has the sound, else in the second.
    [[nodiscard]] const Place& place() const { return first ? *first : *second; }
    bool operator==(const SoundDifference&) const = default;
};

/// "added", "missing" or "moved".
[[nodiscard]] std::string_view kindName(SoundDifference::Kind kind);

/// In order of time. It compares times and sources, the music file included; lanes and ids do not matter, nor
/// do the letter case and extension of a file name. The projects may be one and the same.
[[nodiscard]] std::vector<SoundDifference> soundDifferences(const Project& firstProject, const Chart& first,
                                                            const Project& secondProject,
                                                            const Chart& second);

/// Whether both have the same measures, tempos, stops and music offset.
[[nodiscard]] bool haveSameTiming(const Chart& first, const Chart& second);

/// Whether two charts can be linked as they are: they have the same timing, and either the same music file or
/// the same sounds at the same positions.
[[nodiscard]] bool canLink(const Project& firstProject, const Chart& first, const Project& secondProject,
                           const Chart& second);

} // namespace cw
