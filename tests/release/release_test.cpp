#include "core/audio/decode.h"
#include "core/release/portable_names.h"
#include "core/release/release.h"
#include "core/storage/open_project.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

namespace cw {

using namespace test;

namespace {

/// The share of a render's energy that Vorbis may change. A missing or misplaced sound changes far more.
constexpr double codecNoise = 0.01;

ReleasePlan planOf(const Project& project, const ReleaseOptions& options = {})
{
    Progress progress;
    return planRelease(project, options, progress);
}

Project unpacked(ReleasePlan plan, const Scratch& out, bool allowForeignFiles = false)
{
    Progress progress;
    writeRelease(std::move(plan), out / "out.zip", allowForeignFiles, progress);
    return openProject(out / "out.zip").project;
}

QString namesIn(const ReleasePlan& plan)
{
    QStringList names;
    for (const ReleaseFile& file : plan.files)
        names << QString::fromStdString(file.name);
    names.sort();
    return names.join(' ');
}

/// A song of one BMS file, in which every sound is a short tone.
Project bmsSong(const SongOnDisk& song, const std::string& text, std::initializer_list<const char*> sounds)
{
    for (const char* name : sounds)
        song.write(name, toneSound(440, 0.2));
    writeFile(song.path("song.bms"), "#BPM 120\n" + text);
    return openProject(song.path("song.bms")).project;
}

} // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    void aMadeSongRendersTheSame()
    {
        SongOnDisk song;
        song.write("music.wav", toneSound(220, 5));
        song.write("stem.flac", toneSound(330, 2));
        song.project.song = Header{{Field::Title, "Café"}, {Field::Music, "music.wav"}};
        song.chart().musicOffset = 0.25;
        song.place(song.add("a.wav", toneSound(500, 0.4), "Drums"), 0, Lane::key(1));
        song.place(song.add("a.flac", toneSound(700, 0.4)), 1, Lane::key(2));
        song.place(song.add("キック.wav", toneSound(900, 0.4, 22'050)), 2, Lane::key(7));
        song.place(song.project.addSound({SoundSlice{"stem.flac", 0.5, 1}}), 3);
        song.add("unused.wav", toneSound(100, 0.1));
        song.project.addChart(song.chart());

        for (const ReleaseFormat format : {ReleaseFormat::Bms, ReleaseFormat::Bmson}) {
            const ReleasePlan plan = planOf(song.project, {.format = format});
            QCOMPARE(codesOf(plan.losses), QStringList());
            // Two charts, the preview, the music, three sounds and one slice for both charts.
            QCOMPARE(plan.files.size(), 8);
            QVERIFY2(namesIn(plan).contains("a.ogg a_2.ogg"), qPrintable(namesIn(plan)));
            const Scratch out;
            const Project released = unpacked(plan, out);
            QCOMPARE(released.charts.size(), 2);
            QCOMPARE(released.field(released.charts[0], Field::Title), "Café");
            // bmson makes room before measure 0 for music that starts early, which shifts its render.
            if (format == ReleaseFormat::Bms)
                QVERIFY(mismatch(rendered(released, {.chart = 1}), rendered(song.project)) < codecNoise);
        }
    }

    void theDemoSongRendersTheSame()
    {
        Project demo = openProject(sourcePath("resources/demo/demo.chartproj")).project;
        const Scratch out;
        const ReleasePlan plan = planOf(demo, {.cutsPreview = false});
        const Project released = unpacked(plan, out);
        QCOMPARE(released.charts.size(), demo.charts.size());
        const double difference = mismatch(rendered(released), rendered(demo));
        QVERIFY2(difference < 2 * codecNoise, qPrintable(QString::number(difference)));
    }

    void bmsonRendersTheSame()
    {
        SongOnDisk song;
        song.write("stem.wav", toneSound(330, 1));
        song.write("music.wav", toneSound(220, 3));
        song.project.song = Header{{Field::Music, "music.wav"}};
        song.chart().musicOffset = -0.5;
        song.place(song.project.addSound({SoundSlice{"stem.wav", 0, 0.5}}), 1, Lane::key(1));
        song.place(song.project.addSound({SoundSlice{"stem.wav", 0.5}}), 2, Lane::key(2));
        const Scratch out;
        const ReleasePlan plan = planOf(song.project, {.format = ReleaseFormat::Bmson});
        QCOMPARE(namesIn(plan), "chart.bmson music.ogg preview.ogg stem.ogg");
        QVERIFY(mismatch(rendered(unpacked(plan, out)), rendered(song.project)) < codecNoise);
    }

    void thePreviewIsTheBusiestPartWithFades()
    {
        SongOnDisk song;
        const SoundId quiet = song.add("quiet.wav", steadySound(0, 100));
        song.place(song.add("long.wav", toneSound(440, 60)), 0);
        song.place(song.add("late.wav", toneSound(1000, 30)), 64);
        for (int beat = 64; beat < 80; ++beat)
            song.place(quiet, beat, Lane::key(1));
        const Scratch out;
        const Project released = unpacked(planOf(song.project), out);
        QCOMPARE(released.field(released.charts[0], Field::Preview), "preview.ogg");
        const Clip clip(decodeSoundFile(released.folder / "preview.ogg"));
        QCOMPARE(clip.seconds(), 20.0);
        const auto peak = [&](double from) { return peakOf(clip.between(from, from + 0.02).toMono()); };
        QVERIFY(peak(0) < peak(10) / 10);
        QVERIFY(peak(19.98) < peak(10) / 10);
        const Clip whole(rendered(song.project));
        QVERIFY(std::abs(peak(10) / peakOf(whole.between(42, 42.02).toMono()) - 1) < 0.1);
        QCOMPARE(refusalOf([&] { planOf(song.project, {.previewSeconds = 500}); }), "preview-outside-song");
    }

    void hiddenBranchesKeepTheirFiles()
    {
        const SongOnDisk song;
        for (const char* image : {"shown.png", "spare.png", "cover.png"})
            writeFile(song.path(image), image);
        const Project project = bmsSong(
            song,
            "#STAGEFILE cover.bmp\n#WAV01 one.wav\n#WAV02 two.wav\n#WAV03 spare.wav\n#BMP01 shown.png\n"
            "#BMP02 spare.png\n#RANDOM 2\n#IF 1\n#00111:01\n#ENDIF\n#IF 2\n#WAV04 th ree.wav\n"
            "#00111:0204\n#00104:01\n#ENDIF\n",
            {"one.wav", "two.wav", "th ree.wav", "spare.wav"});
        const ReleasePlan plan = planOf(project, {.cutsPreview = false});
        QCOMPARE(namesIn(plan), "cover.png one.ogg shown.png song.bms th_ree.ogg two.ogg");
        const Scratch out;
        const OpenOptions second{.branchChoices = {2}};
        const Project released = openProject(unpacked(plan, out).folder, second).project;
        QVERIFY(mismatch(rendered(released), rendered(openProject(song.path("song.bms"), second).project)) <
                codecNoise);
        QCOMPARE(codesOf(planOf(project, {.format = ReleaseFormat::Bmson}).losses).value(0),
                 "hidden-branches");
    }

    void vorbisIsCopiedAndTheSongsPreviewStays()
    {
        const SongOnDisk song;
        const Project project = bmsSong(song, "#PREVIEW own.ogg\n#WAV01 a.wav\n#WAV02 A.OGG\n#00111:0102\n",
                                        {"a.ogg", "own.ogg"});
        const ReleasePlan plan = planOf(project);
        QCOMPARE(namesIn(plan), "a.ogg own.ogg song.bms");
        const Scratch out;
        QVERIFY(readFile(unpacked(plan, out).folder / "a.ogg") == readFile(song.path("a.ogg")));
    }

    void foreignFilesNeedConsent()
    {
        const SongOnDisk song;
        const SongOnDisk elsewhere;
        elsewhere.write("private.wav", toneSound(440, 0.2));
        const Project project = bmsSong(song,
                                        "#WAV01 a.wav\n#00111:01\n#RANDOM 2\n#IF 2\n#WAV02 " +
                                            toUtf8(elsewhere.path("private.wav")) + "\n#00112:02\n#ENDIF\n",
                                        {"a.wav"});
        const ReleasePlan plan = planOf(project);
        QCOMPARE(codesOf(plan.foreignFiles), QStringList{"outside-song-folder"});
        const Scratch out;
        QCOMPARE(refusalOf([&] { unpacked(plan, out); }), "foreign-files");
        QCOMPARE(out.listing(), QStringList());
        const Project released = unpacked(plan, out, true);
        QVERIFY(exists(released.folder / "private.ogg"));
        QVERIFY(readFile(released.folder / "song.bms").find("#WAV02 private.ogg\n") != std::string::npos);
    }

    void foreignStemsAndOtherKindsOfFileNeedConsent()
    {
        SongOnDisk song;
        const SongOnDisk elsewhere;
        elsewhere.write("stem.wav", toneSound(440, 1));
        std::filesystem::create_symlink(elsewhere.path("stem.wav"), song.path("link.wav"));
        writeFile(song.path("diary.txt"), "private");
        song.project.song = Header{{Field::Banner, "diary.txt"}};
        song.place(song.project.addSound({SoundSlice{"link.wav", 0.25, 0.5}}), 0);
        QStringList codes = codesOf(planOf(song.project).foreignFiles);
        codes.sort();
        QCOMPARE(codes, QStringList({"not-media", "outside-song-folder"}));
    }

    void missingAndDamagedSoundsAreListed()
    {
        const SongOnDisk song;
        writeFile(song.path("bad.wav"), "not a sound");
        const ReleasePlan plan = planOf(bmsSong(song, "#WAV01 gone.wav\n#WAV02 bad.wav\n#00111:0102\n", {}));
        QCOMPARE(codesOf(plan.warnings), QStringList{"missing-files"});
        QCOMPARE(codesOf(plan.losses), QStringList{"unreadable-sound"});
        QCOMPARE(namesIn(plan), "song.bms");
    }

    void aCancelledOrFailedReleaseLeavesTheOldFile()
    {
        SongOnDisk song;
        song.place(song.add("a.wav", noiseSound(200'000)), 0);
        const Scratch out;
        const auto target = out.write("out.zip", "old");
        Progress progress;
        {
            const FullDisk full(20'000);
            QVERIFY(
                !refusalOf([&] { writeRelease(planOf(song.project), target, false, progress); }).isEmpty());
        }
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeRelease(planOf(song.project), target, false, progress));
        QCOMPARE(readFile(target), "old");
        QCOMPARE(out.listing(), QStringList{"out.zip"});
    }

    void namesArePortableAndApart()
    {
        PortableNames names;
        QCOMPARE(names.take("sound", stemOfName("..\\x/Kick é.wav"), "ogg"), "Kick_e.ogg");
        QCOMPARE(names.take("sound", "kick_E", "ogg"), "kick_E_2.ogg");
        QCOMPARE(names.take("image", "kick_e", ".OGG"), "kick_e_3.ogg");
        QCOMPARE(names.take("image", "NUL", "/../png"), "NUL_.png");
        QCOMPARE(names.take("image", "nul", ".bmp"), "nul__2.bmp");
        QCOMPARE(names.take("sound", "..", "ogg"), "sound.ogg");
    }

    void theCommandStopsAtErrorsAndLosses()
    {
        const SongOnDisk song;
        const QString chart = toQString(song.path("song.bms"));
        const QString zip = toQString(song.path("out.zip"));
        bmsSong(song, "#WAV01 a.wav\n#00151:01\n", {"a.wav"});
        QCOMPARE(runCli({"release", chart, zip, "--allow-loss"}).status, 1);
        bmsSong(song, "#WAV01 a.wav\n#ODD 1\n#00111:01\n", {});
        QCOMPARE(runCli({"release", chart, zip, "--format", "bmson"}).status, 1);
        QCOMPARE(runCli({"release", chart, chart}).status, 2);
        QVERIFY(!QFile::exists(zip));
        QCOMPARE(runCli({"release", chart, zip, "--format", "bmson", "--allow-loss"}).status, 0);
        QCOMPARE(openProject(toPath(zip)).project.charts[0].origin->fileName, "song.bmson");
        QCOMPARE(runCli({"release", zip, zip}).status, 2);
    }
};

CW_TEST_SUITE(ReleaseTest)

} // namespace cw

#include "release_test.moc"
