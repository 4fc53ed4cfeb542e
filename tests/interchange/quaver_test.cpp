#include "core/formats/quaver/quaver.h"
#include "core/io/files.h"
#include "tests/interchange/helpers.h"

namespace cw {

using namespace test;

class QuaverTest : public QObject {
    Q_OBJECT

    static std::string sample() { return readFile(sourcePath("tests/interchange/samples/sample.qua")); }

private slots:
    void readsAMap()
    {
        const auto [project, diagnostics] = readQuaver(sample(), {});
        const Chart& chart = project.charts[0];
        QCOMPARE(codesOf(diagnostics), "");
        QVERIFY(*project.song == Header({{Field::Title, "灯: Lantern"}, {Field::Music, "song.ogg"}}));
        QCOMPARE(placesOf(chart), "0/TL 0/bg 800/1 2400/TR+14400");
        QCOMPARE(chart.timing.measures().start(2), Position(14400));
        QCOMPARE(eventsOf(chart, EventKind::Tempo), "14400=240");
        QCOMPARE(eventsOf(chart, EventKind::Scroll), "2400=2 14400=1");
        const std::vector<Note> notes = chart.notes.toVector();
        QVERIFY(project.sound(notes[1].sound).displayName() == "pad.wav" && notes[1].volume == 100);
        QVERIFY(project.sound(notes[2].sound).displayName() == "kick.wav" && notes[2].volume == 30);
    }

    void wholeSpeedsLoseTheirTempo()
    {
        const Project project =
            readQuaver(sample() + "BPMDoesNotAffectScrollVelocity: true\nInitialScrollVelocity: 0.5\n", {})
                .project;
        QCOMPARE(eventsOf(project.charts[0], EventKind::Scroll), "0=0.5 2400=2 14400=1");
        const std::string plain =
            "Mode: Keys4\nBPMDoesNotAffectScrollVelocity: true\nInitialScrollVelocity: 1\n"
            "TimingPoints: [{Bpm: 120}, {StartTime: 2000, Bpm: 240}]\nHitObjects: [{StartTime: 2500, Lane: "
            "1}]";
        QCOMPARE(eventsOf(readQuaver(plain, {}).project.charts[0], EventKind::Scroll), "9600=0.5");
    }

    void faultsAreNamed()
    {
        QCOMPARE(refusalOf(readQuaver, ""), "not-quaver");
        QCOMPARE(refusalOf(readQuaver, "Mode: Keys4\nTitle: a: b\n"), "bad-yaml:2");
        QCOMPARE(refusalOf(readQuaver, "Mode: Keys4\nHitObjects:\n- Lane: 1\n  StartTime: soon\n"),
                 "bad-value:4");
        QCOMPARE(refusalOf(readQuaver, "Mode: Keys4\nHitObjects: 3\n"), "bad-value:2");
        QCOMPARE(refusalOf(readQuaver, "Mode: Keys4\n\nTitle: *nowhere\n"), "bad-yaml:3");
        const std::string odd = "Mode: Keys4\nTimingPoints: [{Bpm: .inf}]\nHitObjects: [{Lane: 5}, {Lane: 1, "
                                "KeySounds: [{Sample: 1}]}]";
        QCOMPARE(codesOf(readQuaver(odd, {}).diagnostics), "not-imported note-outside-layout unknown-sample");
    }

    void nullsAreAbsentAndAliasesStandForTheirAnchors()
    {
        const Project project =
            readQuaver("Mode: Keys4\nTitle: 'null'\nArtist: null\nGenre: ~\nSoundEffects:\n"
                       "HitObjects:\n- &a {Lane: 1, StartTime: &t 500}\n- {Lane: 2, StartTime: *t}\n",
                       {})
                .project;
        QVERIFY(*project.song == Header({{Field::Title, "null"}}));
        QCOMPARE(placesOf(project.charts[0]), "2400/1 2400/2");
    }

    void aliasesAndNestingAreBounded()
    {
        std::string text = "Mode: Keys4\na0: &a0 [x, x]\n";
        for (int level = 1; level < 80; ++level)
            text += say("a%1: &a%1 [*a%2, *a%2]\n", level, level - 1);
        QVERIFY(refusalOf(readQuaver, text).startsWith("too-large"));
        QCOMPARE(refusalOf(readQuaver, "a: &a [*a]"), "too-large:1");
        QCOMPARE(refusalOf(readQuaver, "Mode: Keys4" + std::string(64 << 20, '\n')), "too-large");
        QCOMPARE(refusalOf(readQuaver, std::string(40, '[') + std::string(40, ']')), "too-large");
        QCOMPARE(refusalOf(readQuaver, "%YAML 1.1\n%TAG !a! tag:a\n---\nMode: Keys4\n"), "bad-yaml:2");
    }

    void otherWaysToSaveReadTheSame()
    {
        QCOMPARE(misreadVariants(readQuaver, QString::fromStdString(sample()),
                                 {"Keys7", "HitObjects", "StartTime", "Triple", "true"}),
                 "");
    }
};

CW_TEST_SUITE(QuaverTest)

} // namespace cw

#include "quaver_test.moc"
