#include "core/check/check.h"
#include "core/check/difference_text.h"
#include "core/check/rules.h"
#include "core/edit/header_editing.h"
#include "core/edit/note_editing.h"
#include "core/model/text.h"
#include "core/model/title.h"

#include <QHash>

#include <algorithm>
#include <cmath>

// Each difficulty against the first.

namespace cw {

namespace {

constexpr ProblemKind soundDiffers{"sound-differs", Severity::Warning};
constexpr ProblemKind headerDiffers{"header-differs", Severity::Hint};
constexpr ProblemKind imagesDiffer{"images-differ", Severity::Hint};
constexpr ProblemKind identicalCharts{"identical-charts", Severity::Warning};

/// Subtitles, subartists, makers and comments are where charts usually say how they differ.
constexpr std::array sharedFields{Field::Title,           Field::Artist, Field::Genre,
                                  Field::BackgroundImage, Field::Banner, Field::Preview};

void compareSounds(const Project& project, const Chart& first, const Chart& chart, Report& report)
{
    // Over a music file, each chart's hit sounds are its own.
    const bool onlyMusic = !isKeySounded(project, first) && !isKeySounded(project, chart);
    for (const SoundDifference& difference : soundDifferences(project, first, project, chart)) {
        if (onlyMusic && difference.place().sound != noSound)
            continue;
        report.add(soundDiffers, [&] {
            const auto& here = difference.second;
            const Position position =
                here ? here->position
                     : Position::floorOf(chart.timing.tempoMap().countsAt(difference.first->seconds) + 0.5);
            return Finding{say("%1 Make them agree, unless that is meant.",
                               describeDifference(difference, project.chartLabel(first))),
                           std::max(position, Position()), here ? std::optional(here->lane) : std::nullopt,
                           difference.place().sound};
        });
    }
}

void compareFields(const Project& project, const Chart& first, const Chart& chart, Report& report)
{
    for (const Field field : sharedFields) {
        const std::string theirs = project.field(first, field);
        const std::string ours = project.field(chart, field);
        if (field == Field::Title ? songTitle(ours) == songTitle(theirs) : ours == theirs)
            continue;
        report.add(headerDiffers, [&] {
            const auto adopt = [field, theirs](Draft& draft) {
                const bool isTheSongs = draft.project.field(Chart(), field) == theirs;
                setChartField(draft, field, isTheSongs ? std::nullopt : std::optional(theirs));
            };
            return Finding{.message =
                               say("%1 is \"%2\" here and \"%3\" in %4. Make them agree, unless that is "
                                   "meant.",
                                   say(infoOf(field).label), ours, theirs, project.chartLabel(first)),
                           .fix = Fix{say("Use the first chart's value"), adopt}};
        });
    }
}

void compareImages(const Project& project, const Chart& first, const Chart& chart, Report& report)
{
    const auto imageEvents = [](const Chart& of) {
        std::vector<Event> events;
        std::ranges::copy_if(of.timing.events(), std::back_inserter(events), &Event::isImage);
        return events;
    };
    const auto nameOf = [](const Chart& of, const Event& event) {
        const auto found = of.images->find(event.image);
        return found == of.images->end() ? std::string_view() : std::string_view(found->second);
    };
    const std::vector<Event> theirs = imageEvents(first);
    const std::vector<Event> ours = imageEvents(chart);
    const auto [their, our] = std::ranges::mismatch(theirs, ours, [&](const Event& left, const Event& right) {
        return left.kind == right.kind && equalsIgnoringCase(nameOf(first, left), nameOf(chart, right)) &&
               std::abs(first.timing.seconds(left.position) - chart.timing.seconds(right.position)) <
                   sameTimeSeconds;
    });
    if (their == theirs.end() && our == ours.end())
        return;
    const Position position = std::min(their == theirs.end() ? Position::farthest() : their->position,
                                       our == ours.end() ? Position::farthest() : our->position);
    report.add(imagesDiffer, [&] {
        return Finding{
            say("From here on the images are not those of %1. Make them agree, unless that is meant.",
                project.chartLabel(first)),
            position};
    });
}

/// Of all that the player meets; empty for a chart with no key notes.
std::optional<std::size_t> fingerprintOf(const Chart& chart)
{
    const std::size_t ofLayout = std::hash<std::string>()(chart.layout->id);
    std::size_t hash = ofLayout;
    for (const Note& note : chart.notes) {
        if (note.lane.isKey() && note.kind != NoteKind::Invisible)
            hash = qHashMulti(hash, chart.timing.seconds(note.position), note.length.count(),
                              note.lane.index(), static_cast<int>(note.kind));
    }
    return hash == ofLayout ? std::nullopt : std::optional(hash);
}

} // namespace

void checkDifficulties(const Project& project, Report& report)
{
    if (project.charts.size() < 2)
        return;
    std::map<std::size_t, const Chart*> byFingerprint;
    for (std::size_t index = 0; index < project.charts.size(); ++index) {
        const Chart& chart = project.charts[index];
        report.setChart(index);
        report.yield();
        if (const auto fingerprint = fingerprintOf(chart)) {
            if (const Chart* twin = byFingerprint.emplace(*fingerprint, &chart).first->second;
                twin != &chart) {
                report.add(identicalCharts, [&] {
                    return Finding{say("This chart plays just like %1. Change its notes, or remove it.",
                                       project.chartLabel(*twin))};
                });
            }
        }
        if (index == 0)
            continue;
        for (const auto compare : {compareSounds, compareFields, compareImages})
            compare(project, project.charts.front(), chart, report);
    }
}

} // namespace cw
