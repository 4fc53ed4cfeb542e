#include "core/level/level.h"
#include "tests/demo/song/demo_song.h"
#include "tests/draft/drafts.h"

namespace cw::test {

class LevelTest : public QObject {
    Q_OBJECT

    /// A note every `step` counts, going round so many lanes.
    static Notes stream(std::int64_t step, int lanes, int count = 400, std::int64_t start = 0)
    {
        Notes notes;
        for (int index = 0; index < count; ++index)
            notes.push_back(key(1 + index % lanes, start + index * step));
        return notes;
    }
    static double levelOf(const Notes& notes) { return estimateLevel(songOf({notes}).charts[0]).level; }

private slots:
    void speedAndRepeatsAreHarder()
    {
        QCOMPARE(levelOf({background(0, 0, 1)}), 0);
        QCOMPARE(levelOf({key(1, 0)}), 1);
        QVERIFY(std::abs(levelOf(stream(eighth, 4)) - 4) < 0.5);
        QVERIFY(levelOf(stream(eighth / 2, 4)) > levelOf(stream(eighth, 4)) + 3);
        QVERIFY(levelOf(stream(eighth / 2, 1)) > levelOf(stream(eighth / 2, 4)) + 1);
    }

    void layeredNotesCountOnce()
    {
        Notes doubled = stream(eighth, 4);
        std::ranges::copy(stream(eighth, 4), std::back_inserter(doubled));
        QCOMPARE(levelOf(doubled), levelOf(stream(eighth, 4)));
    }

    void theStrainPeaksAtABurstAndFades()
    {
        const Project song = songOf({stream(eighth / 2, 4, 32, 20 * countsPerBeat)});
        const std::vector<double> strain = estimateLevel(song.charts[0], 30).strain;
        QCOMPARE(strain[9], 0);
        QCOMPARE(std::ranges::max_element(strain) - strain.begin(), 13);
        QVERIFY(strain[14] > 1 && strain[29] < 0.1);
    }

    void itOrdersTheDemoAsItsLevelsDo()
    {
        const Project song = demo::demoSong();
        std::map<int, double> byLevel;
        for (const Chart& chart : song.charts)
            byLevel[std::stoi(song.field(chart, Field::Level))] = estimateLevel(chart).level;
        QVERIFY(byLevel.size() > 1);
        QVERIFY(std::ranges::is_sorted(byLevel, {}, [](const auto& entry) { return entry.second; }));
    }
};

CW_TEST_SUITE(LevelTest)

} // namespace cw::test

#include "level_test.moc"
