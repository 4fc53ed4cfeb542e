#pragma once

#include "core/audio/peaks.h"
#include "core/model/note.h"
#include "ui/session/jobs.h"

#include <set>

namespace cw {

class Player;

/// Small waveforms, made off the UI thread for just those sounds that are asked about.
class Thumbnails {
public:
    static constexpr int columns = 48;

    Thumbnails(const Player& player, std::function<void()> onArrival);

    /// Scaled to fill -1 to 1. It may be out of date for a moment, and is empty until there are samples.
    [[nodiscard]] std::span<const Peak> of(SoundId sound);
    void clear() { m_made.clear(); }

private:
    struct Thumbnail {
        std::weak_ptr<const Samples> samples;
        std::span<const std::int16_t> part; ///< Only to tell one slice from another.
        std::vector<Peak> peaks;
    };

    [[nodiscard]] BackgroundWork::Job prepare();

    const Player& m_player;
    std::function<void()> m_onArrival;
    std::map<SoundId, Thumbnail> m_made;
    std::set<SoundId> m_wanted;
    BackgroundWork m_work;
};

} // namespace cw
