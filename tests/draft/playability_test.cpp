#include "core/check/check.h"
#include "core/check/statistics.h"
#include "tests/demo/song/demo_song.h"
#include "tests/draft/drafts.h"

#include <random>

namespace cw::test {

class PlayabilityTest : public QObject {
    Q_OBJECT

    /// Forty measures of five voices at any tempo, with runs, triplets, chords and long notes.
    static Project randomMidiSong(std::uint32_t seed)
    {
        std::mt19937 random(seed);
        Project song = songOf({{}});
        SoundTable sounds(1);
        Notes notes;
        for (int channel = 6; channel <= 10; ++channel) {
            const std::int64_t step = channel == 6 ? 800 : 600;
            for (std::int64_t count = 0; count < 40 * countsPerMeasure; count += step) {
                if (random() % 2 == 0)
                    continue;
                const MidiVoice voice{
                    static_cast<std::uint8_t>(channel), static_cast<std::uint8_t>(channel * 9),
                    static_cast<std::uint8_t>(36 + random() % 24), 100, random() % 9 == 0 ? 1.5 : 0.1};
                notes.push_back(background(channel, count, static_cast<SoundId>(sounds.size())));
                sounds.push_back({voice});
            }
        }
        song.sounds = std::move(sounds);
        song.charts[0].notes = NoteList(notes);
        song.charts[0].timing = Timing(static_cast<double>(110 + random() % 90), {}, {});
        return song;
    }

    static void verifyHands(const Draft& draft)
    {
        const Chart& chart = draft.chart();
        const std::vector<int> keys = chart.layout->mainLanes();
        std::vector<double> releasedAt(chart.layout->lanes.size(), -1);
        std::array<double, 2> ofHand{};
        for (const Note& note : playableIn(draft)) {
            const double seconds = chart.timing.seconds(note.position);
            const int lane = note.lane.index();
            QVERIFY2(seconds - releasedAt[lane] > 0.14, "a key is struck again too soon");
            releasedAt[lane] = chart.timing.seconds(note.end());
            const int offCentre = 2 * lane - keys.front() - keys.back();
            int down = 0;
            for (int other = 0; other < std::ssize(releasedAt); ++other) {
                const bool sameHand = (2 * other < keys.front() + keys.back()) == (offCentre < 0);
                if (sameHand && releasedAt[other] >= seconds)
                    down += std::ranges::count(keys, other) > 0 ? 1 : 3;
            }
            QVERIFY2(down <= 3, "a hand has more than three keys, or a scratch and a key");
            if (offCentre != 0 && std::ranges::count(keys, lane) > 0)
                ++ofHand[offCentre > 0 ? 1 : 0];
        }
        const double left = ofHand[0] / (ofHand[0] + ofHand[1]);
        QVERIFY2(left > 0.4 && left < 0.6, qPrintable(QString::number(left)));
    }

private slots:
    void everyDraftIsFitToPlay_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<double>("density");
        QTest::addColumn<int>("seed");
        int seed = 0;
        for (const char* layout :
             {"4k", "5k", "6k", "8k", "7k", "beat-5k", "beat-7k", "beat-14k", "popn-9k", "keyboard-24k"}) {
            for (const double density : {2.0, 5.5, 11.0})
                QTest::addRow("%s at %g", layout, density) << layout << density << ++seed;
        }
    }

    void everyDraftIsFitToPlay()
    {
        QFETCH(QString, layout);
        QFETCH(double, density);
        QFETCH(int, seed);
        const DraftOptions options{.density = density, .seed = static_cast<std::uint32_t>(seed)};
        static const Project demo = demo::demoSong();
        for (const Project& song : {demo, randomMidiSong(options.seed)}) {
            const Draft draft = drafted(song, layout.toStdString(), options);
            QVERIFY(soundTheSame(Draft{song}, draft));
            const double mean = statisticsOf(draft.chart()).meanPerSecond;
            QVERIFY2(std::abs(mean / density - 1) <= 0.1, qPrintable(QString::number(mean)));
            Progress progress;
            QVERIFY(findErrors(draft.project, progress).empty());
            verifyHands(draft);
        }
    }

    void aDraftOfTheDemoHasNoProblems()
    {
        Progress progress;
        const Draft draft = drafted(demo::demoSong(), "beat-7k", {.density = 6});
        for (const Problem& problem : checkProject(draft.project, {}, progress))
            QFAIL(problem.diagnostic.toText().c_str());
        QVERIFY(std::ranges::count(playableIn(draft), Lane::key(0), &Note::lane) > 0);
    }

    void theSeedDecidesThePattern()
    {
        const auto with = [](std::uint32_t seed) {
            return playableIn(drafted(demo::demoSong(), "6k", {.seed = seed}));
        };
        QCOMPARE(with(7), with(7));
        QVERIFY(with(7) != with(8));
    }

    void oldLanesAndColumnsHaveNoSay()
    {
        Draft draft{demo::demoSong()};
        const DraftOptions alone{.followsOthers = false};
        const Notes expected = playableIn(drafted(draft.project, "beat-7k", alone));
        std::mt19937 random(3);
        Notes notes = notesOf(draft);
        for (Note& note : notes) {
            note.lane = Lane::background(static_cast<int>(random() % 50));
            note.length = {};
        }
        draft.chart().notes = NoteList(notes);
        QCOMPARE(playableIn(drafted(draft.project, "beat-7k", alone)), expected);
    }

    void aDensityOutOfReachIsExplained()
    {
        Draft draft{demo::demoSong()};
        Progress progress;
        QVERIFY(draftChart(draft, {.density = 4}, progress).shortfall.empty());
        QVERIFY(draftChart(draft, {.density = 90}, progress).shortfall.ends_with("not the 90 asked for."));
        verifyHands(draft);
        for (const double density : {0.0, -1.0, 1e300, std::nan("")})
            QVERIFY_THROWS_EXCEPTION(Error, draftChart(draft, {.density = density}, progress));
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, draftChart(draft, {}, progress));
    }

    void aRangeOrSelectionLeavesTheRest()
    {
        const Draft before{demo::demoSong()};
        const Range range{Position(8 * countsPerMeasure), Position(12 * countsPerMeasure)};
        Notes selected;
        std::ranges::copy(before.chart().notes.startingIn(range), std::back_inserter(selected));
        for (const DraftOptions& options : {DraftOptions{.density = 3, .range = range},
                                            DraftOptions{.density = 3, .selectionOnly = true}}) {
            Draft draft{.project = before.project, .selection = {NoteList(selected)}};
            Progress progress;
            const DraftReport report = draftChart(draft, options, progress);
            QVERIFY(report.shortfall.empty() && soundTheSame(before, draft));
            QCOMPARE(notesOf(draft).size(), notesOf(before).size());
            QCOMPARE(playableIn(draft, range), draft.selection.notes.toVector());
            const NoteChanges changes = before.chart().notes.changesTo(draft.chart().notes);
            QVERIFY(range.contains(changes.removed.front().position) &&
                    range.contains(changes.removed.back().position));
            QVERIFY(findErrors(draft.project, progress).empty());
        }
    }
};

CW_TEST_SUITE(PlayabilityTest)

} // namespace cw::test

#include "playability_test.moc"
