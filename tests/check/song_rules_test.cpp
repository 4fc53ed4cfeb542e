#include "core/check/text_problems.h"
#include "core/edit/header_editing.h"
#include "core/formats/bms/bms.h"
#include "tests/check/checked_song.h"

namespace cw::test {

class SongRulesTest : public QObject {
    Q_OBJECT

    static void setEvents(CheckedSong& song, std::vector<Event> events)
    {
        song.change([&](Draft& draft) { draft.chart().timing = draft.chart().timing.withEvents(events); });
    }

    /// Adds an unlinked copy of the first chart, with its first note in another lane.
    static void addDifficulty(CheckedSong& song, const std::function<void(Chart&)>& change)
    {
        song.change([&](Draft& draft) {
            Chart chart = draft.chart();
            chart.linked = false;
            chart.notes = chart.notes.changed({{keyNote(1, 44, 1)}, {keyNote(2, 44, 1)}});
            change(chart);
            draft.project.addChart(chart);
        });
    }

private slots:
    void aBlankTitleIsMissing()
    {
        CheckedSong song;
        song.change([](Draft& draft) { setField(draft, Field::Title, " "); });
        QCOMPARE(song.codes(), "missing-title");
    }

    void aBmsChartNeedsARankAndATotal()
    {
        CheckedSong song;
        song.change([](Draft& draft) { draft.chart().origin = Origin{.format = "bms"}; });
        QCOMPARE(song.codes(), "missing-rank missing-total");
        QCOMPARE(song.codesAfterFix(), "missing-total");
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.project().field(song.chart(), Field::Total), "260");
    }

    void aTotalMayBeUnusualOrInvalid()
    {
        CheckedSong song;
        for (const auto& [total, codes] : std::map<std::string, QString>{{"300", ""},
                                                                         {"100", "unusual-total"},
                                                                         {"900", "unusual-total"},
                                                                         {"lots", "invalid-field"}}) {
            song.change([value = total](Draft& draft) {
                draft.chart().header = Header{{Field::Total, value}};
            });
            QCOMPARE(song.codes(), codes);
        }
    }

    void temposAndStopsMustBePositive()
    {
        CheckedSong song;
        setEvents(song, {{onBeat(0), EventKind::Tempo, -120}, {onBeat(1), EventKind::Stop, 0}});
        QCOMPARE(song.codes(), "invalid-tempo invalid-stop");
        QCOMPARE(song.codesAfterFix(), "invalid-stop");
        QCOMPARE(song.codesAfterFix(), "");
        song.change([](Draft& draft) { draft.chart().timing = Timing(0, {}, {}); });
        QCOMPARE(song.codes(), "invalid-tempo");
        QCOMPARE(song.first().severity, Severity::Error);
    }

    void anOverruledTempoIsRemoved()
    {
        CheckedSong song;
        setEvents(song, {{onBeat(0), EventKind::Tempo, 90}, {onBeat(0), EventKind::Tempo, 150}});
        QCOMPARE(song.codes(), "repeated-tempo");
        QCOMPARE(song.codesAfterFix(), "");
        QCOMPARE(song.chart().timing.tempoMap().bpmAt(onBeat(1)), 150.0);
    }

    void difficultiesMayDifferInLanesAndInTheirTitlesEnd()
    {
        CheckedSong song;
        addDifficulty(song, [](Chart& chart) { chart.header = Header{{Field::Title, "Song [Another]"}}; });
        QCOMPARE(song.codes(), "");
    }

    void soundsThatAreMissingAddedOrMovedAreListed()
    {
        CheckedSong song({backgroundNote(0, 1), backgroundNote(20, 3)});
        addDifficulty(song, [](Chart& chart) {
            Note late = backgroundNote(20, 3);
            late.position = late.position + Position(1);
            chart.notes = chart.notes.changed(
                {{backgroundNote(0, 1), backgroundNote(20, 3)}, {backgroundNote(8, 2), late}});
        });
        const Problems problems = song.problems();
        QCOMPARE(song.codes(), "sound-differs sound-differs sound-differs");
        QVERIFY(problems[0].diagnostic.message.starts_with("\"a.wav\" is missing at 2 s"));
        QVERIFY(problems[1].diagnostic.message.starts_with("\"b.wav\" sounds at 6 s, but not in"));
        QVERIFY(problems[2].diagnostic.message.starts_with("\"c.wav\" sounds at 12 s, 0.208 ms later"));
        QCOMPARE(problems[0].diagnostic.chart, 1U);
        QCOMPARE(problems[0].diagnostic.position, onBeat(0));
    }

    void aFixReachesItsOwnChartWhicheverIsInView()
    {
        CheckedSong song;
        addDifficulty(song, [](Chart& chart) { chart.header = Header{{Field::Artist, "Someone else"}}; });
        QCOMPARE(song.codes(), "header-differs");
        QCOMPARE(song.codesAfterFix(), "");
        QVERIFY(song.project().charts[1].header->empty());
    }

    void imagesAreComparedByTimeAndFile()
    {
        CheckedSong song;
        addDifficulty(song, [](Chart& chart) {
            chart.timing = chart.timing.withEvents({{onBeat(2), EventKind::BaseImage, 0, 1}});
        });
        QCOMPARE(song.codes(), "images-differ");
        QCOMPARE(song.first().position, onBeat(2));
    }

    void aCopyOfAChartIsNoticed()
    {
        CheckedSong song;
        song.change([](Draft& draft) { draft.project.addChart(draft.chart()); });
        QCOMPARE(song.codes(), "identical-charts");
    }

    void aChosenEncodingHoldsWhenTheTextIsReadAgain()
    {
        const ReadResult read = readBms("#TITLE Caf\xE9\n#00111:01\n", {"song.bms", {}, "ISO-8859-1"});
        QCOMPARE(read.diagnostics.size(), 1U);
        QCOMPARE(remainingTextProblems(read.project, read.diagnostics).size(), 1U);
    }

    void problemsOfTheTextGoOnceTheyAreMended()
    {
        const ReadResult read = readBms("#TITLE Song\n#WAV01 a.wav\n#00111:01\n", {"song.bms"});
        QCOMPARE(remainingTextProblems(read.project, read.diagnostics).at(0).code, "missing-tempo");
        Draft draft{read.project};
        setInitialTempo(draft, 150);
        QCOMPARE(remainingTextProblems(draft.project, read.diagnostics).size(), 0U);
    }
};

CW_TEST_SUITE(SongRulesTest)

} // namespace cw::test

#include "song_rules_test.moc"
