#include "core/audio/known_peaks.h"

#include <array>
#include <bit>
#include <string_view>

namespace cw {

namespace {

template <typename Value>
std::size_t hashOfValues(std::span<const Value> values)
{
    return std::hash<std::string_view>()({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
}

} // namespace

std::optional<MixPeak> KnownPeaks::find(std::size_t fingerprint) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_peaks.find(fingerprint);
    return found == m_peaks.end() ? std::nullopt : std::optional(found->second);
}

void KnownPeaks::add(std::size_t fingerprint, MixPeak peak)
{
    // Some forty hours of song, in a few megabytes.
    constexpr std::size_t mostPeaks = 100'000;
    const std::lock_guard lock(m_mutex);
    if (m_peaks.size() == mostPeaks)
        m_peaks.clear();
    m_peaks.emplace(fingerprint, peak);
}

std::size_t KnownPeaks::size() const
{
    const std::lock_guard lock(m_mutex);
    return m_peaks.size();
}

std::size_t StretchFingerprints::of(const Scheduler::Stretch& stretch, Frames first)
{
    // A sum, since moving a note to another lane changes only the order of the cues.
    std::size_t sum = 0;
    for (std::size_t index = 0; index < stretch.cues.size(); ++index) {
        const Cue& cue = stretch.cues[index];
        const auto [sound, isNew] = m_ofSounds.try_emplace(stretch.sounds[index]);
        if (isNew)
            sound->second = hashOfValues(cue.clip.values());
        const std::array<std::int64_t, 6> parts{static_cast<std::int64_t>(sound->second),
                                                cue.clip.channels(),
                                                cue.start - first,
                                                cue.end - first,
                                                std::bit_cast<std::int32_t>(cue.gain),
                                                std::bit_cast<std::int64_t>(cue.step)};
        sum += hashOfValues<std::int64_t>(parts);
    }
    return sum;
}

} // namespace cw
