#pragma once

#include "core/model/project.h"

#include <optional>

namespace cw::bmson {

/// Strings a chart's slices into channels. A channel can only play its file on from where it was, or restart
/// it, and each of its notes sounds until the next.
class SliceRuns {
public:
    struct Place {
        std::size_t run = 0;
        bool continues = false;
    };

    SliceRuns(const Project& project, const Chart& chart);

    /// Whether bmson can play the sound as it is.
    [[nodiscard]] bool holds(SoundId sound) const { return sound >= m_isLost.size() || !m_isLost[sound]; }
    /// For a slice that is held, played at `position`.
    [[nodiscard]] Place placeOf(SoundId sound, Position position) const;

private:
    /// One slice, started at one position by any number of notes.
    struct Use {
        Position position;
        SoundId sound = noSound;
        const SoundSlice* slice = nullptr;
        Place place;
        double fileStart = 0; ///< When the file would have started, to be here now.
        std::optional<std::size_t> previous;
        std::optional<std::size_t> next;
    };

    void findUses(const Project& project, const Chart& chart);
    void link(const std::vector<std::size_t>& usesOfOneFile, const Timing& timing);
    void join(std::size_t previous, std::size_t next);
    void loseBrokenRuns();

    std::vector<Use> m_uses; ///< By position, then sound.
    std::vector<bool> m_isLost;
    std::size_t m_runCount = 0;
};

} // namespace cw::bmson
