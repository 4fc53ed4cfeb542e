#include "core/tempo/tempo_editing.h"

#include "core/edit/header_editing.h"
#include "core/edit/note_editing.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw {

namespace {

bool setsTempo(const Event& event)
{
    return event.kind == EventKind::Tempo && event.value > 0;
}

Position anchorBefore(const Timing& timing, int measure)
{
    const auto earlier = timing.eventsIn({Position(), timing.measures().start(measure)});
    const auto anchor = std::find_if(earlier.rbegin(), earlier.rend(), setsTempo);
    return anchor == earlier.rend() ? Position() : anchor->position;
}

void setTempoAt(Draft& draft, Position position, double bpm)
{
    const auto there = draft.chart().timing.eventsIn({position, position + Position(1)});
    if (position.isZero() && std::ranges::none_of(there, setsTempo))
        setInitialTempo(draft, bpm);
    else
        setEvent(draft, {.position = position, .kind = EventKind::Tempo, .value = bpm});
}

/// The one tempo at which a range, which has one now, would last `seconds` longer. Stops follow the tempo.
double tempoStretchedBy(const Timing& timing, Range range, double seconds)
{
    constexpr double mostStretch = 4;
    const double stretch = 1 + seconds / (timing.seconds(range.end) - timing.seconds(range.begin));
    if (!(stretch >= 1 / mostStretch && stretch <= mostStretch))
        throw Error("bar-line-too-far",
                    say("The bar line cannot go that far, since the tempo beside it would change more than "
                        "fourfold. Drag it less far, or remove the tempo change next to it."));
    return std::round(timing.tempoMap().bpmAt(range.begin) / stretch * 10'000) / 10'000;
}

} // namespace

void fitToBeats(Draft& draft, Beats beats)
{
    setInitialTempo(draft, beats.bpm);
    Chart& chart = draft.chart();
    std::vector<Event> events = chart.timing.events();
    const auto isTempo = [](const Event& event) { return event.kind == EventKind::Tempo; };
    std::erase_if(events, isTempo);
    std::erase_if(draft.selection.events, isTempo);
    chart.timing = chart.timing.withEvents(std::move(events));

    const double beat = 60 / beats.bpm;
    // A start this early in the file is the start of the file.
    constexpr double slackSeconds = 0.005;
    const double offset =
        chart.notes.empty()
            ? beats.offsetSeconds - 4 * beat * std::ceil((beats.offsetSeconds - slackSeconds) / (4 * beat))
            : chart.musicOffset + std::remainder(beats.offsetSeconds - chart.musicOffset, beat);
    setMusicOffset(draft, std::round(offset * 10'000) / 10'000);
}

void moveBarLine(Draft& draft, int measure, double seconds)
{
    const Timing timing = draft.chart().timing;
    const Position line = timing.measures().start(measure);
    const auto later = timing.eventsIn({line + Position(1), Position::farthest()});
    const auto next = std::ranges::find_if(later, setsTempo);
    std::optional<double> bpmAfter;
    if (next != later.end())
        bpmAfter = tempoStretchedBy(timing, {line, next->position}, -seconds);

    if (measure == 0) {
        setMusicOffset(draft, std::round((draft.chart().musicOffset + seconds) * 10'000) / 10'000);
    } else {
        const Position anchor = anchorBefore(timing, measure);
        const double bpm = tempoStretchedBy(timing, {anchor, line}, seconds);
        setTempoAt(draft, anchor, bpm);
        // The music most likely goes on as it just went, unless the chart says otherwise here.
        const double own = timing.tempoMap().bpmAt(line);
        bpmAfter = bpmAfter.value_or(own == timing.tempoMap().bpmAt(anchor) ? bpm : own);
    }
    if (bpmAfter)
        setTempoAt(draft, line, *bpmAfter);
}

} // namespace cw
