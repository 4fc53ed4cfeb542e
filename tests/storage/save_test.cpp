#include "core/audio/decode.h"
#include "core/audio/encode.h"
#include "core/storage/open_project.h"
#include "core/storage/save_project.h"
#include "core/storage/song_files.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/storage/scratch/songs.h"
#include "tests/support/suite.h"

#include <unistd.h>

#include <numeric>

namespace cw {

using namespace test;
namespace fs = std::filesystem;

namespace {

/// Two seconds, in which no two samples are alike.
Samples writeStem(const Scratch& disk, std::string_view name, std::int16_t first = 0)
{
    Samples stem{.rate = 8000, .values = std::vector<std::int16_t>(16000)};
    std::iota(stem.values.begin(), stem.values.end(), first);
    disk.write(name, encodeSound(Clip(stem), SoundFormat::Wav));
    return stem;
}

/// One slice on each beat of a measure at 120 BPM.
Project slicedSong(const fs::path& folder, const std::string& stem = "stem.wav")
{
    SoundTable sounds(1);
    std::vector<Note> notes;
    for (int beat = 0; beat < 4; ++beat) {
        sounds.push_back({SoundSlice{stem, beat * 0.5, (beat + 1) * 0.5}});
        notes.push_back(
            {.position = Position(beat * countsPerBeat), .sound = static_cast<SoundId>(beat + 1)});
    }
    Project project = projectOf({.timing = Timing(120, {}, {}), .notes = NoteList(notes)}, sounds);
    project.folder = folder;
    return project;
}

std::vector<std::int16_t> joinedSounds(const fs::path& file)
{
    const Project project = openProject(file).project;
    std::vector<std::int16_t> joined;
    for (const Note& note : project.charts[0].notes) {
        const Samples part = decodeSoundFile(project.folder / *project.sound(note.sound).fileName());
        joined.insert(joined.end(), part.values.begin(), part.values.end());
    }
    return joined;
}

} // namespace

class SaveTest : public QObject {
    Q_OBJECT

private slots:
    void otherChartsAreALossUnlessOneWasPicked()
    {
        const Scratch disk;
        disk.write("easy.bms", easyBms);
        disk.write("hard.bms", hardBms);
        const Project project = openProject(disk.path()).project;
        QCOMPARE(codesOf(planSave(project, disk / "out.bms").losses), QStringList{"other-charts"});
        QVERIFY(planSave(project, disk / "out.bms", {.chart = 1, .chartWasPicked = true}).losses.empty());
        QVERIFY(planSave(project, disk / "out.chartproj").losses.empty());
        QCOMPARE(disk.listing(), QStringList({"easy.bms", "hard.bms"}));
    }

    void whatOnlyItsOwnFormatKeepsIsALossElsewhere()
    {
        const Scratch disk;
        const std::string text = bmsWith("#RANDOM 2\n#IF 2\n#00111:01\n#ENDIF\n#OURS 1");
        const Project project = openProject(disk.write("a.bms", text)).project;
        const QStringList losses = codesOf(planSave(project, disk / "a.bmson").losses);
        QVERIFY(losses.contains("hidden-branches") && losses.contains("unknown-headers"));
        QVERIFY(planSave(project, disk / "b.bms").losses.empty());

        std::string bmson = planSave(project, disk / "a.bmson").bytes;
        bmson.insert(bmson.find('{') + 1, "\"ours\": 1,");
        const Project extended = openProject(disk.write("a.bmson", bmson)).project;
        QVERIFY(codesOf(planSave(extended, disk / "b.bms").losses).contains("unknown-fields"));
        QVERIFY(planSave(extended, disk / "b.bmson").losses.empty());
    }

    void bookmarksAreALossOutsideAProject()
    {
        const Scratch disk;
        const Project project = projectOf({.bookmarks = std::vector<Bookmark>{{Position(), "Intro"}}});
        for (const char* name : {"a.bms", "a.bmson", "a.osu"})
            QCOMPARE(codesOf(planSave(project, disk / name).losses).filter("bookmark").size(), 1);
    }

    void slicesBecomeFilesThatJoinIntoTheStem()
    {
        const Scratch disk;
        const Samples stem = writeStem(disk, "stem.wav");
        const SavePlan plan = planSave(slicedSong(disk.path()), disk / "out/a.bms");
        QVERIFY(plan.losses.empty());
        QCOMPARE(plan.extraFiles.size(), 4U);
        QCOMPARE(plan.filesLeftBehind, 0U);
        commitSave(plan);
        QVERIFY(joinedSounds(plan.target) == stem.values);
        QVERIFY(planSave(slicedSong(disk.path()), plan.target).extraFiles.empty());
    }

    void anotherSongsSlicesAreNotOverwritten()
    {
        const Scratch disk;
        const Samples first = writeStem(disk, "one/stem.wav");
        const Samples second = writeStem(disk, "two/stem.wav", 99);
        commitSave(planSave(slicedSong(disk / "one"), disk / "out/one.bms"));
        commitSave(planSave(slicedSong(disk / "two"), disk / "out/two.bms"));
        QVERIFY(joinedSounds(disk / "out/one.bms") == first.values);
        QVERIFY(joinedSounds(disk / "out/two.bms") == second.values);
    }

    void aStemOutsideTheFolderIsCutOnlyIfTheUserNamedIt()
    {
        const Scratch disk;
        writeStem(disk, "stem.wav");
        const Project project = slicedSong((disk / "song/x").parent_path(), "../stem.wav");
        const SavePlan refused = planSave(project, disk / "song/a.bms", {.trustedFile = disk / "other.wav"});
        QCOMPARE(codesOf(refused.losses), QStringList{"sound-outside-folder"});
        QVERIFY(refused.extraFiles.empty());
        QCOMPARE(planSave(project, disk / "song/a.bms", {.trustedFile = disk / "stem.wav"}).extraFiles.size(),
                 4U);
    }

    void copiesTakeNothingFromOutsideAndReplaceNothing()
    {
        const Scratch disk;
        const std::string text = bmsWith("#WAV03 ../secret.wav\n#WAV04 link.wav\n#BMP01 art\\Cover.bmp");
        for (const char* name : {"song/kick.ogg", "song/snare.wav", "song/art/cover.png", "secret.wav"})
            disk.write(name, name);
        fs::create_symlink(disk / "secret.wav", disk / "song/link.wav");
        disk.write("a/b/SNARE.flac", "unrelated");
        const Project project = openProject(disk.write("song/a.bms", text)).project;
        QCOMPARE(planSave(project, disk / "a/b/a.bms").filesLeftBehind, 5U);

        const SavePlan plan = planSave(project, disk / "a/b/a.bms", {.copySounds = true});
        QCOMPARE(codesOf(plan.losses), QStringList({"files-outside", "names-taken"}));
        commitSave(plan);
        QCOMPARE(disk.listing("a/b"),
                 QStringList({"SNARE.flac", "a.bms", "art", "art/cover.png", "kick.ogg"}));
        QCOMPARE(readFile(plan.target), text);
        QCOMPARE(readFile(disk / "a/b/kick.ogg"), "song/kick.ogg");
    }

    void aFullDiskLeavesEverythingAsItWas()
    {
        const Scratch disk;
        const fs::path target = disk.write("a.bms", "old");
        const auto sound = [&](const char* name, std::size_t size) {
            return ExtraFile{disk.path() / name, [size] { return std::string(size, 's'); }};
        };
        // A short write stays in Qt's buffer, and a long one goes straight to the system.
        for (const SavePlan& plan :
             {SavePlan{target, std::string(200, 'n')}, SavePlan{target, std::string(1 << 20, 'n')},
              SavePlan{target, "new", {sound("1.wav", 10), sound("sub/2.wav", 10), sound("3.wav", 200)}}}) {
            const QString code = refusalOf([&] {
                const FullDisk full(100);
                commitSave(plan);
            });
            QCOMPARE(code, "unwritable-file");
            QCOMPARE(readFile(target), "old");
            QCOMPARE(disk.listing(), QStringList{"a.bms"});
        }
    }

    void aDiskThatFillsInMidWriteGivesTheReason()
    {
        const Scratch disk;
        QString message;
        try {
            const FullDisk full(100);
            writeFile(disk / "a.bms", std::string(1 << 20, 'n'));
        } catch (const Error& error) {
            message = error.what();
        }
        QVERIFY2(message.contains(qt_error_string(EFBIG)), qPrintable(message));
    }

    void aFileThatAppearsAfterPlanningIsNotOverwritten()
    {
        const Scratch disk;
        writeStem(disk, "stem.wav");
        const SavePlan plan = planSave(slicedSong(disk.path()), disk / "a.bms");
        writeFile(plan.extraFiles.back().path, "mine");
        QCOMPARE(refusalOf([&] { commitSave(plan); }), "file-in-the-way");
        QCOMPARE(readFile(plan.extraFiles.back().path), "mine");
        QCOMPARE(disk.listing().size(), 2);
    }

    void aReadOnlyTargetStaysWhole()
    {
        const Scratch disk;
        const fs::path target = disk.write("a.bms", "old");
        fs::permissions(disk.path(), fs::perms::all);
        fs::permissions(target, fs::perms::owner_read | fs::perms::others_read);
        // Root may write anything.
        constexpr uid_t nobody = 65534;
        const bool isRoot = getuid() == 0;
        QVERIFY(!isRoot || setresuid(nobody, nobody, 0) == 0);
        const QString code = refusalOf([&] { commitSave({target, "new"}); });
        QVERIFY(!isRoot || setresuid(0, 0, 0) == 0);
        QCOMPARE(code, "unwritable-file");
        QCOMPARE(readFile(target), "old");
    }
};

CW_TEST_SUITE(SaveTest)

} // namespace cw

#include "save_test.moc"
