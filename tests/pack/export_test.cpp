#include "core/audio/decode.h"
#include "tests/pack_fixture/pack_fixture.h"

#include <QDir>
#include <QFile>

#include <algorithm>
#include <array>

namespace cw::pack {

using test::PackSong;
using test::refusalOf;

class ExportTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> assetNames(const Reader& reader)
    {
        std::vector<std::string> names;
        for (const Asset& asset : reader.catalogue().assets)
            names.push_back(asset.name);
        return names;
    }

    static Samples decoded(const PackSong& song, const std::string& bytes)
    {
        writeFile(song.path("decoded.wav"), bytes);
        return decodeSoundFile(song.path("decoded.wav"), ownSampleRate);
    }

private slots:
    void aPackHoldsTheWholeSong_data()
    {
        QTest::addColumn<bool>("isFresh");
        QTest::newRow("exported now") << true;
        QTest::newRow("the sample of version 1") << false;
    }

    void aPackHoldsTheWholeSong()
    {
        QFETCH(bool, isFresh);
        PackSong song;
        if (isFresh)
            song.exportNow();
        else
            song.packFile = toQString(test::sourcePath("tests/pack/samples/version-1.chartpack"));
        const Reader reader = song.open();
        const Catalogue& catalogue = reader.catalogue();

        const std::vector<std::string> names{"tail.wav",           "Kick.ogg",  "stem.wav@0.wav",
                                             "stem.wav@0.001.wav", "music.ogg", "cover.png"};
        QCOMPARE(assetNames(reader), names);
        QCOMPARE(reader.asset(0), "bytes of ends/tail.wav");
        QCOMPARE(reader.asset(1), "bytes of Kick.ogg");
        QVERIFY(std::ranges::equal(decoded(song, reader.asset(2)).values, std::array{1, 2, 3, 4}));
        QVERIFY(std::ranges::equal(decoded(song, reader.asset(3)).values, std::array{5, 6}));
        QCOMPARE(reader.asset(4), "bytes of music.ogg");
        QCOMPARE(reader.asset(5), "bytes of cover.png");
        QCOMPARE(catalogue.assets[5].size, 18);

        const std::vector<Field> fields{{"title", "曲 <b>&"}, {"artist", "Tests"}, {"music", "music.ogg", 4}};
        QCOMPARE(catalogue.fields, fields);
        QCOMPARE(catalogue.lengthSeconds, 3.5);
        const std::vector<Sound> sounds{{SoundKind::File, "ends\\tail.wav", 0},
                                        {SoundKind::File, "gone.wav", none},
                                        {SoundKind::File, "kick.wav", 1},
                                        {SoundKind::Slice, "stem.wav", 2, 0, 0.0005},
                                        {SoundKind::Slice, "stem.wav", 3, 0.0005},
                                        {.kind = SoundKind::Midi, .midi = {2, 24, 61, 90, 0.125}}};
        QCOMPARE(catalogue.sounds, sounds);
        compareCharts(reader);
    }

    void chartsAndAssetsCanBeLeftOut()
    {
        PackSong song;
        song.content.charts = {1};
        song.exportNow();
        QCOMPARE(song.open().catalogue().charts.size(), 1);
        QCOMPARE(assetNames(song.open()), (std::vector<std::string>{"Kick.ogg", "music.ogg"}));
        song.content = {.includeAssets = false};
        song.exportNow();
        QVERIFY(song.open().catalogue().assets.empty());
        QCOMPARE(song.open().catalogue().sounds.at(3),
                 (Sound{SoundKind::Slice, "stem.wav", none, 0, 0.0005}));
        QCOMPARE(song.open().chart(0).notes.size(), 6);
    }

    void missingFilesAreWarnedOfInBrief()
    {
        PackSong song;
        QCOMPARE(song.plan().warnings.back().code, "voices-not-rendered");
        song.content.renderMidi = true;
        QCOMPARE(song.plan().warnings.size(), 1);
        std::vector<cw::Note> notes(50);
        for (int index = 0; cw::Note & note : notes)
            note.sound = song.project.addSound({SoundFile{std::to_string(index++) + ".wav"}});
        song.project.charts[1].notes = NoteList(notes);
        QCOMPARE(song.plan().warnings.size(), 11);
        QCOMPARE(song.plan().warnings.back().message, "In all, 51 sounds were not found.");
    }

    void enormousFieldsAreNotCopiedIntoEveryChart()
    {
        PackSong song;
        song.project.song = cw::Header{{cw::Field::Comment, std::string(1 << 20, 'x')}};
        song.project.charts.resize(256, song.project.charts[1]);
        QCOMPARE(song.plan().errors.at(0).code, "pack-too-large");
    }

    void aKeyIndexThatAPackCannotHoldBlocksTheExport()
    {
        PackSong song;
        cw::Layout layout = *song.project.charts[0].layout;
        layout.lanes[0].gameKey = 127;
        song.project.charts[0].layout = layout;
        QVERIFY(song.plan().errors.empty());
        layout.lanes[0].gameKey = 128;
        song.project.charts[0].layout = layout;
        QCOMPARE(song.plan().errors.at(0).code, "game-key-range");
    }

    void voicesCanBeRendered()
    {
        PackSong song;
        song.content.renderMidi = true;
        song.exportNow();
        const Reader reader = song.open();
        const Samples voice = decoded(song, reader.asset(reader.catalogue().sounds.back().asset));
        QVERIFY(std::ranges::max(voice.values) > 300);
    }

    void largeAssetsComeBackAndNothingShows()
    {
        const PackSong song;
        const std::string large = "a telltale start" + randomBytes(3 * pieceBytes - 16);
        writeFile(song.path("song/Kick.ogg"), large);
        writeFile(song.path("song/cover.png"), "");
        const Exported exported = song.exportNow();
        QVERIFY(song.open().asset(1) == large);
        QCOMPARE(song.open().asset(5), "");
        const std::string bytes = readFile(song.path("song.chartpack"));
        QCOMPARE(exported.bytes, bytes.size());
        for (const char* plain : {"telltale", "Kick.ogg", "Tests", "PRIVATE"})
            QVERIFY(bytes.find(plain) == std::string::npos);
    }

    void everyExportHasFreshKeysForEachRecipient()
    {
        PackSong song;
        song.options.keys.recipients = {song.game.publicKey, song.stranger.publicKey, song.game.publicKey};
        const auto exportedHeader = [&] {
            song.exportNow();
            return SealedPack(Source::ofFile(toPath(song.packFile))).header();
        };
        const Header first = exportedHeader();
        const Header second = exportedHeader();
        QCOMPARE(first.recipients.size(), 2);
        QVERIFY(first.id != second.id);
        QVERIFY(first.contentKey(song.game.key)->view() == first.contentKey(song.stranger.key)->view());
        QVERIFY(first.contentKey(song.game.key)->view() != second.contentKey(song.game.key)->view());
    }

    void foreignFilesNeedConsent_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("above") << "../secret.wav";
        QTest::newRow("above, as on Windows") << "ends\\..\\..\\secret.wav";
        QTest::newRow("absolute") << "%1";
        QTest::newRow("linked") << "link.wav";
        QTest::newRow("no sound") << "diary.txt";
    }

    void foreignFilesNeedConsent()
    {
        QFETCH(QString, name);
        PackSong song;
        writeFile(song.path("secret.wav"), "secret");
        writeFile(song.path("song/diary.txt"), "secret");
        std::filesystem::create_symlink(song.path("secret.wav"), song.path("song/link.wav"));
        song.nameFirstSound(name.replace("%1", song.file("secret.wav")).toStdString());
        QCOMPARE(refusalOf([&] { song.exportNow(); }), "foreign-files");
        QVERIFY(!QFile::exists(song.packFile));
        song.options.allowForeignFiles = true;
        song.exportNow();
        const Reader reader = song.open();
        QCOMPARE(reader.asset(reader.catalogue().sounds[reader.chart(1).notes[0].sound].asset), "secret");
    }

    void aFailedExportLeavesTheOldPack()
    {
        PackSong song;
        writeFile(song.path("song.chartpack"), "old");
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportPack(song.plan(), toPath(song.packFile), song.options, cancelled));

        writeFile(song.path("song/stem.wav"), "no sound");
        QCOMPARE(refusalOf([&] { song.exportNow(); }), "unreadable-sound");

        song.options.allowForeignFiles = true;
        song.nameFirstSound(song.author.privateFile.toStdString());
        QCOMPARE(refusalOf([&] { song.exportNow(); }), "private-key-in-song");

        song.spoilSecondChart();
        QCOMPARE(refusalOf([&] { song.exportNow(); }), "blocked-export");
        song.content.charts = {1};
        QCOMPARE(song.plan().errors.at(0).chart, 1);

        QCOMPARE(readFile(song.path("song.chartpack")), "old");
        QCOMPARE(QDir(song.file(".")).entryList(QDir::Files | QDir::Hidden), QStringList{"song.chartpack"});
    }

    void whatIsReadBackIsComparedWithTheSong()
    {
        // This file differs at every reading.
        const std::filesystem::path changing = "/proc/sys/kernel/random/uuid";
        if (!std::filesystem::exists(changing))
            QSKIP("this needs Linux");
        const PackSong song;
        Plan plan = song.plan();
        plan.origins[0].file = changing;
        Progress progress;
        QCOMPARE(refusalOf([&] { exportPack(plan, toPath(song.packFile), song.options, progress); }),
                 "pack-differs");
        QVERIFY(!QFile::exists(song.packFile));
    }

private:
    static void compareCharts(const Reader& reader)
    {
        const ChartInfo& info = reader.catalogue().charts.at(0);
        QCOMPARE(std::tuple(info.name, info.layout, info.bpm, info.musicOffset, info.playableNotes),
                 std::tuple("Hard", "8k", 120, 0.25, 3U));
        QCOMPARE(info.fields.at(4), (Field{"level", "12"}));
        QCOMPARE(info.fields.at(5), (Field{"cover", "cover.bmp", 5}));
        QCOMPARE(info.lanes.at(1), (Lane{"TL", LaneRole::Trigger, 4}));
        QCOMPARE(info.images, (std::vector<Image>{{"cover.png", 5}}));

        const Chart chart = reader.chart(0);
        const double septuplet = chart.notes.at(1).at.seconds;
        QCOMPARE(septuplet, 4.0 / 7);
        const std::vector<Note> notes{
            {{2400, 0, 1, 0.5}, 0.5, 0, NoteKind::Tap, 4, 1, 2},
            {{2742, 6, 7, septuplet}, septuplet, 0, NoteKind::Tap, 6, 5, 5, none, 60},
            {{7200, 0, 1, 1.5}, 3, 9600, NoteKind::Long, 5, 8, 3, 0, 100, HoldStyle::Charge},
            {{9600, 0, 1, 2}, 2, 0, NoteKind::Background, none, none, 4},
            {{19200, 0, 1, 3.25}, 3.25, 0, NoteKind::Mine, 0, 0, none, none, 100, {}, 1250},
            {{21600, 0, 1, 3.5}, 3.5, 0, NoteKind::Invisible, 9, 9, 1}};
        QCOMPARE(chart.notes, notes);
        const std::vector<Moment> barLines{{}, {9600, 0, 1, 2}, {19200, 0, 1, 3.25}, {26400, 0, 1, 4}};
        QCOMPARE(chart.barLines, barLines);
        const std::vector<Event> events{{{}, EventKind::Tempo, 120},
                                        {{}, EventKind::BaseImage, 0, 0},
                                        {{4800, 0, 1, 1}, EventKind::Scroll, 0.5},
                                        {{9600, 0, 1, 2}, EventKind::Tempo, 240},
                                        {{14400, 0, 1, 2.5}, EventKind::Stop, 0.25}};
        QCOMPARE(chart.events, events);

        QCOMPARE(reader.catalogue().charts.at(1).fields.at(0), (Field{"title", "Another title"}));
        QCOMPARE(reader.chart(1).notes, (std::vector<Note>{{{2400, 0, 1, 1}, 1, 0, NoteKind::Tap, 7, 7, 2}}));
    }
};

CW_TEST_SUITE(ExportTest)

} // namespace cw::pack

#include "export_test.moc"
