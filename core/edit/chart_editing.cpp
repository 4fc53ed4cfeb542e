#include "core/edit/chart_editing.h"

#include "core/edit/header_editing.h"
#include "core/edit/landing.h"
#include "core/edit/lane_editing.h"
#include "core/edit/linking.h"
#include "core/edit/note_editing.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw {

namespace {

void showInDraft(Draft& draft, std::size_t index)
{
    draft.chartIndex = index;
    draft.selection = {};
    draft.branch = sharedBranch;
}

void insertAfterShown(Draft& draft, Chart chart, const std::string& name)
{
    Project& project = draft.project;
    if (project.charts.size() >= limits::charts)
        throw Error("too-many-charts",
                    say("A song holds at most %1 charts. Remove one first.", limits::charts));
    if (!linkPartner(project, draft.chartIndex))
        draft.chart().linked = true;
    chart.linked = draft.chart().linked;
    // It must never be taken for the file that the other chart came from.
    chart.origin.update([](Origin& origin) { origin.fileName.clear(); });
    const std::size_t index = draft.chartIndex + 1;
    moveChart(draft, project.addChart(std::move(chart)), index);
    showInDraft(draft, index);
    setChartField(draft, Field::ChartName, name.empty() ? std::nullopt : std::optional(name));
}

NoteList songInBackground(const Project& project, const Chart& chart)
{
    std::vector<Note> kept;
    std::vector<Note> sounds;
    const bool keySounded = isKeySounded(project, chart);
    for (const Note& note : chart.notes) {
        if (note.lane.isBackground())
            kept.push_back(note);
        else if (keySounded)
            appendSoundsOf(note, sounds);
    }
    for (std::vector<Note>* notes : {&kept, &sounds}) {
        for (Note& note : *notes)
            note.branch = sharedBranch;
    }
    NoteList notes(std::move(kept));
    addNotes(notes, std::move(sounds));
    return notes;
}

Timing timingWithoutBranches(const Timing& timing)
{
    std::vector<MeasureLength> lengths = timing.measures().lengths();
    for (MeasureLength& length : lengths)
        length.branch = sharedBranch;
    std::vector<Event> events = timing.events();
    for (Event& event : events)
        event.branch = sharedBranch;
    return {timing.initialBpm(), Measures(std::move(lengths)), std::move(events)};
}

} // namespace

void addChart(Draft& draft, Shared<Layout> layout, const std::string& name)
{
    Chart chart = draft.chart();
    chart.notes = songInBackground(draft.project, chart);
    chart.layout = std::move(layout);
    chart.timing = timingWithoutBranches(chart.timing);
    // A player that reads the song's other files must read this one, and find the sounds that it names.
    chart.origin = Origin{.encoding = chart.origin->encoding};
    chart.header.update([](Header& header) {
        for (const Field field : {Field::Level, Field::Difficulty, Field::Total})
            header.erase(field);
    });
    insertAfterShown(draft, std::move(chart), name);
}

void duplicateChart(Draft& draft, const std::string& name)
{
    insertAfterShown(draft, draft.chart(), name);
}

void removeChart(Draft& draft, std::size_t index)
{
    std::vector<Chart>& charts = draft.project.charts;
    if (charts.size() == 1)
        throw Error("last-chart",
                    say("A song needs at least one chart. Add another before you remove this one."));
    if (index >= charts.size())
        return;
    charts.erase(charts.begin() + static_cast<std::ptrdiff_t>(index));
    if (index == draft.chartIndex)
        showInDraft(draft, std::min(index, charts.size() - 1));
    else if (index < draft.chartIndex)
        --draft.chartIndex;
}

void moveChart(Draft& draft, std::size_t from, std::size_t to)
{
    std::vector<Chart>& charts = draft.project.charts;
    if (std::max(from, to) >= charts.size())
        return;
    const ChartId shown = draft.chart().id;
    Chart moved = std::move(charts[from]);
    charts.erase(charts.begin() + static_cast<std::ptrdiff_t>(from));
    charts.insert(charts.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
    draft.chartIndex = draft.project.indexOf(shown).value();
}

void setLayout(Draft& draft, Shared<Layout> layout)
{
    Chart& chart = draft.chart();
    if (layout == chart.layout)
        return;
    const std::vector<std::optional<int>> lanes = matchingLanes(*chart.layout, *layout);
    NoteList::Builder background;
    std::vector<Note> moved;
    for (const Note& note : chart.notes) {
        if (note.lane.isBackground())
            background.append(note);
        else
            appendInMatchingLane(note, lanes, moved);
    }
    chart.notes = background.finish();
    addNotes(chart.notes, std::move(moved));
    chart.layout = std::move(layout);
    draft.selection = {};
}

} // namespace cw
