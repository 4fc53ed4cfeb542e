#include "core/edit/document.h"
#include "core/edit/sound_difference.h"
#include "core/edit/sound_editing.h"
#include "core/formats/midi/midi.h"
#include "core/slicing/daw_round_trip.h"
#include "core/voices/voice_editing.h"
#include "tests/demo/song/demo_song.h"
#include "tests/slicing/signals.h"
#include "tests/support/suite.h"

namespace cw {

class VoicesTest : public QObject {
    Q_OBJECT

    static Project throughMidi(const Project& project)
    {
        return readMidi(writeMidi(project, {}).bytes, {}).project;
    }

    /// What a DAW would make of the sheet: a tone for each note, which lasts as long as the note.
    static Samples renderOf(const Project& sheet)
    {
        Samples render{.rate = 2000};
        for (const Note& note : sheet.charts[0].notes)
            test::addTone(render, sheet.charts[0].timing.seconds(note.position),
                          sheet.sound(note.sound).voice()->durationSeconds + 0.3, 333);
        return render;
    }

    static bool areAllLinked(const Project& project)
    {
        return std::ranges::all_of(project.charts, [&](const Chart& chart) {
            return chart.linked && canLink(project, project.charts[0], project, chart);
        });
    }

private slots:
    void theRoundTripSwapsEveryVoiceAndKeepsEveryLane()
    {
        const Project before = demo::demoSong();
        const Project sheet = throughMidi(noteSheet(before, std::array{before.charts[0].notes}));
        QCOMPARE(sheet.charts[0].notes.size(), before.sounds->size() - 1);
        Document document(before);
        document.apply("", [&](Draft& draft) {
            swapVoicesForRender(draft, sheet, "render.wav", Clip(renderOf(sheet)));
        });

        const Project& after = document.project();
        QVERIFY(areAllLinked(after));
        for (std::size_t chart = 0; chart < after.charts.size(); ++chart) {
            QCOMPARE(after.charts[chart].notes.size(), before.charts[chart].notes.size());
            std::map<SoundId, double> ringsUntil;
            auto old = before.charts[chart].notes.begin();
            for (Note note : after.charts[chart].notes) {
                const auto slice = std::get<SoundSlice>(after.sound(note.sound).source);
                const double seconds = after.charts[chart].timing.seconds(note.position);
                QVERIFY(std::exchange(ringsUntil[note.sound],
                                      seconds + slice.endSeconds - slice.beginSeconds) <= seconds + 1e-9);
                const Note played = *sheet.charts[0]
                                         .notes.startingAt(Position(std::llround(slice.beginSeconds * 4800)))
                                         .begin();
                QCOMPARE(sheet.sound(played.sound).displayName(), before.sound(old->sound).displayName());
                QVERIFY(std::abs(slice.endSeconds - slice.beginSeconds - 0.3 -
                                 before.sound(old->sound).voice()->durationSeconds) < 0.002);
                note.sound = old->sound;
                QCOMPARE(note, *old++);
            }
        }
    }

    void aRenderThatDoesNotFitIsRefused()
    {
        Draft draft{demo::demoSong()};
        const Project sheet = throughMidi(noteSheet(draft.project, std::array{draft.chart().notes}));
        for (const int rate : {1500, 2500}) {
            Samples otherTempo = renderOf(sheet);
            otherTempo.rate = rate;
            QVERIFY_THROWS_EXCEPTION(Error,
                                     swapVoicesForRender(draft, sheet, "render.wav", Clip(otherTempo)));
        }
        Samples silence = renderOf(sheet);
        QVERIFY_THROWS_EXCEPTION(
            Error, swapVoicesForRender(draft, throughMidi(draft.project), "render.wav", Clip(silence)));
        std::ranges::fill(silence.values, 1);
        QVERIFY_THROWS_EXCEPTION(Error, swapVoicesForRender(draft, sheet, "render.wav", Clip(silence)));
    }

    void changingOneNotesVoiceLeavesTheOthersAndNoUnusedSound()
    {
        Document document(demo::demoSong());
        const Note first = document.state().chart().notes.front();
        const Sound old = document.project().sound(first.sound);
        document.select({.notes = NoteList({first})});
        for (const int pitch : {100, 101, 102})
            document.apply("", [&](Draft& draft) {
                changeSelectedVoices(
                    draft, [&](MidiVoice& voice) { voice.pitch = static_cast<std::uint8_t>(pitch); });
            });
        const Note changed = document.state().selection.notes.front();
        QVERIFY(document.state().chart().notes.contains(changed));
        QCOMPARE(document.project().sound(changed.sound).voice()->pitch, 102);
        QVERIFY(document.project().sound(first.sound) == old);
        QVERIFY(unusedSounds(document.project()).empty());
        QVERIFY(areAllLinked(document.project()));
    }

    void addedTracksKeepTheirBeatsUnderTheSongsTempo()
    {
        const Project midi = projectOf(
            {.timing = Timing(120, {}, {}), .notes = NoteList({{.position = Position(2400), .sound = 1}})},
            {{}, {MidiVoice{.durationSeconds = 0.5}, "Lead"}});
        Draft draft{
            projectOf({.timing = Timing(60, {}, {}), .notes = NoteList({{.lane = Lane::background(2)}})})};
        addMidiTracks(draft, midi);
        const Note added = draft.chart().notes.back();
        QCOMPARE(added, (Note{.position = Position(2400), .lane = Lane::background(3), .sound = 1}));
        QCOMPARE(draft.project.sound(1).voice()->durationSeconds, 1.0);

        Draft empty{projectOf({})};
        addMidiTracks(empty, midi);
        QCOMPARE(empty.chart().timing.initialBpm(), 120.0);
    }
};

CW_TEST_SUITE(VoicesTest)

} // namespace cw

#include "voices_test.moc"
