#include "core/audio/encode.h"
#include "core/audio/render.h"
#include "core/formats/midi/midi.h"
#include "core/io/files.h"
#include "tests/demo/song/demo_song.h"
#include "tests/sound_design/studio.h"
#include "ui/midi/piano_keyboard.h"
#include "ui/midi/pitch_roll.h"

#include <QSignalSpy>
#include <QSpinBox>

namespace cw {

using test::Studio;

class MidiPanelsTest : public QObject {
    Q_OBJECT

    /// Three notes of a lead, of which the first and last share a sound, and one of a bass.
    static Project tune()
    {
        Project project = test::smallProject(
            "beat-7k", {{.position = Position(2400), .sound = 1},
                        {.position = Position(2400), .lane = Lane::background(1), .sound = 3},
                        {.position = Position(4800), .sound = 2},
                        {.position = Position(7200), .sound = 1}});
        project.sounds = SoundTable{{},
                                    {MidiVoice{.pitch = 60}, "Lead"},
                                    {MidiVoice{.pitch = 64}, "Lead"},
                                    {MidiVoice{.channel = 2, .pitch = 36}, "Bass"}};
        return project;
    }

    static MidiVoice voiceOf(Studio& studio, std::size_t note)
    {
        return *studio.session().project().sound(studio.notes().at(note).sound).voice();
    }

    static void clickKey(Studio& studio, int pitch)
    {
        QCoreApplication::processEvents();
        auto& keyboard = studio.child<PianoKeyboard>();
        QVERIFY(keyboard.isVisible());
        QTest::mouseClick(&keyboard, Qt::LeftButton, {}, keyboard.keyRect(pitch).center());
    }

private slots:
    void theKeyboardChangesTheSelectedNoteAndPlaysIt()
    {
        Studio studio(tune());
        studio.showNoteProperties();
        studio.press("F2");
        studio.click(Lane::background(), Position(2400));
        QSignalSpy heard(&studio.workbench(), &Workbench::auditionRequested);
        clickKey(studio, 63);
        QCOMPARE(voiceOf(studio, 0).pitch, 63);
        QCOMPARE(voiceOf(studio, 3).pitch, 60);
        QCOMPARE(heard.size(), 1);

        auto& velocity = studio.child<QSpinBox>("voiceVelocity");
        velocity.selectAll();
        QTest::keyClicks(&velocity, "42");
        QTest::keyClick(&velocity, Qt::Key_Return);
        QCOMPARE(voiceOf(studio, 0).velocity, 42);
        studio.session().undo();
        QCOMPARE(velocity.value(), 100);
        studio.session().undo();
        QVERIFY(!studio.session().isModified());
    }

    void aNewVoiceBecomesTheCurrentSoundAndAnyNoteCanTakeOne()
    {
        Studio studio(test::smallProject("4k", {{.lane = Lane::key(1), .sound = 1}}));
        studio.showNoteProperties();
        QTest::mouseClick(&studio.child("voiceAdd"), Qt::LeftButton);
        clickKey(studio, 67);
        studio.click(Lane::key(2), Position(2400));
        QCOMPARE(voiceOf(studio, 1).pitch, 67);

        studio.press("F2");
        studio.click(Lane::key(1), Position());
        QTest::mouseClick(&studio.child("voiceAdd"), Qt::LeftButton);
        QCOMPARE(voiceOf(studio, 0).pitch, 67);
    }

    void notesPickedByPitchGoToLanes()
    {
        Studio studio(tune());
        studio.workbench().showPanel("pitch");
        QCoreApplication::processEvents();
        auto& roll = studio.child<PitchRoll>();
        const std::vector<Note> notes = studio.notes();
        QTest::mouseClick(&roll, Qt::LeftButton, {}, roll.noteRect(notes[2]).center());
        studio.press("3");
        QCOMPARE(studio.notes()[2].lane, Lane::key(3));

        QTest::mouseClick(&roll, Qt::LeftButton, {}, {5, roll.noteRect(notes[0]).center().y()});
        QTest::mouseClick(&studio.child("sendToS"), Qt::LeftButton);
        QCOMPARE(studio.notes()[0].lane, Lane::key(0));
        QCOMPARE(studio.notes()[3].lane, Lane::key(0));

        const QPoint corner(roll.noteRect(notes[2]).right() + 4, roll.height() - 1);
        QTest::mousePress(&roll, Qt::LeftButton, {}, {roll.noteRect(notes[0]).left() - 4, 1});
        QTest::mouseMove(&roll, corner);
        QTest::mouseRelease(&roll, Qt::LeftButton, {}, corner);
        QCOMPARE(studio.session().selection().notes.toVector(),
                 (std::vector{studio.notes()[0], studio.notes()[2]}));

        QTest::keyClick(&studio.child("pitchTrack"), Qt::Key_Down);
        QTest::mouseClick(&roll, Qt::LeftButton, {}, roll.noteRect(notes[1]).center());
        QCOMPARE(studio.session().selection().notes.toVector(), std::vector{notes[1]});
    }

    void tracksOfAFileJoinTheOpenSong()
    {
        Studio studio(demo::demoSong());
        const std::size_t before = studio.notes().size();
        writeFile(toPath(studio.path("tune.mid")), writeMidi(tune(), {}).bytes);
        studio.pickFiles({studio.path("tune.mid")});
        studio.trigger("midi.addTracks");
        for (const Chart& chart : studio.session().project().charts)
            QCOMPARE(chart.notes.size(), before + 4);
        QCOMPARE(studio.chart().timing.initialBpm(), 140.0);
    }

    void voicesGoToADawAndComeBackAsSlices()
    {
        Studio studio(tune());
        studio.pickFiles({studio.path("sheet")});
        studio.trigger("midi.exportSheet");
        const Project sheet = readMidi(readFile(toPath(studio.path("sheet.mid"))), {}).project;
        QCOMPARE(sheet.charts[0].notes.size(), 3U);
        Progress progress;
        renderToFile(sheet, std::make_shared<SoundBank>(SoundOptions()), {},
                     toPath(studio.path("render.wav")), progress);

        const auto mix = [&] {
            return renderSamples(studio.session().project(), studio.player().bank(), {.endSeconds = 3},
                                 progress)
                .values;
        };
        const std::vector<std::int16_t> before = mix();
        studio.pickFiles({studio.path("sheet.mid"), studio.path("render.wav")});
        studio.trigger("midi.useRender");
        for (const Note& note : studio.notes())
            QCOMPARE(*studio.session().project().sound(note.sound).fileName(), "render.wav");
        QVERIFY(std::ranges::max(before) > 1000);
        QVERIFY(std::ranges::equal(before, mix(),
                                   [](int left, int right) { return std::abs(left - right) < 32; }));
    }
};

CW_TEST_SUITE(MidiPanelsTest)

} // namespace cw

#include "midi_panels_test.moc"
