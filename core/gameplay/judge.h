#pragma once

#include "core/model/chart.h"

#include <array>
#include <deque>
#include <optional>

namespace cw {

enum class Judgement : std::uint8_t { Perfect, Great, Good, Bad, Miss };

/// How many seconds early or late a press may be for each judgement but the last.
inline constexpr std::array judgementWindows{0.025, 0.055, 0.105, 0.175};

/// For a hit that is this many seconds late, or early if negative.
[[nodiscard]] Judgement judgementOf(double error);

struct Scorecard {
    static constexpr double binSeconds = 0.010;
    static constexpr int middleBin = 18;

    std::array<int, 5> counts{}; ///< By `Judgement`.
    int combo = 0;
    int bestCombo = 0;
    std::array<int, 2 * middleBin + 1> histogram{}; ///< From early to late.
    int hits = 0;
    double totalError = 0; ///< Seconds; late is positive.

    std::optional<Judgement> last;
    double lastError = 0;
    double lastSeconds = 0; ///< When the last judgement was made.

    [[nodiscard]] int count(Judgement judgement) const { return counts[static_cast<std::size_t>(judgement)]; }
    [[nodiscard]] double meanError() const { return hits > 0 ? totalError / hits : 0; }
};

/// Judges one play of a chart. Times are the song's, in seconds, and never go back. It looks only at the
/// notes near the present, so the length of the chart costs nothing.
class Judge {
public:
    /// At a `speed` below 1 the song is slowed, and the windows stay the same by the wall clock.
    Judge(Chart chart, Position from, double speed = 1);

    // These return the notes to sound.
    [[nodiscard]] std::vector<Note> press(int lane, double seconds);
    [[nodiscard]] std::vector<Note> release(int lane, double seconds);
    /// Misses the notes that have gone by, sets off mines under held keys, and ends holds.
    [[nodiscard]] std::vector<Note> advance(double seconds);

    [[nodiscard]] const Scorecard& score() const { return m_score; }
    [[nodiscard]] bool isFinished() const;
    /// Whether this is the note that was last hit in its lane.
    [[nodiscard]] bool wasHit(const Note& note) const;
    [[nodiscard]] bool isHolding(int lane) const { return !m_lanes[lane].held.empty(); }

private:
    /// The notes of one kind that are layered on one lane and position.
    struct Target {
        double seconds = 0;
        std::vector<Note> notes;
    };
    struct LaneState {
        std::deque<Target> waiting;
        std::vector<Note> held;
        double heldUntil = 0;
        bool isDown = false;
        std::optional<Position> lastHit;
    };

    void admit(double seconds);
    void record(Judgement judgement, double seconds, std::optional<double> error = {});
    void finishHold(LaneState& lane, std::vector<Note>& sounding);
    [[nodiscard]] double window(Judgement judgement) const;

    Chart m_chart;
    double m_speed;
    NoteList::Iterator m_next;
    std::vector<LaneState> m_lanes;
    Scorecard m_score;
};

} // namespace cw
