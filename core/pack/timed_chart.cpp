#include "core/model/input_limits.h"
#include "core/pack/plan.h"

#include <map>

namespace cw::pack {

namespace {

Moment momentOf(const Timing& timing, Position position)
{
    return {position.count(), static_cast<std::uint32_t>(position.numerator()),
            static_cast<std::uint32_t>(position.denominator()), timing.seconds(position)};
}

NoteKind kindOf(const cw::Note& note)
{
    if (note.kind != cw::NoteKind::Normal)
        return note.kind == cw::NoteKind::Mine ? NoteKind::Mine : NoteKind::Invisible;
    if (note.lane.isBackground())
        return NoteKind::Background;
    return note.isHold() ? NoteKind::Long : NoteKind::Tap;
}

std::vector<Note> timedNotes(const cw::Chart& chart, const std::vector<Index>& soundIndices)
{
    const auto soundOf = [&](SoundId id) { return id < soundIndices.size() ? soundIndices[id] : none; };
    std::vector<Note> notes;
    notes.reserve(chart.notes.size());
    for (const cw::Note& note : chart.notes) {
        Note timed{.at = momentOf(chart.timing, note.position),
                   .holdCounts = note.length.toDouble(),
                   .kind = kindOf(note),
                   .sound = soundOf(note.sound),
                   .tailSound = soundOf(note.tailSound),
                   .volume = note.volume,
                   .holdStyle = note.holdStyle()};
        timed.endSeconds = note.isHold() ? chart.timing.seconds(note.end()) : timed.at.seconds;
        if (timed.kind == NoteKind::Mine)
            timed.damage = note.detail;
        if (note.lane.isKey()) {
            timed.lane = static_cast<std::int8_t>(note.lane.index());
            timed.key = static_cast<std::int8_t>(chart.layout->lanes.at(timed.lane).gameKey);
        }
        notes.push_back(timed);
    }
    return notes;
}

/// Up to the first one at or after the end of the chart and of the song.
std::vector<Moment> barLinesOf(const cw::Chart& chart, double lengthSeconds)
{
    const Position reach = chart.reach();
    std::vector<Moment> lines;
    for (int measure = 0; measure <= limits::measures; ++measure) {
        const Position start = chart.timing.measures().start(measure);
        lines.push_back(momentOf(chart.timing, start));
        if (start >= reach && lines.back().seconds >= lengthSeconds)
            break;
    }
    return lines;
}

std::vector<Event> timedEvents(const Timing& timing, const std::map<ImageId, Index>& imageIndices)
{
    const TempoMap& tempo = timing.tempoMap();
    std::vector<Event> events{{.value = tempo.bpmAt(Position())}};
    for (const cw::Event& event : timing.events()) {
        const bool isStartingTempo = event.kind == EventKind::Tempo && event.position.isZero();
        if (isStartingTempo || (event.changesTime() && event.value <= 0))
            continue;
        Event timed{momentOf(timing, event.position), event.kind, event.isImage() ? 0 : event.value};
        if (event.kind == EventKind::Stop)
            timed.value = event.value / stopUnitsPerMeasure * 4 * 60 / tempo.bpmAt(event.position);
        if (const auto image = imageIndices.find(event.image); event.isImage() && image != imageIndices.end())
            timed.image = image->second;
        events.push_back(timed);
    }
    return events;
}

} // namespace

Chart timedChart(const Plan& plan, std::size_t index)
{
    const cw::Chart& chart = plan.project.charts.at(index);
    return {timedNotes(chart, plan.soundIndices),
            barLinesOf(chart, plan.catalogue.charts[index].lengthSeconds),
            timedEvents(chart.timing, plan.imageIndices[index])};
}

} // namespace cw::pack
