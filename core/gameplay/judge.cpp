#include "core/gameplay/judge.h"

#include <algorithm>
#include <cmath>

namespace cw {

Judgement judgementOf(double error)
{
    const auto* window =
        std::lower_bound(judgementWindows.begin(), judgementWindows.end() - 1, std::abs(error));
    return static_cast<Judgement>(window - judgementWindows.begin());
}

Judge::Judge(Chart chart, Position from, double speed)
    : m_chart(std::move(chart)),
      m_speed(speed),
      m_next(m_chart.notes.startingIn({from, Position::farthest()}).begin()),
      m_lanes(m_chart.layout->lanes.size())
{
}

double Judge::window(Judgement judgement) const
{
    return judgementWindows.at(static_cast<std::size_t>(judgement)) * m_speed;
}

void Judge::admit(double seconds)
{
    for (; m_next != m_chart.notes.end(); ++m_next) {
        const Note& note = *m_next;
        const double due = m_chart.timing.seconds(note.position);
        if (due > seconds + window(Judgement::Bad))
            return;
        if (!note.lane.isKey() || note.lane.index() >= std::ssize(m_lanes))
            continue;
        std::deque<Target>& waiting = m_lanes[note.lane.index()].waiting;
        if (waiting.empty() || waiting.back().notes[0].position != note.position ||
            waiting.back().notes[0].kind != note.kind)
            waiting.push_back({due, {}});
        waiting.back().notes.push_back(note);
    }
}

void Judge::record(Judgement judgement, double seconds, std::optional<double> error)
{
    ++m_score.counts.at(static_cast<std::size_t>(judgement));
    m_score.combo = judgement <= Judgement::Good ? m_score.combo + 1 : 0;
    m_score.bestCombo = std::max(m_score.bestCombo, m_score.combo);
    m_score.last = judgement;
    m_score.lastError = error.value_or(0);
    m_score.lastSeconds = seconds;
    if (error) {
        ++m_score.hits;
        m_score.totalError += *error;
        ++m_score.histogram.at(Scorecard::middleBin + std::lround(*error / Scorecard::binSeconds));
    }
}

void Judge::finishHold(LaneState& lane, std::vector<Note>& sounding)
{
    for (const Note& hold : lane.held) {
        if (hold.tailSound != noSound)
            sounding.push_back(
                {.position = hold.end(), .lane = hold.lane, .sound = hold.tailSound, .volume = hold.volume});
    }
    lane.held.clear();
}

std::vector<Note> Judge::advance(double seconds)
{
    admit(seconds);
    std::vector<Note> sounding;
    for (LaneState& lane : m_lanes) {
        if (seconds >= lane.heldUntil)
            finishHold(lane, sounding);
        std::erase_if(lane.waiting, [&](const Target& target) {
            const NoteKind kind = target.notes[0].kind;
            if (seconds <= target.seconds + (kind == NoteKind::Mine ? 0 : window(Judgement::Bad)))
                return false;
            if (kind == NoteKind::Normal || (kind == NoteKind::Mine && lane.isDown))
                record(Judgement::Miss, seconds);
            return true;
        });
    }
    return sounding;
}

std::vector<Note> Judge::press(int lane, double seconds)
{
    std::vector<Note> sounding = advance(seconds);
    LaneState& state = m_lanes.at(lane);
    state.isDown = true;
    // A late press belongs to the earlier note for as long as it would keep the combo.
    const auto rank = [&](const Target& target) {
        const double distance = std::abs(seconds - target.seconds);
        return std::pair(target.notes[0].kind, distance <= window(Judgement::Good) ? 0 : distance);
    };
    const auto target = std::ranges::min_element(state.waiting, {}, rank);
    if (target == state.waiting.end() || target->notes[0].kind == NoteKind::Mine)
        return sounding;
    if (target->notes[0].kind == NoteKind::Normal) {
        const double error = std::clamp((seconds - target->seconds) / m_speed, -judgementWindows.back(),
                                        judgementWindows.back());
        record(judgementOf(error), seconds, error);
        state.lastHit = target->notes[0].position;
    }
    for (const Note& note : target->notes) {
        sounding.push_back(note);
        if (note.isHold()) {
            state.held.push_back(note);
            state.heldUntil = std::max(state.heldUntil, m_chart.timing.seconds(note.end()));
        }
    }
    state.waiting.erase(target);
    return sounding;
}

std::vector<Note> Judge::release(int lane, double seconds)
{
    std::vector<Note> sounding = advance(seconds);
    LaneState& state = m_lanes.at(lane);
    state.isDown = false;
    if (!state.held.empty() && seconds < state.heldUntil - window(Judgement::Good)) {
        state.held.clear();
        record(Judgement::Miss, seconds);
    }
    finishHold(state, sounding);
    state.heldUntil = 0;
    return sounding;
}

bool Judge::isFinished() const
{
    return m_next == m_chart.notes.end() && std::ranges::all_of(m_lanes, [](const LaneState& lane) {
               return lane.waiting.empty() && lane.held.empty();
           });
}

bool Judge::wasHit(const Note& note) const
{
    return note.isPlayable() && note.lane.index() < std::ssize(m_lanes) &&
           m_lanes[note.lane.index()].lastHit == note.position;
}

} // namespace cw
