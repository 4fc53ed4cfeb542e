#include "core/formats/bms/kept.h"
#include "tests/bms/bms_support.h"

namespace cw {

using namespace test;

class BmsReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsNotes_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("notes");
        const auto row = [](const char* name, const char* lines, const char* notes) {
            QTest::newRow(name) << lines << notes;
        };
        row("slots", "#00111:01000002|#00316:000Z", "1@4=1 1@7=2 S@14=35");
        row("later wins, 00 erases nothing", "#00011:0101|#00011:00000203", "1@0=1 1@2=2 1@3=3");
        row("background never merges", "#00001:01|#00001:00|#00001:01", "B0@0=1 B2@0=1");
        row("stray character", "#00011:01020", "1@0=1 1@2=2");
        row("bad pair keeps its slot", "#00011:01??0002", "1@0=1 1@3=2");
        row("typed with spaces", "#00011 : 01 00 02 00", "1@0=1 1@2=2");
        row("measure length", "#00002:0.75|#00011:0001|#00111:02", "1@1.5=1 1@3=2");
        row("decimal comma", "#00002:0,5|#00111:02", "1@2=2");
        row("mines and invisible notes", "#000D1:0AZZ|#00032:03", "1x@0=5 2i@0=3 1x@2=647.5");
        row("holds pair by position", "#00151:0200|#00051:0001", "1@2~4=1");
        row("LNOBJ", "#00011:0102ZZ00|#00001:ZZ|#LNOBJ zz", "1@0=1 B0@0=1295 1@1~2=2");
        row("LNOBJ beside 5x", "#LNOBJ ZZ|#00011:01ZZ|#00052:0202", "1@0~2=1 2@0~2=2");
        row("LNOBJ passes mines", "#LNOBJ ZZ|#000D1:00020000|#00011:01ZZ", "1@0~2=1 1x@1=1");
        row("tap inside a hold", "#00051:0101|#00011:02030000", "1@0~2=1 1@0=2 1@1=3");
        row("LNTYPE 2", "#LNTYPE 2|#00051:01000202|#00151:0200|#00351:03", "1@0~1=1 1@2~6=2 1@12~16=3");
        row("base 36 ignores case", "#00011:0a0A", "1@0=10 1@2=10");
        row("base 62", "#00011:0a10|#000D2:10|#BASE 62", "1@0=36 2x@0=18 1@2=62");
        row("BASEBPM is not BASE", "#BASEBPM 62|#00011:10", "1@0=36");
        row("extension line", "#EXT #00011:01", "1@0=1");
        row("comments", "*-- #00011:01|// #00012:01|  #00013:01", "3@0=1");
    }

    void readsNotes()
    {
        QFETCH(QString, lines);
        QFETCH(QString, notes);
        const Project project = projectFrom(lines.toStdString());
        QCOMPARE(notesIn(project), notes);
        QCOMPARE(savedLines(project), lines);
    }

    void findsLayouts_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("marker");
        QTest::addColumn<QString>("channels");
        QTest::addColumn<QString>("lanes");
        const auto row = [](const char* name, const char* file, const char* marker, const char* channels,
                            const char* lanes) {
            QTest::newRow(name) << file << marker << channels << lanes;
        };
        row("5K", "a.bme", "#PLAYER 3", "16 11 15", "beat-5k S 1 5");
        row("7K by a mine", "a.bms", "", "11 D9", "beat-7k 1 7");
        row("10K", "a.bms", "#PLAYER 1", "15 21 26", "beat-10k 5 6 S2");
        row("14K", "a.bms", "", "16 21 49", "beat-14k S 8 14");
        row("PMS", "a.PMS", "", "11 15 22 25", "popn-9k 1 5 6 9");
        row("PMS on one side", "a.pms", "", "11 18 19 16 17", "popn-9k 1 6 7 8 9");
        row("4K", "a.bms", "#4K", "11 12 14 15", "4k 1 2 3 4");
        row("6K", "a.bms", "#6k", "11 12 13 15 18 19", "6k 1 2 3 4 5 6");
        row("the other 6K", "a.bms", "#6K", "11 14 15 18", "6k 1 4 5 6");
        row("8K", "a.bms", "#8K", "16 11 12 13 14 15 18 19", "8k TL 1 2 3 4 5 6 TR");
        row("a wrong marker hides nothing", "a.bms", "#4K", "11 13", "beat-5k 1 3");
        row("hidden branches count", "a.bms", "#RANDOM 2|#IF 2|#00018:01|#ENDIF", "11", "beat-7k 1");
        row("empty lines do not", "a.bms", "#00018:00", "11 17", "beat-5k 1");
    }

    void findsLayouts()
    {
        QFETCH(QString, file);
        QFETCH(QString, marker);
        QFETCH(QString, channels);
        int measure = 100;
        for (const QString& channel : channels.split(' '))
            marker += QString("|#%1%2:01").arg(++measure).arg(channel);
        const Chart chart = readLines(marker.toStdString(), {file.toStdString()}).project.charts[0];
        std::string found = chart.layout->id;
        for (const Note& note : chart.notes)
            found += ' ' + chart.layout->lanes[note.lane.index()].name;
        QTEST(QString::fromStdString(found), "lanes");
    }

    void keepsTime_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<double>("seconds");
        QTest::newRow("no tempo") << "#00111:01" << 240.0 / 130;
        QTest::newRow("hex tempo in base 62") << "#BASE 62|#BPM 60|#00003:00f0|#00111:01" << 2.5;
        QTest::newRow("the later tempo") << "#BPM 60|#BPM01 240|#00008:01|#00003:78|#00111:01" << 2.0;
        QTest::newRow("undefined tempo") << "#BPM 60|#00003:78|#00008:02|#00111:01" << 2.0;
        QTest::newRow("negative tempo") << "#BPM 60|#BPM01 -5|#00008:01|#00111:01" << 4.0;
        QTest::newRow("stop at the new tempo") << "#BPM 60|#STOP01 96|#00009:01|#00003:78|#00111:01" << 3.0;
        QTest::newRow("stop after its note") << "#BPM 60|#STOP01 96|#00109:01|#00111:01" << 4.0;
        QTest::newRow("decimal stop") << "#BPM 60|#STOP01 1.5|#00002:0.5|#00009:01|#00111:01" << 2.03125;
        QTest::newRow("tiny measure") << "#BPM 60|#00002:0.00000125|#00111:01" << 0.000005;
    }

    void keepsTime()
    {
        QFETCH(QString, lines);
        const Chart chart = projectFrom(lines.toStdString()).charts[0];
        QTEST(chart.timing.seconds(chart.notes.back().position), "seconds");
    }

    void readsHeadersAndDefinitions()
    {
        const Project project =
            projectFrom("#TITLE one|#title\ttwo  words |#SUBARTIST a|#SUBARTIST b|#GENRE|"
                        "#WAV01 x.wav|#WAV02 x.wav|#BMP00 miss.png|#00051:0102|#00052:0103");
        const Chart& chart = project.charts[0];
        QCOMPARE(*project.song,
                 (Header{{Field::Title, "two  words"}, {Field::Subartist, "a\nb"}, {Field::Genre, ""}}));
        QCOMPARE(*chart.soundByBmsId, (std::vector<SoundId>{0, 1, 2}));
        QCOMPARE(project.sound(2).displayName(), "x.wav");
        QCOMPARE(chart.images->at(0), "miss.png");
        QCOMPARE(nthNote(project, 0).tailSound, 2U);
        QCOMPARE(nthNote(project, 1).tailSound, noSound);
    }

    void namesEachProblemsLine()
    {
        const ReadResult result = readLines(
            "#TITLE a|#TITLE b|#BPM fast|#00002:0|#00102:2|#00102:3|#00008:01|#00051:01|#LNOBJ ZZ|#00012:ZZ|"
            "#00013:01|#00013:02|#00014:0!|#0115:01|#ARTIST:me|#ENDIF|#BASE 10|#00015:010");
        QCOMPARE(codesOf(result.diagnostics),
                 "repeated-header:2 invalid-header:3 missing-tempo:3 invalid-measure-length:4 "
                 "repeated-measure-length:6 "
                 "undefined-id:7 hold-without-end:8 end-without-start:10 replaced-note:12 invalid-object:13 "
                 "invalid-line:14 invalid-header:15 stray-control:16 invalid-header:17 stray-character:18");
        QCOMPARE(std::ranges::count(result.diagnostics, Severity::Error, &Diagnostic::severity), 1);
        QCOMPARE(notesIn(result.project), "3@0=2 5@0=1");
    }

    void countsRepeatsOfOneProblem()
    {
        const Diagnostics found =
            readLines("#BPM 1|" + QByteArray("#00011:??|").repeated(500).toStdString()).diagnostics;
        QCOMPARE(found.size(), 20U);
        QVERIFY(found.back().message.ends_with("The file has 480 more of this kind."));
    }

    void refusesWhatIsNotBms()
    {
        for (const std::string& text :
             {std::string(), std::string("\x89PNG\0\0\x01", 7), std::string("#TITLE:x;|#if 1|")})
            QVERIFY_THROWS_EXCEPTION(Error, std::ignore = readLines(text));
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = readLines("#TITLE a", {.encoding = "no such"}));
        const std::string deep = QByteArray("#RANDOM 1|#IF 1|").repeated(300).toStdString();
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = readLines("#TITLE a|" + deep));
    }

    void listsWhatOnlyBmsKeeps()
    {
        const Chart chart =
            projectFrom("#BPM 1|#VOLWAV 90|#00199:01|#RANDOM 2|#IF 2|#00011:01|#ENDIF").charts[0];
        const std::vector<KeptLine> kept = keptLines(chart);
        QCOMPARE(kept.size(), 2U);
        QCOMPARE(kept[0].name + kept[0].value + kept[1].channel, "#VOLWAV9099");
        QCOMPARE(codesOf(lossesOutsideBms(chart)), "hidden-branches:0 unknown-headers:0 unknown-channels:0");
        QVERIFY(lossesOutsideBms(projectFrom("#PLAYER 1|#BPM 1|#LNOBJ ZZ|#00011:01").charts[0]).empty());
    }
};

CW_TEST_SUITE(BmsReaderTest)

} // namespace cw

#include "reader_test.moc"
