#include "core/audio/decode.h"
#include "core/audio/known_peaks.h"
#include "core/audio/scheduler.h"
#include "core/io/files.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/support/suite.h"

namespace cw {

using namespace test;

class RenderTest : public QObject {
    Q_OBJECT

    static std::vector<int> valuesOnBeats(const Samples& mix)
    {
        std::vector<int> values;
        for (Frames frame = 0; frame < mix.frames(); frame += framesPerBeat)
            values.push_back(valueAt(mix, frame));
        return values;
    }

private slots:
    void notesFallOnTheirFramesAcrossTempoChangesAndStops()
    {
        SongOnDisk song;
        const SoundId click = song.add("a.wav", steadySound(1'000, 10));
        song.chart().timing = song.chart().timing.withEvents(
            {{Position(2'400), EventKind::Tempo, 60}, {Position(4'800), EventKind::Stop, 48}});
        for (const double beat : {0, 1, 2, 3})
            song.place(click, beat);
        song.place({.position = Position::ratio(2'400, 7), .sound = click});
        const Samples mix = rendered(song.project);
        QCOMPARE(onsetsOf(mix), (std::vector<Frames>{0, 3'150, 22'050, 66'150, 154'350}));
        QCOMPARE(mix.frames(), 154'360);
    }

    void anIdCutsItselfOffAndTwoIdsOverlap()
    {
        SongOnDisk song;
        const SoundId first = song.add("a.wav", steadySound(1'000, 3 * framesPerBeat));
        song.place(first, 0);
        song.place(first, 1, Lane::key(0));
        song.place(first, 1, Lane::key(1));
        song.place(song.project.addSound(song.project.sound(first)), 2);
        QCOMPARE(valuesOnBeats(rendered(song.project)), (std::vector{1'000, 1'000, 2'000, 2'000, 1'000}));
    }

    void voicesOverlapThemselves()
    {
        SongOnDisk song;
        const SoundId voice = song.project.addSound({MidiVoice{.durationSeconds = 2}});
        song.place(voice, 0);
        const Samples alone = rendered(song.project);
        song.place(voice, 1);
        const Samples both = rendered(song.project);
        QVERIFY(valueAt(alone, framesPerBeat + 1'000) != 0);
        QCOMPARE(valueAt(both, framesPerBeat + 1'000),
                 valueAt(alone, framesPerBeat + 1'000) + valueAt(alone, 1'000));
    }

    void volumesAndTailsAreHeardButNotMinesOrInvisibleNotes()
    {
        SongOnDisk song;
        const SoundId head = song.add("a.wav", steadySound(1'000, 10));
        const SoundId tail = song.add("b.wav", steadySound(500, 10));
        song.place({.length = Position(7'200),
                    .lane = Lane::key(0),
                    .sound = head,
                    .tailSound = tail,
                    .volume = 30});
        song.place(
            {.position = Position(2'400), .lane = Lane::key(1), .sound = head, .kind = NoteKind::Mine});
        song.place(
            {.position = Position(4'800), .lane = Lane::key(1), .sound = head, .kind = NoteKind::Invisible});
        QCOMPARE(valuesOnBeats(rendered(song.project)), (std::vector{300, 0, 0, 150}));
    }

    void theMusicFollowsItsOffset()
    {
        SongOnDisk song;
        const Samples music = noiseSound(3 * framesPerBeat);
        song.write("music.flac", music);
        song.project.song = Header{{Field::Music, "music.flac"}};
        song.chart().musicOffset = 0.5;
        QCOMPARE(valuesOnBeats(rendered(song.project)),
                 (std::vector{valueAt(music, framesPerBeat), valueAt(music, 2 * framesPerBeat)}));
        song.chart().musicOffset = -5;
        QCOMPARE(onsetsOf(rendered(song.project), 100), std::vector<Frames>{10 * framesPerBeat});
        QCOMPARE(rendered(song.project).frames(), 13 * framesPerBeat);
    }

    void slicesJoinBackIntoTheirStem()
    {
        for (const double bpm : {120.0, 133.33, 173.0, 96.0}) {
            SongOnDisk song;
            song.chart().timing = Timing(bpm, {}, {});
            const Samples stem = noiseSound(150'000, 2);
            song.write("stem.wav", stem);
            const auto at = [](int slice) { return Position(600) + Position::ratio(2'400 * slice, 7); };
            const auto into = [&](int slice) {
                return song.chart().timing.seconds(at(slice)) - song.chart().timing.seconds(at(0));
            };
            for (int slice = 0; slice < 30; ++slice) {
                const SoundSlice part{"stem.wav", into(slice),
                                      slice == 29 ? SoundSlice::toTheEnd : into(slice + 1)};
                song.place({.position = at(slice), .sound = song.project.addSound({part})});
            }
            QVERIFY(std::ranges::equal(Clip(rendered(song.project)).values().last(300'000), stem.values));
        }
    }

    void soloTwoOfThreeSoundsAndTheFileHoldsThoseTwo()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", steadySound(1, 10)), 0);
        song.place(song.add("b.wav", steadySound(20, 10)), 0);
        song.place(song.add("c.wav", steadySound(300, 10)), 0);
        Progress progress;
        renderToFile(song.project, song.bank(), {.balance = {.sounds = {.soloed = {1, 3}}}},
                     song.path("out.wav"), progress);
        QCOMPARE(decodeSoundFile(song.path("out.wav")).values, std::vector<std::int16_t>(20, 301));
    }

    void theBalanceGoesByLaneGroupAndSide()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", steadySound(2, 10), "drums"), 0, Lane::key(0));
        song.place(song.add("b.wav", steadySound(20, 10), "bass"), 0, Lane::key(1));
        song.place(song.add("c.wav", steadySound(200, 10), "drums"), 0);
        song.write("music.wav", steadySound(2'000, 10));
        song.project.song = Header{{Field::Music, "music.wav"}};
        const auto heard = [&](const Balance& balance) {
            return valueAt(rendered(song.project, {.balance = balance}), 0);
        };
        QCOMPARE(heard({}), 2'222);
        QCOMPARE(heard({.keyVolume = 0.5}), 2'211);
        QCOMPARE(heard({.backgroundVolume = 0.5}), 1'122);
        QCOMPARE(heard({.musicMuted = true}), 222);
        QCOMPARE(heard({.lanes = {.muted = {Lane::key(1)}}}), 2'202);
        QCOMPARE(heard({.groups = {.soloed = {"drums"}}}), 202);
        QCOMPARE(heard({.lanes = {.muted = {Lane::key(0)}}, .groups = {.soloed = {"drums"}}}), 200);
    }

    void aRangeIsThatPartOfTheWholeWithItsTails()
    {
        SongOnDisk song;
        song.place(song.add("long.wav", noiseSound(400'000)), 0);
        const SoundId hit = song.add("a.wav", noiseSound(9'000, 2));
        for (int step = 0; step < 600; ++step)
            song.place(hit, step / 40.0);
        const Clip whole(rendered(song.project));
        const Samples part = rendered(song.project, {.beginSeconds = 6.1, .endSeconds = 8.3});
        QVERIFY(std::ranges::equal(part.values, whole.between(6.1, 8.3).values()));
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = rendered(song.project, {.beginSeconds = 60}));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 std::ignore = rendered(song.project, {.beginSeconds = 2, .endSeconds = 1}));
    }

    void aLoudSongIsTurnedDownAsAWhole()
    {
        SongOnDisk song;
        song.place(song.add("quiet.wav", steadySound(3'000, 10)), 0);
        const SoundId loud = song.add("loud.wav", steadySound(-32'768, 10));
        for (int layer = 0; layer < 3; ++layer)
            song.place(song.project.addSound(song.project.sound(loud)), 9);
        const Samples mix = rendered(song.project);
        QCOMPARE(valueAt(mix, 0), 1'000);
        QCOMPARE(valueAt(mix, 9 * framesPerBeat), -32'766);
        Progress progress;
        KnownPeaks known;
        const RenderReport report = measureMix(song.project, song.bank(), {}, known, progress);
        QCOMPARE(report.peak, 3.0F);
        QCOMPARE(report.peakSeconds, 4.5);
    }

    void measuringAgainMixesOnlyWhatChanged()
    {
        SongOnDisk song;
        const SoundId quiet = song.add("quiet.wav", steadySound(8'192, 10));
        const SoundId other = song.add("other.wav", steadySound(4'096, 10));
        constexpr std::size_t notes = 40;
        for (std::size_t note = 0; note < notes; ++note)
            song.place(quiet, 4.0 * static_cast<double>(note));
        KnownPeaks known;
        const auto measured = [&] {
            Progress progress;
            const RenderReport report = measureMix(song.project, song.bank(), {}, known, progress);
            return std::tuple(report.peak, report.peakSeconds, known.size());
        };
        QVERIFY(measured() == std::tuple(0.25F, 0.0, notes));
        QVERIFY(measured() == std::tuple(0.25F, 0.0, notes));
        song.place(other, 80);
        QVERIFY(measured() == std::tuple(0.375F, 40.0, notes + 1));
        // The same name and length, with other samples.
        std::ignore = song.add("other.wav", steadySound(16'384, 10));
        QVERIFY(measured() == std::tuple(0.75F, 40.0, notes + 2));
    }

    void aFailedRenderLeavesTheOldFile()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", steadySound(1, 10)), 1);
        writeFile(song.path("out.wav"), "old");
        const auto render = [&](Progress& progress) {
            renderToFile(song.project, song.bank(), {}, song.path("out.wav"), progress);
        };
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, render(cancelled));
        Progress progress;
        song.chart().timing = Timing(1e-300, {}, {});
        QVERIFY_THROWS_EXCEPTION(Error, render(progress));
        QCOMPARE(readFile(song.path("out.wav")), "old");
    }

    void slowPlaybackKeepsKeySoundsAndStretchesTheMusic()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", steadySound(100, 1'000)), 1);
        song.write("music.wav", {.values = {0, 1'000, 2'000, 3'000}});
        song.project.song = Header{{Field::Music, "music.wav"}};
        Scheduler scheduler(song.project, song.chart(), song.bank(), {}, 0.5);
        const Schedule cues = scheduler.stretch({0, 100'000}, Scheduler::Loading::Wait).cues;
        QCOMPARE(cues.size(), 2);
        QCOMPARE(cues[1].begin, 2 * framesPerBeat);
        QCOMPARE(cues[1].end, 2 * framesPerBeat + 1'000);
        std::array<float, 20> stereo{};
        mixSchedule(cues, 0, stereo);
        QCOMPARE(stereo[2 * 3] * fullScale, 1'500.0F);
        QCOMPARE(stereo[2 * 8], 0.0F);
    }
};

CW_TEST_SUITE(RenderTest)

} // namespace cw

#include "render_test.moc"
