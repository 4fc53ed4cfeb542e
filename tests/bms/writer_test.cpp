#include "tests/bms/bms_support.h"

namespace cw {

using namespace test;

class BmsWriterTest : public QObject {
    Q_OBJECT

    static void moveNote(Project& project, std::size_t index, std::string_view lane, double beat)
    {
        const Note note = nthNote(project, index);
        Note moved = noteAt(project, lane, beat, note.sound);
        moved.length = note.length;
        moved.branch = note.branch;
        changeNotes(project, {note}, {moved});
    }

private slots:
    void writesANewChart()
    {
        Project project = newProject("6k", 3);
        project.song = Header{{Field::Title, "Song"}, {Field::Subartist, "a\nb"}};
        project.charts[0].timing = Timing(150, Measures({{1, 0.75, "3/4"}}),
                                          {{beats(2), EventKind::Tempo, 200},
                                           {beats(3), EventKind::Tempo, 187.5},
                                           {beats(4), EventKind::Stop, 48}});
        changeNotes(project, {},
                    {noteAt(project, "4", 1, 1), noteAt(project, "6", 2, 2, 3), noteAt(project, "B1", 0, 1),
                     noteAt(project, "1", 0, noSound)});
        QCOMPARE(
            savedLines(project),
            "#PLAYER 1|#BPM 150|#LNTYPE 1|#TITLE Song|#SUBARTIST a|#SUBARTIST b|#6K|#WAV01 1.wav|#WAV02 "
            "2.wav|"
            "#WAV03 3.wav|#BPM01 187.5|#STOP01 48||#00001:00|#00001:01|#00003:00C8|#00008:00000001|#00011:04|"
            "#00015:00010000|#00059:0002|#00102:0.75|#00109:01|#00159:000200|");
    }

    void movingANoteChangesOnlyItsLines()
    {
        Project project =
            projectFrom("#bpm 120|; note|#00012:0a000000|#00011:0a000b00|#00111:0c00|#00199:zz");
        const Project opened = project;
        moveNote(project, 2, "3", 5);
        QCOMPARE(savedLines(project),
                 "#bpm 120|; note|#00012:0a000000|#00011:0A|#00111:0c00|#00113:000B0000|#00199:zz");
        project.charts[0].notes = NoteList(opened.charts[0].notes.toVector());
        QCOMPARE(savedLines(project), savedLines(opened));
    }

    void backgroundColumnsStay()
    {
        Project project = projectFrom("#00001:01|#00001:02|#00001:03|");
        moveNote(project, 0, "1", 0);
        QCOMPARE(savedLines(project), "#00001:00|#00001:02|#00001:03|#00011:01|");
        moveNote(project, 2, "2", 0);
        QCOMPARE(savedLines(project), "#00001:00|#00001:02|#00011:01|#00012:03|");
    }

    void headersChangeInPlace()
    {
        Project project = projectFrom("#title a|#GENRE g|#BPM 120.00|#WAV01 a.wav|#wav02 b.wav||#00011:01|");
        project.song = Header{{Field::Title, "b"}, {Field::Artist, "c\nd"}, {Field::Maker, ""}};
        project.sounds = SoundTable{{}, {SoundFile{"new.wav"}}, {}, {SoundFile{"spare.wav"}}};
        QCOMPARE(savedLines(project),
                 "#TITLE b|#BPM 120.00|#ARTIST c d|#WAV01 new.wav|#WAV03 spare.wav||#00011:01| !line-break");
    }

    void soundsKeepTheirIdsInAGatheredProject()
    {
        const std::string lines = "#WAV01 a.wav|#WAV02 b.wav|#00011:0102|";
        Project project = projectFrom(lines);
        project.sounds = SoundTable{{}, {SoundFile{"other.wav"}}, {SoundFile{"b.wav"}}, {SoundFile{"a.wav"}}};
        project.charts[0].soundByBmsId = std::vector<SoundId>{0, 3, 2};
        changeNotes(project, {nthNote(project, 0)}, {noteAt(project, "1", 0, 3)});
        project.addChart({.soundByBmsId = std::vector<SoundId>{0, 1}});
        QCOMPARE(savedLines(project).toStdString(), lines);
        changeNotes(project, {}, {noteAt(project, "2", 0, 1)});
        QCOMPARE(savedLines(project), "#WAV01 a.wav|#WAV02 b.wav|#WAV03 other.wav|#00011:0102|#00012:03|");
    }

    void holdsKeepTheFilesStyle()
    {
        Project project = projectFrom("#LNOBJ 02|#WAV02 b.wav|#00011:0102|#00052:0101|");
        changeNotes(project, {}, {noteAt(project, "3", 0, 1, 2), noteAt(project, "2", 4, 1, 2)});
        QCOMPARE(savedLines(project),
                 "#LNOBJ 02|#WAV02 b.wav|#00011:0102|#00013:0102|#00052:0101|#00112:0102|");
        // A tap inside would take the hold's end, and a tap with the id of ends would be one.
        changeNotes(project, {}, {noteAt(project, "1", 1, 2)});
        QCOMPARE(savedLines(project),
                 "#LNOBJ 02|#WAV02 b.wav|#WAV03 b.wav|#00011:00030000|#00013:0102|#00051:0101|"
                 "#00052:0101|#00112:0102|");
    }

    void runsBecomePairsOnceAHoldChanges()
    {
        Project project = projectFrom("#LNTYPE 2|#00051:0001|#00151:01|#00251:0100|");
        changeNotes(project, {}, {noteAt(project, "2", 0, 1)});
        QCOMPARE(savedLines(project), "#LNTYPE 2|#00012:01|#00051:0001|#00151:01|#00251:0100|");
        changeNotes(project, {}, {noteAt(project, "3", 0, 1, 2)});
        QCOMPARE(savedLines(project), "#LNTYPE 1|#00012:01|#00051:0001|#00053:0101|#00251:0001|");
    }

    void aLooseEndGoesOnlyWhenItIsInTheWay()
    {
        Project project = projectFrom("#00151:01|");
        changeNotes(project, {}, {noteAt(project, "1", 0, 1, 2)});
        QCOMPARE(savedLines(project), "#00051:0101|#00151:01|");
        changeNotes(project, {}, {noteAt(project, "1", 8, 1, 2)});
        QCOMPARE(savedLines(project), "#00051:0101|#00251:0101|");
    }

    void aTapMendsAHoldWithoutAnEnd()
    {
        Project project = projectFrom("#00151:01|");
        changeNotes(project, {}, {noteAt(project, "1", 4, 1)});
        QCOMPARE(savedLines(project), "#00111:01|");
    }

    void aSeptupletHasSevenSlotsAnywhere()
    {
        Project project = projectFrom("#00111:00000100000000|");
        Note pasted = nthNote(project, 0);
        pasted.position = pasted.position + Position(100 * countsPerMeasure);
        changeNotes(project, {}, {pasted});
        QCOMPARE(savedLines(project), "#00111:00000100000000|#10111:00000100000000|");
    }

    void unrelatedDivisionsTakeSeveralLines()
    {
        Project project = newProject("beat-5k", 1);
        for (const int division : {7, 11, 13, 17, 19, 23, 29, 31, 37}) {
            for (const Lane lane : {Lane::key(1), Lane::background()})
                changeNotes(project, {},
                            {{Position::ratio(countsPerMeasure, division), {}, lane, sharedBranch, 1}});
        }
        const WriteResult result = writeBms(project, {});
        QVERIFY(result.bytes.size() < 100'000 && result.losses.empty());
        QCOMPARE(contentOf(reopened(project)), contentOf(project));
    }

    void positionsTooFineAreRounded()
    {
        Project project = newProject("beat-5k", 1);
        changeNotes(project, {},
                    {{Position(4800) + Position::ratio(1, 1'000'003), {}, Lane::key(1), sharedBranch, 1}});
        QVERIFY(savedLines(project).endsWith("|#00011:0001| !rounded-positions"));
    }

    void manySoundsGoToBase62()
    {
        for (const int count : {1295, 1296, 3843}) {
            Project project = newProject("beat-5k", count);
            changeNotes(project, {}, {noteAt(project, "1", 0, count), noteAt(project, "B0", 0, 36)});
            QCOMPARE(savedLines(project).contains("#BASE 62"), count > 1295);
            QCOMPARE(contentOf(reopened(project)), contentOf(project));
            QCOMPARE(std::ranges::count_if(*reopened(project).sounds, &Sound::isDefined), count);
        }
        QVERIFY(savedLines(newProject("beat-5k", 3844)).endsWith(" !too-many-sounds"));
    }

    void anOldFileKeepsItsIdsInBase62()
    {
        Project project = projectFrom(
            "#lnobj zz|#wavab a.wav|#bmpcd b.png|#00011:abzz|#00004:cd|#RANDOM 2|#IF 2|#00012:ab|#ENDIF|");
        project.sounds.update([](SoundTable& sounds) { sounds.resize(2000, {SoundFile{"more.wav"}}); });
        const QString saved = savedLines(project);
        QVERIFY(saved.startsWith("#lnobj ZZ|#BASE 62|#wavAB a.wav|"));
        QVERIFY(saved.endsWith("|#bmpCD b.png|#00011:ABZZ|#00004:CD|#RANDOM 2|#IF 2|#00012:AB|#ENDIF|"));
        QCOMPARE(contentOf(reopened(project)), contentOf(project));
    }

    void imagesFromElsewhereGetIds()
    {
        Project project = newProject("beat-5k", 0);
        project.charts[0].images =
            std::map<ImageId, std::string>{{0, "zero.png"}, {1, "one.png"}, {70'000, "far.png"}};
        setEvents(project,
                  {{beats(0), EventKind::BaseImage, 0, 0}, {beats(1), EventKind::LayerImage, 0, 70'000}});
        QCOMPARE(contentOf(reopened(project)), contentOf(project));
    }

    void everyLayoutReopensAsItself_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("losses");
        for (const char* layout : {"4k", "6k", "8k", "beat-5k", "beat-7k", "beat-10k", "beat-14k"})
            QTest::newRow(layout) << "a.bms"
                                  << "";
        QTest::newRow("popn-9k") << "a.pms"
                                 << "";
        QTest::newRow("popn-5k") << "a.pms"
                                 << "layout:0";
        QTest::newRow("5k") << "a.bms"
                            << "layout:0";
        QTest::newRow("7k") << "a.bms"
                            << "layout:0";
    }

    void everyLayoutReopensAsItself()
    {
        QFETCH(QString, file);
        Project project = newProject(QTest::currentDataTag(), 1);
        changeNotes(project, {}, {noteAt(project, "2", 0, 1)});
        QTEST(codesOf(writeBms(project, {file.toStdString()}).losses), "losses");
        QCOMPARE(contentOf(reopened(project, file.toStdString())), contentOf(project));
    }

    void aRarerLaneMapLastsWhileItCanBeTold()
    {
        Project project = projectFrom("#6K|#00014:01|#00015:02|");
        changeNotes(project, {}, {noteAt(project, "6", 0, 1)});
        QCOMPARE(savedLines(project), "#6K|#00014:01|#00015:02|#00018:01|");
        changeNotes(project, {nthNote(project, 0)}, {});
        QCOMPARE(savedLines(project), "#6K|#00018:02|#00019:01|");
    }

    void listsWhatBmsCannotHold()
    {
        Project project = newProject("4k", 3);
        const SoundId slice = project.addSound({SoundSlice{"stem.wav", 1, 2}});
        Note quiet = noteAt(project, "1", 0, 1);
        quiet.volume = 30;
        Note charged = noteAt(project, "3", 0, 1, 2);
        charged.setHoldStyle(HoldStyle::Charge);
        changeNotes(project, {},
                    {quiet, noteAt(project, "1", 0, 2), noteAt(project, "SL", 0, 3, 1), charged,
                     noteAt(project, "3", 2, 1, 1), noteAt(project, "4", 4000, 1),
                     noteAt(project, "2", 4, slice)});
        project.song = Header{{Field::Music, "song.ogg"}};
        project.charts[0].bookmarks = std::vector<Bookmark>{{beats(0), "start"}};
        QCOMPARE(
            codesOf(writeBms(project, {}).losses).remove(":0"),
            "music bookmarks sound-not-a-file lane-without-channel note-volume hold-style too-many-measures "
            "layered-notes overlapping-holds");
        QCOMPARE(notesIn(reopened(project)), "1@0=1 3@0~1.9791666666666667=1 B0@0=3 B1@0=2 3@2~3=1 2@4=4");
    }

    void hiddenLinesFollowInsertedAndRemovedMeasures()
    {
        Project project =
            projectFrom("#00011:01|#00211:02|#00299:01|#RANDOM 2|#IF 2|#00112:01|#00312:01|#ENDIF|");
        project.charts[0].origin.update([](Origin& origin) { origin.measureShifts = {{1, 2}}; });
        moveNote(project, 1, "1", 16);
        QCOMPARE(savedLines(project),
                 "#00011:01|#00411:02|#00499:01|#RANDOM 2|#IF 2|#00312:01|#00512:01|#ENDIF|");
        project.charts[0].origin.update([](Origin& origin) { origin.measureShifts.push_back({3, -1}); });
        moveNote(project, 1, "1", 12);
        QCOMPARE(savedLines(project),
                 "#00011:01|#00311:02|#00399:01|#RANDOM 2|#IF 2|#00412:01|#ENDIF| !removed-measures");
    }
};

CW_TEST_SUITE(BmsWriterTest)

} // namespace cw

#include "writer_test.moc"
