#include "core/formats/importing/timed_chart.h"

#include "core/formats/common/read_result.h"
#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "core/model/sorting.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

constexpr Finding noTempo{"missing-tempo",
                          sayLater("The file has no timing point, so the notes lie on a grid of 120 BPM.")};
constexpr Finding outOfTime{
    "outside-song", sayLater("Timing points and marks that lie hours from the song were left out (%1).")};

/// Checks the limits, and returns the first and last time of anything that needs a position.
std::pair<double, double> tidyAndMeasure(TimedChart& timed, const std::string& fileName, Tally& findings)
{
    enforceLimit(static_cast<double>(timed.notes.size()), limits::notes, sayLater("notes"), fileName);
    enforceLimit(static_cast<double>(timed.points.size() + timed.scrolls.size() + timed.videos.size() +
                                     timed.bookmarks.size()),
                 limits::events, sayLater("events"), fileName);
    std::pair<double, double> span{0, 0};
    const auto include = [&](double time) {
        span = {std::min(span.first, time), std::max(span.second, time)};
    };
    for (const TimedNote& note : timed.notes) {
        include(note.milliseconds);
        include(std::max(note.milliseconds, note.endMilliseconds));
    }
    enforceLimit((span.second - span.first) / 1000, limits::songSeconds, sayLater("seconds of notes"),
                 fileName);

    const auto tidy = [&](auto& items) {
        std::erase_if(items, [&](const auto& item) {
            const bool isFar = std::abs(item.milliseconds) > limits::songSeconds * 1000;
            if (isFar)
                findings.add(outOfTime);
            return isFar;
        });
        sortNearlySorted(std::span(items), std::less(), [](const auto& item) { return item.milliseconds; });
        if (!items.empty())
            span.second = std::max(span.second, items.back().milliseconds);
    };
    tidy(timed.points);
    tidy(timed.scrolls);
    tidy(timed.bookmarks);
    tidy(timed.videos);
    tidy(timed.notes);
    if (!timed.videos.empty())
        include(timed.videos.front().milliseconds);
    if (timed.points.empty()) {
        findings.add(noTempo);
        timed.points.emplace_back();
    }
    return span;
}

NoteList placeNotes(const TimedChart& timed, const BeatGrid& grid)
{
    struct Latest {
        double milliseconds = 0;
        Position position{-1};
    };
    const std::vector<Lane> lanes = columnLanes(*timed.layout);
    std::vector<Latest> latest(lanes.size());
    std::vector<Note> notes;
    notes.reserve(timed.notes.size());
    std::optional<Latest> chord;
    for (const TimedNote& each : timed.notes) {
        if (!chord || chord->milliseconds != each.milliseconds)
            chord = {each.milliseconds, grid.snap(each.milliseconds)};
        Note note{.position = chord->position, .sound = each.sound, .kind = each.kind};
        if (each.sound != noSound)
            note.volume =
                static_cast<std::uint8_t>(std::lround(std::clamp<double>(each.volume, 0, fullVolume)));
        if (each.column != TimedNote::background) {
            // Notes that are a millisecond apart in one column must not become one.
            Latest& before = latest.at(each.column);
            if (before.position < Position() || before.milliseconds != each.milliseconds)
                before = {each.milliseconds,
                          grid.keptAfter(note.position, each.milliseconds, before.position)};
            note.position = before.position;
            note.lane = lanes[each.column];
            if (each.kind == NoteKind::Mine)
                note.setDamage(importedMineDamage);
            else if (each.endMilliseconds > each.milliseconds)
                note.length = grid.snapAfter(each.endMilliseconds, note.position) - note.position;
        }
        notes.push_back(note);
    }
    return withBackgroundColumns(std::move(notes));
}

void addScrolls(std::vector<Event>& events, const std::vector<TimedScroll>& scrolls, const BeatGrid& grid)
{
    double factor = 1;
    Position latest(-1);
    for (auto scroll = scrolls.begin(); scroll != scrolls.end(); ++scroll) {
        // All that comes before measure 0 acts at its start.
        const auto timeOf = [&](auto each) {
            return std::max(each->milliseconds, grid.musicOffset() * 1000);
        };
        const bool isReplaced = scroll + 1 != scrolls.end() && timeOf(scroll + 1) == timeOf(scroll);
        if (isReplaced || std::exchange(factor, scroll->factor) == scroll->factor)
            continue;
        latest = grid.snapAfter(timeOf(scroll), latest);
        events.push_back({.position = latest, .kind = EventKind::Scroll, .value = factor});
    }
}

} // namespace

ReadResult importTimedChart(TimedChart timed, Origin origin, Tally findings)
{
    const std::string fileName = origin.fileName;
    const std::pair<double, double> span = tidyAndMeasure(timed, fileName, findings);
    std::vector<double> noteTimes;
    for (const TimedNote& note : timed.notes) {
        noteTimes.push_back(note.milliseconds);
        if (note.endMilliseconds > note.milliseconds)
            noteTimes.push_back(note.endMilliseconds);
    }
    sortNearlySorted(std::span(noteTimes), std::less());
    const BeatGrid grid(std::move(timed.points), noteTimes, span, fileName);

    std::vector<Event> events = grid.timing().events();
    addScrolls(events, timed.scrolls, grid);
    std::map<ImageId, std::string> images;
    for (TimedName& video : timed.videos) {
        const auto id = static_cast<ImageId>(images.size() + 1);
        images[id] = std::move(video.name);
        events.push_back(
            {.position = grid.snap(video.milliseconds), .kind = EventKind::BaseImage, .image = id});
    }
    std::vector<Bookmark> bookmarks;
    for (TimedName& mark : timed.bookmarks) {
        if (const Position position = grid.snap(mark.milliseconds);
            bookmarks.empty() || bookmarks.back().position < position)
            bookmarks.push_back({position, std::move(mark.name)});
    }
    Chart chart{.header = std::move(timed.header),
                .layout = timed.layout,
                .timing = grid.timing().withEvents(std::move(events)),
                .notes = placeNotes(timed, grid),
                .musicOffset = grid.musicOffset(),
                .images = std::move(images),
                .bookmarks = std::move(bookmarks),
                .origin = std::move(origin)};
    return resultWithinLimits(projectOf(std::move(chart), timed.sounds.take(fileName)),
                              findings.diagnostics(), fileName);
}

} // namespace cw
