#include "core/edit/time_warp.h"

#include "core/edit/landing.h"
#include "core/model/fraction.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

/// The simplest fraction that gives `factor`, which files state as "0.333" or as 1/7 to a dozen places.
Fraction asFraction(double factor)
{
    constexpr std::int64_t largestDenominator = 10'000'000;
    Fraction fraction = simpleFractionNear(factor - std::floor(factor), 1e-12, largestDenominator);
    fraction.numerator += static_cast<std::int64_t>(factor) * fraction.denominator;
    return fraction.numerator > 0 ? fraction : Fraction{1, largestDenominator};
}

/// Converts between positions and counts of even duration, which differ where the tempo map stretches a
/// measure.
class EvenCounts {
public:
    EvenCounts(const Measures& measures, int from)
    {
        Position drift;
        for (const MeasureLength& length : measures.lengths()) {
            const auto [top, bottom] = asFraction(length.factor);
            const std::int64_t span = Measures::spanOf(length.factor);
            if (length.measure < from || top * countsPerMeasure == bottom * span)
                continue;
            const Range range = measures.range(length.measure);
            m_pieces.push_back({range.begin, range.begin + drift, top * countsPerMeasure, bottom * span});
            drift = drift + Position::ratio(top * countsPerMeasure, bottom) - Position(span);
            m_pieces.push_back({range.end, range.end + drift});
        }
    }

    [[nodiscard]] bool isIdentity() const { return m_pieces.size() == 1; }
    [[nodiscard]] Position evenOf(Position position) const
    {
        const Piece& piece = *std::prev(std::ranges::upper_bound(m_pieces, position, {}, &Piece::start));
        return piece.even + (position - piece.start).scaled(piece.top, piece.bottom);
    }
    [[nodiscard]] Position positionOf(Position even) const
    {
        const Piece& piece = *std::prev(std::ranges::upper_bound(m_pieces, even, {}, &Piece::even));
        return piece.start + (even - piece.even).scaled(piece.bottom, piece.top);
    }

private:
    struct Piece {
        Position start;
        Position even;
        std::int64_t top = 1;
        std::int64_t bottom = 1;
    };
    std::vector<Piece> m_pieces{Piece()};
};

void appendWarped(Note note, const Warped& head, const TimeWarp& warp, std::vector<Note>& notes)
{
    if (note.isHold()) {
        const Warped tail = warp.map(note.end());
        if (head.removed || tail.position <= head.position) {
            if (!tail.removed && note.tailSound != noSound) {
                appendTailSoundOf(note, notes);
                notes.back().position = tail.position;
            }
            note.detail = 0;
        }
        note.length = std::max(Position(), tail.position - head.position);
        if (tail.removed || !note.isHold())
            note.tailSound = noSound;
    }
    note.position = head.position;
    if (!head.removed)
        notes.push_back(note);
}

NoteList warpedNotes(const NoteList& notes, const TimeWarp& warp)
{
    std::vector<Note> old = notes.overlapping({warp.from, Position::farthest()});
    std::vector<Note> warped;
    warped.reserve(old.size());
    Position last = Position::farthest();
    Warped head;
    for (const Note& note : old) {
        if (std::exchange(last, note.position) != note.position)
            head = warp(note.position);
        appendWarped(note, head, warp, warped);
    }
    NoteList result = notes.changed({.removed = std::move(old)});
    addNotes(result, std::move(warped));
    return result;
}

std::vector<Event> warpedEvents(const std::vector<Event>& events, const TimeWarp& warp)
{
    std::vector<Event> warped;
    // The last tempo and scroll speed of removed time still hold for what follows it.
    std::map<EventKind, Event> inForce;
    const auto closeGap = [&](Position next) {
        for (const auto& [kind, event] : inForce) {
            if (event.position < next)
                warped.push_back(event);
        }
        std::erase_if(inForce, [&](const auto& entry) { return entry.second.position < next; });
    };
    for (Event event : events) {
        const Warped place = warp(event.position);
        event.position = place.position;
        closeGap(event.position);
        if (!place.removed) {
            inForce.erase(event.kind);
            warped.push_back(event);
        } else if (event.kind == EventKind::Tempo || event.kind == EventKind::Scroll) {
            inForce[event.kind] = event;
        }
    }
    closeGap(Position::farthest());
    return warped;
}

} // namespace

void warpChart(Chart& chart, const TimeWarp& warp, Measures measures)
{
    chart.notes = warpedNotes(chart.notes, warp);
    chart.timing = {chart.timing.initialBpm(), std::move(measures),
                    warpedEvents(chart.timing.events(), warp)};
    chart.bookmarks.update([&](std::vector<Bookmark>& bookmarks) {
        for (Bookmark& bookmark : bookmarks)
            bookmark.position = warp(bookmark.position).position;
        std::ranges::stable_sort(bookmarks, {}, &Bookmark::position);
    });
}

TimeWarp keepingTime(const Measures& before, const Measures& after, int measure)
{
    EvenCounts old(before, measure);
    EvenCounts now(after, measure);
    const Position from = old.isIdentity() && now.isIdentity() ? Position::farthest() : before.start(measure);
    return {from, [old = std::move(old), now = std::move(now)](Position position) {
                return Warped{now.positionOf(old.evenOf(position))};
            }};
}

} // namespace cw
