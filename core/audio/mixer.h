#pragma once

#include "core/audio/schedule.h"
#include "core/model/note.h"

#include <array>
#include <atomic>
#include <mutex>
#include <optional>

namespace cw {

/// Mixes live: a song's schedule, and single sounds over it, through a limiter. One thread calls `mix`, which
/// takes no lock and neither allocates nor frees. Any threads may call the rest.
class Mixer {
public:
    /// Numbers the time from one `restart` to the next.
    using Run = std::uint32_t;
    struct Place {
        Run run = 0;
        Frames frame = 0; ///< Of the run's song: the next to come out of `mix`.
    };
    struct Levels {
        std::array<float, 2> peaks{}; ///< Left and right, before the limiter; 1 is full scale.
    };

    /// `mix` works in whole blocks, and the limiter delays the sound by one.
    static constexpr Frames blockFrames = 64;
    static constexpr Frames mostFrames = 64 * blockFrames;

    Mixer();

    /// Silences everything, and begins a run. Whatever is still sent for an earlier run is dropped.
    Run restart();
    /// The first schedule of a run starts its song at frame 0, and later ones take over where it is.
    void play(Run run, Schedule schedule);
    /// Plays a clip over whatever sounds. Unless `voice` is `noSound`, it cuts off the last of that voice.
    void audition(const Clip& clip, float gain, SoundId voice = noSound);
    /// Frees the schedules that `mix` has done with. Sending one does so too.
    void releaseFinished();
    /// Empty until the song of the present run has started.
    [[nodiscard]] std::optional<Place> place() const;
    /// The highest levels since the last call.
    [[nodiscard]] Levels takeLevels();

    /// Interleaved stereo, valid until the next call: the whole blocks that fit in `frames` and `mostFrames`.
    [[nodiscard]] std::span<const std::int16_t> mix(Frames frames);
    /// For the thread that mixes: whether there is anything to play.
    [[nodiscard]] bool isBusy() const;

private:
    using Block = std::array<float, 2 * blockFrames>;
    struct Track {
        std::shared_ptr<const Schedule> schedule;
        Run run = 0;
        bool isSong = false;
        SoundId voice = noSound;
        Frames frame = 0;
    };

    void send(Schedule schedule, Track track);
    void receive();
    void addTracks(Block& block);
    void limit(Block& block);

    std::mutex m_senders;
    /// A second owner of all that was sent, so that the last one never lets go inside `mix`.
    std::vector<std::shared_ptr<const Schedule>> m_sent;

    std::array<Track, 256> m_queue;
    std::atomic<std::size_t> m_queued = 0;
    std::atomic<std::size_t> m_received = 0;
    std::atomic<Run> m_wantedRun = 0;
    std::atomic<Run> m_playingRun = ~Run();
    std::atomic<Frames> m_songFrame = 0;
    std::array<std::atomic<float>, 2> m_peaks{};

    Run m_run = 0;
    Track m_song;
    std::array<Track, 128> m_auditions;
    Block m_delayed{};
    float m_delayedGain = 1; ///< The most that `m_delayed` can take.
    float m_gain = 1;
    std::vector<std::int16_t> m_output;
};

} // namespace cw
