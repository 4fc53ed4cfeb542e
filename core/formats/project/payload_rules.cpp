#include "core/formats/last_measure.h"
#include "core/formats/project/payload.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

void requireValid(bool valid, std::string_view what)
{
    if (!valid)
        throw Error("invalid-project", say("The project holds %1, which a project file cannot.", say(what)));
}

bool isValidSound(const Sound& sound)
{
    if (const auto* slice = std::get_if<SoundSlice>(&sound.source))
        return std::isfinite(slice->beginSeconds) && !std::isnan(slice->endSeconds);
    const MidiVoice* voice = sound.voice();
    return !voice || (voice->channel >= 1 && voice->channel <= 16 && std::isfinite(voice->durationSeconds) &&
                      std::max({voice->instrument, voice->pitch, voice->velocity}) <= 127);
}

void requireValidNotes(const Chart& chart)
{
    const int lanes = chart.layout->laneCount();
    requireValid(lanes >= 1 && lanes <= limits::lanes, sayLater("a layout with no lanes or too many"));
    if (chart.notes.backgroundColumns() > limits::backgroundColumns)
        refuseLargeProject(sayLater("background columns"), limits::backgroundColumns);
    const auto isInRange = [](SoundId sound) { return sound <= limits::sounds; };
    for (const Note& note : chart.notes) {
        requireValid(note.lane.isBackground() || note.lane.index() < lanes,
                     sayLater("a note outside its layout"));
        requireValid(note.position.count() >= 0 && note.length.count() >= 0,
                     sayLater("a note before the song"));
        requireValid(isInRange(note.sound) && isInRange(note.tailSound),
                     sayLater("a sound id past the limit"));
    }
    requireValid(std::ranges::all_of(*chart.soundByBmsId, isInRange), sayLater("a sound id past the limit"));
}

void requireValidTiming(const Chart& chart)
{
    const auto isValid = [](const Event& event) {
        return std::isfinite(event.value) && event.position.count() >= 0;
    };
    requireValid(std::ranges::all_of(chart.timing.events(), isValid),
                 sayLater("an event with no place or value"));
    requireValid(std::isfinite(chart.timing.initialBpm()) && std::isfinite(chart.musicOffset),
                 sayLater("a tempo or offset that is not a number"));
    if (lastMeasureOf(chart) > limits::measures)
        refuseLargeProject(sayLater("measures"), limits::measures);
}

} // namespace

void requireValidProject(const Project& project)
{
    requireValid(!project.charts.empty(), sayLater("no chart"));
    requireValid(std::ranges::all_of(*project.sounds, isValidSound),
                 sayLater("a sound with values out of range"));
    for (std::size_t index = 0; index < project.charts.size(); ++index) {
        const Chart& chart = project.charts[index];
        requireValid(project.indexOf(chart.id) == index, sayLater("two charts with one id"));
        requireValidNotes(chart);
        requireValidTiming(chart);
    }
}

void refuseDamagedProject(std::string_view cause)
{
    throw Error("damaged-project",
                say("is damaged: %1. Open a backup or an earlier save instead.", say(cause)));
}

void refuseLargeProject(std::string_view things, std::size_t limit)
{
    throw Error("project-too-large", say("The project is past the limit of %1 %2.", limit, say(things)));
}

} // namespace cw
