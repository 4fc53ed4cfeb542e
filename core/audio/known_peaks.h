#pragma once

#include "core/audio/scheduler.h"

#include <mutex>
#include <optional>
#include <unordered_map>

namespace cw {

struct MixPeak {
    float level = 0;
    Frames frame = 0; ///< From the start of what was mixed.
};

/// The peaks of stretches that were mixed before, so that after an edit only what sounds different is mixed
/// again. A stretch is known by its samples and their places, so nothing here goes stale. For any thread.
class KnownPeaks {
public:
    [[nodiscard]] std::optional<MixPeak> find(std::size_t fingerprint) const;
    void add(std::size_t fingerprint, MixPeak peak);
    [[nodiscard]] std::size_t size() const;

private:
    mutable std::mutex m_mutex;
    std::unordered_map<std::size_t, MixPeak> m_peaks;
};

/// Gives equal numbers to stretches that sound the same. For the stretches of one scheduler.
class StretchFingerprints {
public:
    /// `first` is the frame at which the stretch starts.
    [[nodiscard]] std::size_t of(const Scheduler::Stretch& stretch, Frames first);

private:
    std::unordered_map<SoundId, std::size_t> m_ofSounds;
};

} // namespace cw
