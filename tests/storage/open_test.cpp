#include "core/storage/gather.h"
#include "core/storage/open_project.h"
#include "core/storage/save_project.h"
#include "core/storage/song_files.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/storage/scratch/songs.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <array>

namespace cw {

using namespace test;
namespace fs = std::filesystem;

class OpenTest : public QObject {
    Q_OBJECT

private slots:
    void theExtensionPicksTheFormatInAnyCase()
    {
        const Scratch disk;
        QCOMPARE(openProject(disk.write("A.BmE", easyBms)).project.charts[0].notes.size(), 2U);
        const auto refusal = [](const fs::path& file) {
            return refusalOf([&] { std::ignore = openProject(file); });
        };
        QCOMPARE(refusal(disk.write("a.CHARTPACK", "CHARTPAK")), "encrypted-pack");
        QCOMPARE(refusal(disk.write("a.txt", easyBms)), "unknown-format");
        QCOMPARE(refusal(disk.write("a.chartproj", easyBms)), "not-a-project");
        QCOMPARE(refusal(disk / "absent.bms"), "unreadable-file");
        QCOMPARE(refusal((disk / "empty/x").parent_path()), "no-charts");
    }

    void aFolderBecomesOneProject()
    {
        const Scratch disk;
        const std::array texts{remixBms, easyBms, hardBms};
        for (std::size_t index = 0; index < texts.size(); ++index)
            disk.write(std::to_string(index) + ".bms", texts[index]);
        disk.write("3.bmson", "{ cut short");
        disk.write("._0.bms", "what macOS leaves");
        const auto [project, diagnostics] = openProject(disk.path());

        QCOMPARE(project.charts.size(), 3U);
        QCOMPARE(diagnostics.at(0).file, toUtf8(disk / "3.bmson"));
        QCOMPARE(std::ranges::count_if(*project.sounds, &Sound::isDefined), 2);
        QVERIFY(*project.song == (Header{{Field::Title, "Song"}}));
        QCOMPARE(project.field(project.charts[0], Field::Title), "Song (remix)");
        QVERIFY(!project.charts[0].linked && project.charts[1].linked && project.charts[2].linked);
        for (std::size_t index = 0; index < texts.size(); ++index)
            QCOMPARE(planSave(project, disk / "out.bms", {.chart = index}).bytes, texts[index]);
    }

    void twoIdsOfOneFileStayTwoSounds()
    {
        const Scratch disk;
        disk.write("a.bms", "#WAV05 kick.wav\n#WAV06 other.wav\n#00101:05");
        const std::string twoIds = "#WAV01 kick.wav\n#WAV05 kick.wav\n#WAV06 snare.wav\n#00101:01050607\n";
        disk.write("b.bms", twoIds);
        const Project project = openProject(disk.path()).project;
        const std::vector<Note> notes = project.charts[1].notes.toVector();
        QCOMPARE(notes[1].sound, project.charts[0].notes.front().sound);
        QVERIFY(notes[0].sound != notes[1].sound);
        QCOMPARE(project.sound(notes[0].sound).displayName(), "kick.wav");
        QCOMPARE(project.sound(notes[2].sound).displayName(), "snare.wav");
        QVERIFY(!project.sound(notes[3].sound).isDefined());
        QCOMPARE(planSave(project, disk / "out.bms", {.chart = 1}).bytes, twoIds);
    }

    void chartsFromOtherFoldersKeepTheirOwnSounds()
    {
        const Scratch disk;
        disk.write("a/kick.wav", "same");
        disk.write("b/kick.wav", "same");
        disk.write("a/snare.wav", "one");
        disk.write("b/snare.wav", "two");
        Project project = openProject(disk.write("a/easy.bms", easyBms)).project;
        importCharts(project, openProject(disk.write("b/hard.bms", hardBms)).project);
        const std::vector<NamedFile> expected{{"../b/snare.wav"}, {"kick.wav"}, {"snare.wav"}};
        QVERIFY(namedFiles(project) == expected);
        QVERIFY(!project.charts[1].linked);
    }

    void anImportTakesTheSongsFieldsButNotItsMusic()
    {
        Project project = projectOf({.header = Header{{Field::Artist, "Us"}, {Field::Music, "song.ogg"}}});
        importCharts(project, projectOf({.header = Header{{Field::Title, "New"}}}));
        QCOMPARE(project.field(project.charts[1], Field::Artist), "Us");
        QCOMPARE(project.field(project.charts[1], Field::Title), "New");
        QCOMPARE(project.field(project.charts[1], Field::Music), "");
    }

    void severalSongsAreNotMixed()
    {
        const Scratch disk;
        disk.write("pack/one/easy.bms", easyBms);
        QCOMPARE(openProject(disk.path()).project.folder, disk / "pack/one");
        disk.write("pack/two/easy.bms", easyBms);
        QCOMPARE(refusalOf([&] { std::ignore = openProject(disk.path()); }), "several-songs");
    }

    void aProjectFindsItsSoundsWhereverItGoes()
    {
        const Scratch disk;
        disk.write("all/song/kick.wav", "k");
        disk.write("all/song/SNARE.ogg", "s");
        const Project song = openProject(disk.write("all/song/easy.bms", easyBms)).project;
        commitSave(planSave(song, disk / "all/song/in.chartproj"));
        commitSave(planSave(song, disk / "all/projects/out.chartproj"));
        fs::remove(disk / "all/song/easy.bms");
        fs::rename(disk / "all", disk / "moved");
        fs::copy(disk / "moved/song", disk / "copy");
        fs::copy(disk / "moved/projects/out.chartproj", disk / "copy/out.chartproj");
        for (const auto& [file, folder] : {std::pair("moved/song/in.chartproj", "moved/song"),
                                           {"moved/projects/out.chartproj", "moved/song"},
                                           {"copy/out.chartproj", "copy"}}) {
            const Project project = openProject(disk / file).project;
            QCOMPARE(project.folder, disk / folder);
            QVERIFY(project.sounds == song.sounds && missingSounds(project).empty());
        }
    }

    void aStrangersProjectCannotClaimAnotherFolder()
    {
        const Scratch disk;
        disk.write("home/private/photo.png", "mine");
        disk.write("home/private/memo.wav", "mine");
        Project trap = projectOf({.header = Header{{Field::Cover, "private/photo.png"}}},
                                 {{}, {SoundFile{"private/memo.wav"}}});
        trap.folder = disk / "home";
        commitSave(planSave(trap, disk / "home/downloads/song/trap.chartproj"));

        const Project project = openProject(disk / "home/downloads/song/trap.chartproj").project;
        SongFolder folder(project.folder);
        QCOMPARE(namedFiles(project).size(), 2U);
        for (const NamedFile& file : namedFiles(project))
            QVERIFY(!folder.contains(file.findIn(folder).value()));
    }
};

CW_TEST_SUITE(OpenTest)

} // namespace cw

#include "open_test.moc"
