#pragma once

#include "core/audio/mixer.h"
#include "core/audio/scheduler.h"

namespace cw {

/// The way that one run of the mixer takes through a song, in frames as a `Scheduler` counts them.
struct Route {
    Mixer::Run run = 0;
    double speed = 1;
    Frames start = 0;
    std::optional<FrameRange> loop; ///< It ends after `start`.

    /// Where in the song the run is after `played` frames.
    [[nodiscard]] Frames songFrame(Frames played) const;
};

/// What is to be heard. A copy costs the same for any size of chart.
struct Programme {
    Project project;
    std::size_t chart = 0;
    std::shared_ptr<SoundBank> bank; ///< At the default sample rate. Null if no song is open.
    Balance balance;
    bool metronome = false;
    bool keyTicks = false;
    std::optional<Route> route; ///< Empty while stopped.
};

/// Keeps a mixer supplied with the next few seconds, and a bank with the song's files, from a thread of its
/// own. All work that grows with the chart is done there.
class Conductor {
public:
    explicit Conductor(Mixer& mixer);

    /// Replaces the programme, also in mid-run.
    void set(Programme programme);
    /// Tells it that a sound has arrived or was reloaded.
    void soundsChanged();
    /// Has the bank reload the files that changed on disk.
    void checkFiles();
    /// The song frame after which `run` has no more to play, once that is known.
    [[nodiscard]] std::optional<Frames> endOf(Mixer::Run run) const;

private:
    void work(const std::stop_token& stop);
    void adopt(Programme next);
    void supply(const Route& route);

    Mixer& m_mixer;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_woken;
    std::optional<Programme> m_next;
    bool m_soundsChanged = false;
    bool m_checkFiles = false;
    std::optional<Mixer::Place> m_end;

    // These belong to the thread.
    Programme m_programme;
    std::optional<Scheduler> m_scheduler;
    std::uint64_t m_bankRevision = 0;
    std::optional<Mixer::Run> m_startedRun;
    bool m_awaitsSounds = false;

    std::jthread m_thread; ///< Last, so that it ends first.
};

} // namespace cw
