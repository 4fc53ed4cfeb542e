#include "core/formats/midi/midi.h"
#include "core/formats/midi/smf.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <random>

namespace cw {

namespace {

/// A file of these tracks, each given in hex.
std::string midiFile(const QByteArrayList& tracks, int type = 1, int division = 480)
{
    std::string bytes = "MThd" + smf::bigEndian(6, 4) + smf::bigEndian(type, 2) +
                        smf::bigEndian(static_cast<std::uint32_t>(tracks.size()), 2) +
                        smf::bigEndian(division, 2);
    for (const QByteArray& track : tracks) {
        const std::string data = QByteArray::fromHex(track + "00ff2f00").toStdString();
        bytes += "MTrk" + smf::bigEndian(static_cast<std::uint32_t>(data.size()), 4) + data;
    }
    return bytes;
}

Project imported(const std::string& bytes)
{
    return readMidi(bytes, {.fileName = "song.mid"}).project;
}

QStringList codesOf(const Diagnostics& diagnostics)
{
    QStringList codes;
    for (const Diagnostic& diagnostic : diagnostics)
        codes << QString::fromStdString(diagnostic.code);
    return codes;
}

/// One line a note: what sounds, from when, for how many milliseconds.
QStringList heard(const Project& project)
{
    QStringList lines;
    for (const Note& note : project.charts[0].notes) {
        const Sound& sound = project.sound(note.sound);
        lines << QString::asprintf("%s %s %s v%d %.0f", describe(note.position).c_str(), sound.group.c_str(),
                                   sound.displayName().c_str(), sound.voice()->velocity,
                                   sound.voice()->durationSeconds * 1000);
    }
    lines.sort();
    return lines;
}

std::vector<double> durationsOf(const Project& project)
{
    std::vector<double> durations;
    for (const Note& note : project.charts[0].notes)
        durations.push_back(project.sound(note.sound).voice()->durationSeconds);
    return durations;
}

Project randomSong(unsigned seed)
{
    std::mt19937 random(seed);
    const auto pick = [&](int count) { return static_cast<std::uint8_t>(random() % count); };
    std::vector<Event> tempos;
    for (int index = 1; index < 4; ++index)
        tempos.push_back({Position(index * 12'000), EventKind::Tempo, 100.0 + index * 20 + pick(40) / 4.0});
    Chart chart{.timing = Timing(90, Measures({{1, 0.75}, {2, 0.875}, {3, 0.3}}), tempos)};
    SoundTable sounds(1);
    std::vector<Note> notes;
    for (std::uint8_t pitch = 0; pitch < 120; ++pitch) {
        const Position position =
            Position::ratio((pitch * 3 + pick(3)) * countsPerBeat, pitch % 2 == 0 ? 7 : 12);
        const double seconds =
            chart.timing.seconds(position + Position(600 * (1 + pick(8)))) - chart.timing.seconds(position);
        const MidiVoice voice{static_cast<std::uint8_t>(1 + pick(16)), pick(128), pitch,
                              static_cast<std::uint8_t>(1 + pick(127)),
                              std::round(seconds * 1e6 + 1e-3) / 1e6};
        notes.push_back({.position = position, .sound = static_cast<SoundId>(sounds.size())});
        sounds.push_back({voice, "Part " + std::to_string(pick(3))});
    }
    chart.notes = NoteList(notes);
    return projectOf(chart, sounds);
}

} // namespace

class MidiTest : public QObject {
    Q_OBJECT

private slots:
    void aNoteAfterATempoChangeKeepsItsCountAndTime()
    {
        const Project project =
            imported(midiFile({"00ff510307a120 8f00ff51030a2c2b", "9260903c64 60803c00"}));
        const Chart& chart = project.charts[0];
        QCOMPARE(chart.notes.front().position, Position(12000));
        QVERIFY(chart.notes.front().lane.isBackground());
        QCOMPARE(chart.timing.events().front().value, 90.0);
        QCOMPARE(chart.timing.seconds(Position(12000)), 8.0 / 3);
    }

    void tracksBecomeGroupsInTheirOwnColumns()
    {
        const Project project =
            imported(midiFile({"00ff0304536f6e67", "00ff03044b657973 00c005 00904064 003c50 603c00 004000",
                               "00992464 60892400"}));
        QCOMPARE(project.field(project.charts[0], Field::Title), "Song");
        QStringList columns;
        for (const Note& note : project.charts[0].notes) {
            const Sound& sound = project.sound(note.sound);
            columns << QString::asprintf("%d %s %s", note.lane.index(), sound.group.c_str(),
                                         sound.displayName().c_str());
        }
        QCOMPARE(columns, (QStringList{"0 Keys C4 ch1 p5", "1 Keys E4 ch1 p5", "2 Drums C2 ch10 p0"}));
    }

    void typeZeroIsSplitByChannel()
    {
        const Project project =
            imported(midiFile({"00ff0304536f6e67 00c121 00903c64 00912464 60803c00 00812400"}, 0));
        QCOMPARE(project.sound(1).group, "Acoustic Grand Piano");
        QCOMPARE(project.sound(2).group, "Finger Bass");
    }

    void thePedalHoldsANoteUntilItLiftsOrTheKeyIsStruckAgain()
    {
        const Project project =
            imported(midiFile({"00b0407f 00903c64 003e64 603c00 003e00 603c64 603c00 60b04000"}));
        QCOMPARE(durationsOf(project), (std::vector{0.2, 0.4, 0.2}));
    }

    void aNoteWithNoEndLastsToTheEndOfItsTrack()
    {
        QCOMPARE(durationsOf(imported(midiFile({"00903c64 8360ff0100"}))), std::vector{0.5});
    }

    void aTimeSignatureInsideAMeasureCutsItShort()
    {
        const Project project = imported(midiFile({"00ff580403021808 8f00ff580407031808 8f00903c64 013c00"}));
        const Measures& measures = project.charts[0].timing.measures();
        QCOMPARE(
            (std::vector{measures.factor(0), measures.factor(1), measures.factor(2), measures.factor(3)}),
            (std::vector{0.75, 0.25, 0.875, 0.875}));
    }

    void timecodeFilesIgnoreTempo()
    {
        const Project project = imported(midiFile({"00ff510307a120 8768903c64 013c00"}, 0, 0xE728));
        QCOMPARE(project.charts[0].timing.seconds(project.charts[0].notes.front().position), 1.0);
    }

    void wrappersAndUnknownChunksChangeNothing()
    {
        const std::string clean = midiFile({"00903c64 603c00"});
        const std::string padded =
            clean.substr(0, 14) + "XFIH" + smf::bigEndian(2, 4) + "ab" + clean.substr(14);
        QCOMPARE(heard(imported("RIFF....RMIDdata...." + padded + "\x1a\x1a")), heard(imported(clean)));
    }

    void whatCannotBeKeptIsListed()
    {
        const ReadResult read =
            readMidi(midiFile({"00e00050 00b00720 000a40 00017f 00903c64 30b00710 30803c00"}), {});
        QCOMPARE(codesOf(read.diagnostics),
                 (QStringList{"midi-pitch-bend", "midi-controller", "midi-volume"}));
    }

    void namesFollowTheChosenEncoding()
    {
        const std::string bytes = midiFile({"00ff030446eb7465 00903c64 603c00"});
        QCOMPARE(codesOf(readMidi(bytes, {}).diagnostics), QStringList{"midi-text-encoding"});
        QCOMPARE(readMidi(bytes, {.encoding = "ISO-8859-1"}).project.sound(1).group, "Fëte");
    }

    void impossibleFilesAreRefused()
    {
        for (const std::string& bytes :
             {std::string("#TITLE x"), midiFile({""}, 2), midiFile({""}, 1, 0), midiFile({}),
              midiFile({"ffffff7f903c64 013c00"}, 1, 1), midiFile({"00ff5103ffffff ff7f903c64"}, 1, 1)})
            QVERIFY_THROWS_EXCEPTION(Error, imported(bytes));
    }

    void aFileCutAnywhereIsRefusedOrReadWithAWarning()
    {
        const std::string bytes = writeMidi(randomSong(1), {}).bytes;
        for (std::size_t size = 0; size < bytes.size(); size += 3) {
            try {
                QVERIFY(codesOf(readMidi(bytes.substr(0, size), {}).diagnostics).contains("midi-damaged"));
            } catch (const Error&) {
                QVERIFY(size < 22);
            }
        }
    }

    void seededSongsSurviveARoundTrip()
    {
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Project song = randomSong(seed);
            const WriteResult written = writeMidi(song, {});
            const Project back = imported(written.bytes);
            QCOMPARE(codesOf(written.losses), QStringList());
            QCOMPARE(heard(back), heard(song));
            QVERIFY(back.charts[0].timing == song.charts[0].timing);
        }
    }

    void stopsKeepTheirTimeAndLossesAreListed()
    {
        Chart chart{.header = Header{{Field::Artist, "Someone"}},
                    .timing = Timing(120, {}, {{Position(2400), EventKind::Stop, 48}})};
        chart.notes =
            NoteList({{.position = Position(4800), .lane = Lane::key(0), .sound = 1}, {.sound = 2}});
        const WriteResult written =
            writeMidi(projectOf(chart, {{}, {MidiVoice()}, {SoundFile{"kick.wav"}}}), {});
        QCOMPARE(codesOf(written.losses),
                 (QStringList{"midi-no-voice", "midi-lanes", "midi-stops", "midi-header"}));
        const Chart back = imported(written.bytes).charts[0];
        QCOMPARE(back.timing.seconds(back.notes.front().position), 1.5);
        QCOMPARE(back.timing.measures().factor(0), 1.25);
    }

    void aVoiceRingsOnThroughTheMeasuresAfterTheLastNote()
    {
        const Chart chart{.timing = Timing(240, Measures({{0, 1.0 / 64}}), {}),
                          .notes = NoteList({Note{.sound = 1}})};
        const Project song = projectOf(chart, {{}, {MidiVoice{.durationSeconds = 3000}}});
        const Project back = imported(writeMidi(song, {}).bytes);
        QCOMPARE(durationsOf(back), std::vector{3000.0});
        QVERIFY(back.charts[0].timing == chart.timing);
    }

    void aFileThatWouldPassTheLimitsIsNotWritten()
    {
        const auto written = [](double bpm, int measure) {
            const Chart chart{
                .timing = Timing(bpm, {}, {}),
                .notes = NoteList({Note{.position = Position(measure * countsPerMeasure), .sound = 1}})};
            return writeMidi(projectOf(chart, {{}, {MidiVoice{.durationSeconds = 3000}}}), {});
        };
        QCOMPARE(test::refusalOf([&] { written(240, 10'000); }), "song-too-long");
        QCOMPARE(test::refusalOf([&] { written(9600, 0); }), "too-many-measures");
    }

    void channelVolumeAndExpressionBecomeNoteVolumes_data()
    {
        QTest::addColumn<QString>("track");
        QTest::addColumn<QList<int>>("volumes");
        const auto row = [](const char* name, const char* track, const QList<int>& volumes) {
            QTest::newRow(name) << track << volumes;
        };
        row("half is a quarter", "00b10732 00903c64 603c00 00913c64 603c00", {100, 25});
        row("the loudest is full", "00b0077f 00903c64 603c00 00913c64 603c00", {100, 62});
        row("expression, then a reset", "00b00b40 00903c64 603c00 00b07900 00903c64 603c00", {25, 100});
        row("a swell counts at its top", "00b00700 00903c64 20b00732 200710 20803c00", {25});
        row("set after the strike, on its tick", "60903c64 00b00732 60803c00", {25});
        row("set before the release, on its tick", "00b00732 00903c64 60b00764 00803c00", {25});
        row("only zero is silent", "00b00701 00903c64 603c00 00b00700 00903c64", {1, 0});
    }

    void channelVolumeAndExpressionBecomeNoteVolumes()
    {
        QFETCH(QString, track);
        const Project project = imported(midiFile({track.toLatin1()}));
        QList<int> volumes;
        for (const Note& note : project.charts[0].notes) {
            volumes += note.volume;
            QCOMPARE(project.sound(note.sound).voice()->velocity, 100);
        }
        QTEST(volumes, "volumes");
    }
};

CW_TEST_SUITE(MidiTest)

} // namespace cw

#include "midi_test.moc"
