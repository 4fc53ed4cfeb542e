#include "core/edit/chart_editing.h"
#include "core/edit/clip.h"
#include "core/edit/kind_editing.h"
#include "core/edit/lane_editing.h"
#include "core/edit/linking.h"
#include "core/edit/measure_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/rhythm_editing.h"
#include "core/edit/selecting.h"
#include "core/edit/sound_editing.h"
#include "core/formats/bms/bms.h"
#include "tests/edit/plain_model.h"
#include "tests/edit/songs.h"

#include <random>

namespace cw::test {

namespace {

constexpr std::string_view firstBytes =
    "; a comment\r\n#TITLE Random\r\n#BPM 133.33\r\n#MYSTERY 7\r\n"
    "#WAV01 a.wav\r\n#WAV02 b.wav\r\n#WAV03 c.wav\r\n#WAV04 A.ogg\r\n\r\n"
    "#00001:01020304\r\n#00001:02000200\r\n#00011:0100000300\r\n#00102:0.75\r\n"
    "#00152:0102\r\n#00103:0096\r\n#00113:01020301020301\r\n#00235:04\r\n#002D4:000A\r\n"
    "#00219:0zz0\r\n#00301:0303030303030303\r\n";

/// Draws edits of three sorts: those that the plain model repeats, those that must keep the music as it is,
/// and those of which only linking and undo are checked.
class RandomEditor {
public:
    explicit RandomEditor(std::uint32_t seed) : m_random(seed) {}

    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }

    Selection someOf(const Chart& chart)
    {
        const Position from = position();
        Selection selection = everythingIn(chart, {from, from + Position(below(2) == 0 ? 2400 : 9600)});
        Notes notes = selection.notes.toVector();
        std::erase_if(notes, [&](const Note&) { return below(3) == 0; });
        selection.notes = NoteList(notes);
        return selection;
    }

    void editWithModel(Draft& draft, PlainModel& model)
    {
        const Notes selected = draft.selection.notes.toVector();
        const int lanes = draft.chart().layout->laneCount();
        const Range extent = extentOf(draft.selection);
        const int choice = below(8);
        if (choice < 3) {
            place(draft, model);
        } else if (choice == 3) {
            const bool keep = below(3) != 0;
            eraseItems(draft, draft.selection, keep ? Erasing::KeepSound : Erasing::RemoveSound);
            keep ? model.returnToBackground(selected) : model.remove(selected);
        } else if (choice < 6) {
            const Move move = clampedMove(draft.chart(), draft.selection, {step(), below(7) - 3});
            moveSelection(draft, move);
            model.change(move == Move() ? Notes() : selected, [&](Note& note) {
                const int column = note.lane.index() + (note.lane.isKey() ? 0 : lanes) + move.columns;
                note.lane = column < lanes ? Lane::key(column) : Lane::background();
                note.position = note.position + move.time;
            });
        } else if (choice == 6) {
            reverseSelection(draft);
            model.change(selected,
                         [&](Note& note) { note.position = extent.begin + extent.end - note.end(); });
        } else {
            stretchSelection(draft, 2, 3);
            model.change(selected, [&](Note& note) {
                note.position = extent.begin + (note.position - extent.begin).scaled(2, 3);
                note.length = note.length.scaled(2, 3);
            });
        }
    }

    void editKeepingTheMusic(Draft& draft)
    {
        const Project clip = clipOf(draft.project, draft.chart(), draft.selection);
        oneOf({[&] { sendToLane(draft, lane(draft)); }, [&] { sendToLane(draft, Lane::background()); },
               [&] { sendEarliestToLane(draft, lane(draft)); }, [&] { mirrorSelection(draft); },
               [&] { shuffleSelection(draft, below(100)); },
               [&] { shiftSelectionLanes(draft, below(9) - 4); },
               [&] { nudgeSelection(draft, {.columns = below(3) - 1}); },
               [&] { makeHolds(draft, Position(1200)); }, [&] { makeTaps(draft); },
               [&] { resizeSelection(draft, HoldEnd::Tail, step()); },
               [&] { setSelectionKind(draft, below(2) == 0 ? NoteKind::Mine : NoteKind::Invisible); },
               [&] { paste(draft, clip, {}); }, [&] { paste(draft, clip, step(), Pasting::Pattern); },
               [&] { setLayout(draft, builtInLayouts()[below(6)]); },
               [&] {
                   setMeasureLength(draft, {below(4), factor()}, MeasureChange::KeepTime);
               }});
    }

    void editFreely(Draft& draft)
    {
        const Project clip = clipOf(draft.project, draft.chart(), draft.selection);
        const Position from = position();
        const auto charts = static_cast<int>(draft.project.charts.size());
        oneOf(
            {[&] { paste(draft, clip, step(), Pasting::Move); },
             [&] {
                 duplicateSelection(draft, {step(), 1});
             },
             [&] { resnapSelection(draft, Grid{8}); }, [&] { resizeSelection(draft, HoldEnd::Head, step()); },
             [&] { setSelectionKind(draft, NoteKind::Normal); }, [&] { setSelectionSound(draft, sound()); },
             [&] { reassignSound(draft, sound(), sound(), Scope::Chart); },
             [&] { replaceSound(draft, 1 + below(4), SoundFile{std::string(1, "abcd"[below(4)])}); },
             [&] {
                 setEvent(draft, {from, static_cast<EventKind>(below(3)), 60.0 + below(100)});
             },
             [&] {
                 setMeasureLength(draft, {below(4), factor()}, static_cast<MeasureChange>(below(4)));
             },
             [&] { insertMeasures(draft, below(4), 1); }, [&] { removeMeasures(draft, below(4), 1); },
             [&] {
                 insertTime(draft, {from, from + Position(600)});
             },
             [&] {
                 removeTime(draft, {from, from + Position(1800)});
             },
             [&] { charts < 4 ? addChart(draft, builtInLayouts()[below(6)], "New") : removeChart(draft, 3); },
             [&] { charts < 4 ? duplicateChart(draft, "Copy") : moveChart(draft, below(4), below(4)); },
             [&] { below(4) == 0 ? unlinkChart(draft, below(charts)) : linkChart(draft, below(charts)); }});
    }

private:
    void oneOf(const std::vector<std::function<void()>>& edits)
    {
        edits[below(static_cast<int>(edits.size()))]();
    }
    Position position() { return Position(below(64) * 600).scaled(below(8) == 0 ? 6 : 7, 7); }
    Position step() { return Position(600 * (below(9) - 4)); }
    SoundId sound() { return below(6); }
    double factor() { return std::array{1.0, 0.75, 1.25, 6.0 / 7}.at(below(4)); }
    Lane lane(const Draft& draft) { return Lane::key(below(draft.chart().layout->laneCount())); }

    void place(Draft& draft, PlainModel& model)
    {
        Note note{.position = position(), .lane = lane(draft), .sound = sound()};
        if (model.isTaken(note))
            return;
        if (below(3) == 0) {
            note.length = Position(600 + 600 * below(3));
            note.tailSound = sound();
        }
        draft.selection = {};
        const std::optional<Note> source = backgroundNoteToTake(draft.chart(), note.position, note.sound);
        placeNote(draft, note);
        if (source) {
            model.remove({*source});
            note.sound = source->sound;
        }
        model.land({note});
    }

    std::mt19937 m_random;
};

bool linkedChartsAgree(const Project& project)
{
    const auto first = std::ranges::find(project.charts, true, &Chart::linked);
    return std::ranges::all_of(project.charts, [&](const Chart& chart) {
        return !chart.linked ||
               (haveSameTiming(*first, chart) && soundDifferences(project, *first, project, chart).empty());
    });
}

std::vector<Notes> plainNotesOf(const Project& project)
{
    std::vector<Notes> charts;
    charts.reserve(project.charts.size());
    for (const Chart& chart : project.charts)
        charts.push_back(chart.notes.toVector());
    return charts;
}

std::size_t linkedCount(const Project& project)
{
    return std::ranges::count(project.charts, true, &Chart::linked);
}

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsMatchTheModelAndUndoToTheFirstBytes_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 10; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void randomEditsMatchTheModelAndUndoToTheFirstBytes()
    {
        QFETCH(int, seed);
        RandomEditor editor(seed);
        Document document(readBms(firstBytes, {.fileName = "random.bms"}).project);
        std::vector<std::vector<Notes>> history{plainNotesOf(document.project())};
        document.apply("Duplicate", [](Draft& draft) { duplicateChart(draft, "Copy"); });
        history.push_back(plainNotesOf(document.project()));

        while (history.size() <= 400) {
            document.showChart(editor.below(static_cast<int>(document.project().charts.size())));
            document.select(editor.someOf(document.state().chart()));
            const Draft before = document.state();
            PlainModel model(notesOf(before));
            const int sort = editor.below(4);
            const bool changed = document.apply("Edit", [&](Draft& draft) {
                sort < 2 ? editor.editWithModel(draft, model)
                         : (sort == 2 ? editor.editKeepingTheMusic(draft) : editor.editFreely(draft));
            });
            const Draft& after = document.state();
            if (sort < 2)
                QCOMPARE(PlainModel(notesOf(after)).notes(), model.notes());
            QVERIFY(sort != 2 || soundTheSame(before, after));
            QVERIFY(sort == 3 || linkedCount(before.project) == linkedCount(after.project));
            QVERIFY(linkedChartsAgree(after.project));
            QCOMPARE(after.chart().notes.changesTo(after.selection.notes).added, Notes());
            if (changed)
                history.push_back(plainNotesOf(after.project));
        }

        const Project last = document.project();
        for (history.pop_back(); !history.empty(); history.pop_back()) {
            document.undo();
            QVERIFY(plainNotesOf(document.project()) == history.back());
        }
        QVERIFY(!document.canUndo());
        QCOMPARE(writeBms(document.project(), {.fileName = "random.bms"}).bytes, firstBytes);
        while (document.canRedo())
            document.redo();
        QCOMPARE(document.project(), last);
    }
};

CW_TEST_SUITE(RandomEditsTest)

} // namespace cw::test

#include "random_edits_test.moc"
