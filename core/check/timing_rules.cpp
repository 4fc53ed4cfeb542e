#include "core/check/rules.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>

// Tempos and stops that players skip or disagree about.

namespace cw {

namespace {

constexpr ProblemKind invalidFirstTempo{"invalid-tempo", Severity::Error};
constexpr ProblemKind invalidTempo{"invalid-tempo", Severity::Warning};
constexpr ProblemKind invalidStop{"invalid-stop", Severity::Warning};
constexpr ProblemKind repeatedTempo{"repeated-tempo", Severity::Warning};

Fix removingEvent(std::string label, const Event& event)
{
    return {std::move(label), [event](Draft& draft) {
                std::vector<Event> events = draft.chart().timing.events();
                if (const auto found = std::ranges::find(events, event); found != events.end()) {
                    events.erase(found);
                    draft.chart().timing = draft.chart().timing.withEvents(std::move(events));
                    draft.selection = {};
                }
            }};
}

} // namespace

void checkTiming(const Project& /*project*/, const Chart& chart, Report& report)
{
    if (const double bpm = chart.timing.initialBpm(); !(bpm > 0)) {
        report.add(invalidFirstTempo, [&] {
            return Finding{say("The song starts at %1 BPM, and is played at %2. Give it a tempo above 0.",
                               bpm, defaultBpm)};
        });
    }
    const auto add = [&](const ProblemKind& kind, const Event& event, std::string_view pattern) {
        report.add(kind, [&] {
            const bool isStop = event.kind == EventKind::Stop;
            return Finding{.message = say(pattern, event.value),
                           .position = event.position,
                           .fix = removingEvent(
                               isStop ? say("Remove the stop") : say("Remove the tempo change"), event)};
        });
    };
    const Event* lastTempo = nullptr;
    for (const Event& event : chart.timing.events()) {
        if (event.kind == EventKind::Stop && !(event.value > 0)) {
            add(invalidStop, event,
                sayLater("A stop of length %1 is skipped here, and players differ on it. Give it a length "
                         "above 0, or "
                         "remove it."));
        } else if (event.kind == EventKind::Tempo && !(event.value > 0)) {
            add(invalidTempo, event,
                sayLater("A change to %1 BPM is skipped here, and players differ on it. Give it a tempo "
                         "above 0, or "
                         "remove it."));
        } else if (event.kind == EventKind::Tempo) {
            if (lastTempo && lastTempo->position == event.position && lastTempo->value != event.value)
                add(repeatedTempo, *lastTempo,
                    sayLater(
                        "A change to %1 BPM is overruled by another at the same place. Remove one of them."));
            lastTempo = &event;
        }
    }
}

} // namespace cw
