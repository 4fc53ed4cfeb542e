#include "core/audio/mixer.h"

#include <algorithm>

namespace cw {

namespace {

/// More at once than any song has, and few enough to mix in time.
constexpr std::size_t mostLiveCues = 2'048;
constexpr float limiterCeiling = (fullScale - 2) / fullScale;
/// For each block. Key-sounded songs are often over full scale all the time, and a quick recovery would pump.
constexpr float limiterRecovery = 1.0004F;

/// Multiplies by a gain that moves evenly from `from` to `to`.
void ramp(std::span<float> stereo, float from, float to)
{
    const std::size_t frames = stereo.size() / 2;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const float gain = from + (to - from) * static_cast<float>(frame + 1) / static_cast<float>(frames);
        stereo[2 * frame] *= gain;
        stereo[2 * frame + 1] *= gain;
    }
}

} // namespace

Mixer::Mixer()
{
    m_output.reserve(2 * mostFrames);
}

Mixer::Run Mixer::restart()
{
    return ++m_wantedRun;
}

void Mixer::play(Run run, Schedule schedule)
{
    send(std::move(schedule), {.run = run, .isSong = true});
}

void Mixer::audition(const Clip& clip, float gain, SoundId voice)
{
    send({Cue{.clip = clip, .end = clip.frames(), .gain = gain}}, {.run = m_wantedRun, .voice = voice});
}

void Mixer::releaseFinished()
{
    std::vector<std::shared_ptr<const Schedule>> finished; // Freed once the lock is released.
    const std::lock_guard lock(m_senders);
    const auto unused = std::ranges::partition(m_sent, [](const auto& sent) { return sent.use_count() > 1; });
    finished.assign(unused.begin(), unused.end());
    m_sent.erase(unused.begin(), unused.end());
}

void Mixer::send(Schedule schedule, Track track)
{
    if (track.isSong || m_queued % m_queue.size() == 0)
        releaseFinished();
    track.schedule = std::make_shared<const Schedule>(std::move(schedule));
    const std::lock_guard lock(m_senders);
    // The queue is full only while nothing mixes, and then nothing is heard anyway.
    if (m_queued - m_received == m_queue.size())
        return;
    m_sent.push_back(track.schedule);
    m_queue[m_queued % m_queue.size()] = std::move(track);
    ++m_queued;
}

std::optional<Mixer::Place> Mixer::place() const
{
    const Run run = m_playingRun;
    return run == m_wantedRun ? std::optional(Place{run, m_songFrame}) : std::nullopt;
}

Mixer::Levels Mixer::takeLevels()
{
    return {{m_peaks[0].exchange(0), m_peaks[1].exchange(0)}};
}

bool Mixer::isBusy() const
{
    return m_song.schedule || m_queued != m_received ||
           std::ranges::any_of(m_auditions, [](const Track& track) { return track.schedule != nullptr; });
}

std::span<const std::int16_t> Mixer::mix(Frames frames)
{
    m_output.clear();
    for (Frames left = std::min(frames, mostFrames); left >= blockFrames; left -= blockFrames) {
        Block block{};
        if (const Run wanted = m_wantedRun; wanted != m_run) {
            addTracks(block);
            ramp(block, 1, 0);
            m_song = {};
            m_auditions.fill({});
            m_run = wanted;
        }
        receive();
        addTracks(block);
        limit(block);
        appendAs16Bit(block, 1, m_output);
    }
    if (m_song.schedule) {
        m_songFrame = m_song.frame - blockFrames;
        m_playingRun = m_run;
    }
    return m_output;
}

void Mixer::receive()
{
    for (; m_received != m_queued && m_queue[m_received % m_queue.size()].run <= m_run; ++m_received) {
        Track track = std::move(m_queue[m_received % m_queue.size()]);
        if (track.run != m_run)
            continue;
        if (track.isSong) {
            m_song.schedule = std::move(track.schedule);
            continue;
        }
        // It replaces its own voice, else takes a free place, else replaces the oldest.
        *std::ranges::max_element(m_auditions, {}, [&](const Track& other) {
            return std::tuple(track.voice != noSound && other.voice == track.voice, !other.schedule,
                              other.frame);
        }) = track;
    }
}

void Mixer::addTracks(Block& block)
{
    const auto add = [&](Track& track) {
        mixSchedule(*track.schedule, track.frame, block, mostLiveCues);
        track.frame += blockFrames;
    };
    if (m_song.schedule)
        add(m_song);
    for (Track& track : m_auditions) {
        if (!track.schedule)
            continue;
        add(track);
        if (track.frame >= track.schedule->front().end)
            track = {};
    }
}

/// Exchanges `block` for the one before, turned down in time for both.
void Mixer::limit(Block& block)
{
    std::array<float, 2> peaks{};
    for (std::size_t index = 0; index < block.size(); ++index)
        peaks[index % 2] = std::max(peaks[index % 2], std::abs(block[index]));
    for (std::size_t side = 0; side < 2; ++side)
        m_peaks[side] = std::max(m_peaks[side].load(), peaks[side]);

    const float allowed = limiterCeiling / std::max({peaks[0], peaks[1], limiterCeiling});
    const float gain = std::min({allowed, m_delayedGain, m_gain * limiterRecovery});
    std::swap(block, m_delayed);
    ramp(block, m_gain, gain);
    // In silence there is nothing to pump, so the next sound starts at its own level.
    m_gain = peaks == std::array<float, 2>{} ? 1 : gain;
    m_delayedGain = allowed;
}

} // namespace cw
