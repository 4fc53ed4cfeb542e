#include "core/model/note.h"
#include "core/model/sorting.h"
#include "tests/support/suite.h"

#include <random>

namespace cw::test {

class SortingTest : public QObject {
    Q_OBJECT

    /// A key, and the place that it had.
    using Item = std::pair<int, int>;

    template <typename KeyAt>
    static std::vector<Item> itemsOf(int count, KeyAt keyAt)
    {
        std::vector<Item> items(count);
        for (int index = 0; index < count; ++index)
            items[index] = {keyAt(index), index};
        return items;
    }

private slots:
    void equalKeysKeepTheirOrder()
    {
        std::mt19937 random(1);
        for (const int spread : {1, 3, 40, 5000}) {
            for (const int trackLength : {1, 700, 5000}) {
                std::vector<Item> items = itemsOf(3001, [&](int index) {
                    return index % trackLength / 4 + static_cast<int>(random() % spread);
                });
                std::vector<Item> sorted = items;
                std::ranges::sort(sorted);
                sortNearlySorted(std::span(items), std::less(), &Item::first);
                QVERIFY(items == sorted);
            }
        }
    }

    void tracksLaidEndToEndTakeFewComparisons()
    {
        constexpr int count = 100'000;
        std::vector<Item> items = itemsOf(count, [](int index) { return index % (count / 3); });
        int comparisons = 0;
        const auto counting = [&](int left, int right) {
            ++comparisons;
            return left < right;
        };
        sortNearlySorted(std::span(items), counting, &Item::first);
        QVERIFY(std::ranges::is_sorted(items));
        QVERIFY2(comparisons < 6 * count, QByteArray::number(comparisons));
    }

    void notesSortByPositionThenLane()
    {
        std::mt19937 random(1);
        const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
        for (int round = 0; round < 200; ++round) {
            std::vector<Note> notes(below(30));
            for (Note& note : notes) {
                note = {.position = Position::ratio(below(12), 1 + below(3)),
                        .lane = below(2) == 0 ? Lane::key(below(3)) : Lane::background(below(3)),
                        .sound = static_cast<SoundId>(below(2))};
            }
            if (round % 4 != 0)
                std::ranges::sort(notes, {}, &Note::position);
            std::vector<Note> sorted = notes;
            std::ranges::sort(
                sorted, {}, [](const Note& note) { return std::tie(note.position, note.lane, note.sound); });
            sortByPosition(notes);
            QVERIFY(notes == sorted);
        }
    }
};

CW_TEST_SUITE(SortingTest)

} // namespace cw::test

#include "sorting_test.moc"
