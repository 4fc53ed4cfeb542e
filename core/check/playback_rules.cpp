#include "core/audio/audible.h"
#include "core/audio/overlap.h"
#include "core/audio/render.h"
#include "core/check/rules.h"
#include "core/edit/note_editing.h"
#include "core/model/text.h"

#include <cmath>

// What only shows when the song is played.

namespace cw {

namespace {

constexpr ProblemKind cutsItselfOff{"cuts-itself-off", Severity::Hint};
constexpr ProblemKind mixClips{"mix-clips", Severity::Hint};

/// A tail that stays under this level (-40 dB) is not missed.
constexpr int audibleLevel = 328;

Finding cutOffFinding(const Project& project, const Note& note, double seconds)
{
    const auto letOverlap = [sound = note.sound, seconds](Draft& draft) {
        giveOverlapsExtraIds(draft.project, draft.chartIndex,
                             [&](SoundId each, double after) { return each == sound && after < seconds; });
    };
    return findingAt(
        note,
        say("\"%1\" is played again while it still rings, which cuts it off. Give it more ids, unless "
            "that is meant.",
            project.sound(note.sound).displayName()),
        Fix{say("Let it overlap itself"), letOverlap});
}

/// By sound, found when first needed.
using AudibleLengths = std::vector<std::optional<double>>;

void checkCutOffsIn(const Project& project, const Chart& chart, SoundBank& bank, AudibleLengths& lengths,
                    Report& report)
{
    struct Voice {
        std::optional<double> lastStart;
        bool isReported = false;
    };
    std::vector<Voice> voices(project.sounds->size());
    for (const Note& note : chart.notes) {
        if (!note.sounds() || !project.sound(note.sound).fileName() || voices[note.sound].isReported)
            continue;
        Voice& voice = voices[note.sound];
        const double start = chart.timing.seconds(note.position);
        const std::optional<double> lastStart = std::exchange(voice.lastStart, start);
        if (!lastStart || *lastStart == start)
            continue;
        std::optional<double>& seconds = lengths[note.sound];
        if (!seconds) {
            report.yield();
            seconds = audibleSeconds(bank.load(project.sound(note.sound).source).clip, audibleLevel);
        }
        voice.isReported = start < *lastStart + *seconds;
        if (voice.isReported)
            report.add(cutsItselfOff, [&] { return cutOffFinding(project, note, *seconds); });
    }
}

} // namespace

void checkCutOffs(const Project& project, SoundBank& bank, Report& report)
{
    AudibleLengths lengths(project.sounds->size());
    for (std::size_t index = 0; index < project.charts.size(); ++index) {
        report.setChart(index);
        checkCutOffsIn(project, project.charts[index], bank, lengths, report);
    }
}

void checkClipping(const Project& project, const std::shared_ptr<SoundBank>& bank, KnownPeaks& known,
                   Report& report)
{
    bool isLinkedMixKnown = false;
    for (std::size_t index = 0; index < project.charts.size(); ++index) {
        const Chart& chart = project.charts[index];
        const bool sharesMix = chart.linked && isKeySounded(project, chart);
        if (sharesMix && std::exchange(isLinkedMixKnown, true))
            continue;
        report.setChart(index, sharesMix);
        try {
            const RenderReport mix = measureMix(project, bank, {.chart = index}, known, report.progress());
            if (mix.peak <= 1)
                continue;
            report.add(mixClips, [&] {
                const double counts = chart.timing.tempoMap().countsAt(mix.peakSeconds);
                return Finding{
                    say("The mix peaks %1 dB over full scale here, and distorts in a player with no "
                        "limiter. Turn the sounds down by that much.",
                        std::ceil(200 * std::log10(static_cast<double>(mix.peak))) / 10),
                    std::max(Position::floorOf(counts), Position())};
            });
        } catch (const Error& error) {
            report.add({"unplayable-mix", Severity::Warning},
                       [&] { return Finding{error.diagnostic().message}; });
        }
    }
}

} // namespace cw
