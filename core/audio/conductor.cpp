#include "core/audio/conductor.h"

#include "core/audio/clicks.h"

namespace cw {

namespace {

using namespace std::chrono_literals;

constexpr Frames framesAhead = 2 * defaultSampleRate;
constexpr auto supplyInterval = 200ms;
/// Sounds arrive by the hundred, and each need not make a schedule of its own.
constexpr auto arrivalInterval = 8ms;
/// A run starts once the sounds that begin this near to its start are there. The rest have time to follow.
constexpr FrameRange neededAtStart{-2 * defaultSampleRate, defaultSampleRate / 4};

bool needsSameFiles(const Programme& left, const Programme& right)
{
    const auto music = [](const Programme& of) { return musicOf(of.project, of.project.charts[of.chart]); };
    return left.bank == right.bank && left.project.sounds == right.project.sounds &&
           music(left) == music(right);
}

} // namespace

Frames Route::songFrame(Frames played) const
{
    const Frames frame = start + played;
    return !loop || frame < loop->end ? frame : loop->begin + (frame - loop->end) % (loop->end - loop->begin);
}

Conductor::Conductor(Mixer& mixer)
    : m_mixer(mixer), m_thread([this](const std::stop_token& stop) { work(stop); })
{
}

void Conductor::set(Programme programme)
{
    std::optional<Programme> replaced = std::move(programme); // Freed once the lock is released.
    const std::lock_guard lock(m_mutex);
    m_next.swap(replaced);
    m_end.reset();
    m_woken.notify_one();
}

void Conductor::soundsChanged()
{
    const std::lock_guard lock(m_mutex);
    m_soundsChanged = true;
    m_woken.notify_one();
}

void Conductor::checkFiles()
{
    const std::lock_guard lock(m_mutex);
    m_checkFiles = true;
    m_woken.notify_one();
}

std::optional<Frames> Conductor::endOf(Mixer::Run run) const
{
    const std::lock_guard lock(m_mutex);
    return m_end && m_end->run == run ? std::optional(m_end->frame) : std::nullopt;
}

void Conductor::work(const std::stop_token& stop)
{
    const auto hasOrders = [&] { return m_next || m_checkFiles; };
    for (bool settled = true;;) {
        std::unique_lock lock(m_mutex);
        if (m_awaitsSounds && m_programme.route) {
            m_woken.wait_for(lock, stop, arrivalInterval, hasOrders);
            m_woken.wait_for(lock, stop, supplyInterval, [&] { return hasOrders() || m_soundsChanged; });
        } else if (m_programme.route || !settled) {
            m_woken.wait_for(lock, stop, supplyInterval, hasOrders);
        } else {
            m_woken.wait(lock, stop, hasOrders);
        }
        if (stop.stop_requested())
            return;
        std::optional<Programme> next = std::exchange(m_next, {});
        const bool checksFiles = std::exchange(m_checkFiles, false);
        m_soundsChanged = false;
        lock.unlock();

        // One more turn after the last order frees what the mixer held until then.
        settled = !next;
        m_mixer.releaseFinished();
        if (next)
            adopt(std::move(*next));
        if (m_programme.bank && m_programme.route)
            supply(*m_programme.route);
        if (m_programme.bank && checksFiles)
            m_programme.bank->reloadChanged();
    }
}

void Conductor::adopt(Programme next)
{
    if (next.bank && !needsSameFiles(next, m_programme))
        next.bank->follow(next.project, next.project.charts[next.chart]);
    m_scheduler.reset();
    m_programme = std::move(next);
}

void Conductor::supply(const Route& route)
{
    const Chart& chart = m_programme.project.charts[m_programme.chart];
    if (const std::uint64_t revision = m_programme.bank->revision();
        !m_scheduler || revision != m_bankRevision) {
        m_bankRevision = revision;
        m_scheduler.emplace(m_programme.project, chart, m_programme.bank, m_programme.balance, route.speed);
    }
    const std::optional<Mixer::Place> place = m_mixer.place();
    const Frames first = place && place->run == route.run ? std::max<Frames>(place->frame, 0) : 0;
    Schedule schedule;
    bool canStart = true;
    m_awaitsSounds = false;
    // One turn for each pass through the loop.
    for (Frames played = first; played < first + framesAhead;) {
        const Frames begin = route.songFrame(played);
        const Frames end = begin + first + framesAhead - played;
        const FrameRange range{begin, route.loop ? std::min(end, route.loop->end) : end};
        auto [cues, sounds, awaited] = m_scheduler->stretch(range, Scheduler::Loading::Skip);
        if (m_programme.metronome)
            addMetronome(chart.timing, route.speed, range, cues);
        if (m_programme.keyTicks)
            addKeyTicks(chart, route.speed, range, cues);
        const Frames shift = played - begin;
        for (const Cue& cue : cues)
            schedule.push_back(
                {cue.clip, cue.start + shift, cue.begin + shift, cue.end + shift, cue.gain, cue.step});
        for (const Frames start : awaited)
            canStart =
                canStart && (start + shift < neededAtStart.begin || start + shift >= neededAtStart.end);
        m_awaitsSounds = m_awaitsSounds || !awaited.empty();
        played += range.end - range.begin;
    }
    if (canStart || m_startedRun == route.run) {
        m_mixer.play(route.run, std::move(schedule));
        m_startedRun = route.run;
    }
    const std::lock_guard lock(m_mutex);
    m_end =
        m_awaitsSounds || m_next ? std::nullopt : std::optional(Mixer::Place{route.run, m_scheduler->end()});
}

} // namespace cw
