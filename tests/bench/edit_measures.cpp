#include "core/edit/chart_editing.h"
#include "core/edit/clip.h"
#include "core/edit/document.h"
#include "core/edit/kind_editing.h"
#include "core/edit/lane_editing.h"
#include "core/edit/measure_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/rhythm_editing.h"
#include "core/edit/selecting.h"
#include "core/edit/sound_difference.h"
#include "tests/bench/bench.h"
#include "ui/session/workbench.h"
#include "ui/window/main_window.h"

namespace cw::bench {

namespace {

struct TimedEdit {
    const char* name;
    void (*operation)(Draft&);
};

constexpr Position oneStep(countsPerMeasure / 16);

void pasteAtTheEnd(Draft& draft)
{
    paste(draft, clipOf(draft.project, draft.chart(), draft.selection), draft.chart().reach() + oneStep);
}

// Each is given the whole chart as its selection.
constexpr std::array timedEdits{
    TimedEdit{"move", [](Draft& draft) { moveSelection(draft, {oneStep}); }},
    TimedEdit{"move_lanes", [](Draft& draft) { moveSelection(draft, {.columns = 1}); }},
    TimedEdit{"delete", [](Draft& draft) { eraseItems(draft, draft.selection, Erasing::KeepSound); }},
    TimedEdit{"paste", pasteAtTheEnd},
    TimedEdit{"send_to_lane", [](Draft& draft) { sendToLane(draft, Lane::key(1)); }},
    TimedEdit{"send_to_background", [](Draft& draft) { sendToLane(draft, Lane::background()); }},
    TimedEdit{"mirror", mirrorSelection},
    TimedEdit{"shuffle", [](Draft& draft) { shuffleSelection(draft, 1); }},
    TimedEdit{"shift_lanes", [](Draft& draft) { shiftSelectionLanes(draft, 1); }},
    TimedEdit{"reverse", reverseSelection},
    TimedEdit{"stretch", [](Draft& draft) { stretchSelection(draft, 3, 2); }},
    TimedEdit{"resnap", [](Draft& draft) { resnapSelection(draft, Grid{12}); }},
    TimedEdit{"make_holds", [](Draft& draft) { makeHolds(draft, Position(countsPerBeat)); }},
    TimedEdit{"make_taps", makeTaps},
    TimedEdit{"make_mines", [](Draft& draft) { setSelectionKind(draft, NoteKind::Mine); }},
    TimedEdit{"replace_sound", [](Draft& draft) { reassignSound(draft, 1, 2, cw::Scope::Chart); }},
    TimedEdit{"select_by",
              [](Draft& draft) {
                  draft.selection = {notesMatching(draft.project, draft.chart(), draft.chart().notes,
                                                   {.sounds = std::set<SoundId>{1, 2}, .noteValue = 16})};
              }},
    TimedEdit{"measure_length",
              [](Draft& draft) {
                  setMeasureLength(draft, {1, 0.75}, MeasureChange::Scale);
              }},
    TimedEdit{"insert_measures", [](Draft& draft) { insertMeasures(draft, 1, 4); }},
    TimedEdit{"remove_time",
              [](Draft& draft) {
                  removeTime(draft, {oneStep, oneStep + oneStep});
              }},
    TimedEdit{"change_layout", [](Draft& draft) { setLayout(draft, *findLayout("4k")); }},
    TimedEdit{"add_chart", [](Draft& draft) { addChart(draft, *findLayout("6k"), "New"); }},
};

double fastestEdit(const Project& project, const Operation& operation)
{
    const Document opened(project);
    return fastestMilliseconds([&] {
        Document document = opened;
        document.select(everythingIn(project.charts.front()));
        document.apply("Edit", operation);
    });
}

} // namespace

CW_BENCH(move_all_undo, EachWorkload)
{
    const ActionTable& actions = run.window().workbench().actions();
    run.report("move_all_undo", fastestMilliseconds([&] {
                   for (const char* id : {"select.all", "notes.later", "edit.undo"}) {
                       actions.find(id)->trigger();
                       run.flush();
                   }
                   run.window().workbench().session()->select({});
               }));
}

CW_BENCH(edits, EachWorkload)
{
    for (const auto& [name, operation] : timedEdits)
        run.report(QString("edit_") + name, fastestEdit(run.project(), operation));

    Draft song{.project = run.project()};
    for (int added = 0; added < 3; ++added)
        addChart(song, *findLayout("6k"), "Linked");
    const Note note{.position = song.chart().reach().scaled(1, 2), .sound = 1};
    run.report("edit_add_sound_4_linked",
               fastestEdit(song.project, [&](Draft& draft) { placeNote(draft, note); }));
    run.report("edit_move_4_linked", fastestEdit(song.project, timedEdits.front().operation));
    run.report("sound_difference", fastestMilliseconds([&] {
                   std::ignore =
                       soundDifferences(song.project, song.project.charts[0], song.project, song.chart());
               }));
}

} // namespace cw::bench
