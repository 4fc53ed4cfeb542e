#include "core/model/note_list.h"
#include "tests/support/suite.h"

#include <random>

namespace cw {

class NoteListTest : public QObject {
    Q_OBJECT

    static NoteList evenlySpaced(int count)
    {
        NoteList::Builder builder;
        for (int index = 0; index < count; ++index)
            builder.append({.position = Position(index * 10), .lane = Lane::key(0)});
        return builder.finish();
    }

private slots:
    void randomChangesMatchAPlainVector()
    {
        std::mt19937 random(1);
        const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
        NoteList list;
        std::vector<Note> plain;
        for (int round = 0; round < 120; ++round) {
            NoteChanges changes;
            for (int left = below(round % 20 == 19 ? 900 : 8); left > 0 && !plain.empty(); --left) {
                const auto victim = plain.begin() + below(plain.size());
                changes.removed.push_back(*victim);
                plain.erase(victim);
            }
            for (int left = below(round % 10 == 0 ? 700 : 8); left > 0; --left)
                changes.added.push_back({.position = Position::ratio(below(900), 7),
                                         .length = Position(below(10) == 0 ? below(100) : 0),
                                         .lane = Lane::key(below(2))});
            plain.insert(plain.end(), changes.added.begin(), changes.added.end());
            std::sort(plain.begin(), plain.end());

            const NoteList next = list.changed(changes);
            QCOMPARE(next.toVector(), plain);
            QCOMPARE(next.size(), plain.size());
            QCOMPARE(list.changed(list.changesTo(next)).toVector(), plain);
            list = next;

            const Range range{Position(below(100)), Position(100 + below(20))};
            std::vector<Note> visible;
            std::ranges::copy_if(plain, std::back_inserter(visible), [&](const Note& note) {
                return note.position < range.end && note.end() >= range.begin;
            });
            QCOMPARE(list.overlapping(range), visible);
        }
    }

    void anEditCopiesAtMostTwoChunks()
    {
        const NoteList list = evenlySpaced(100'000);
        const Note added{.position = Position(500'005), .lane = Lane::key(1)};
        const NoteList edited = list.changed({.added = {added}});
        QVERIFY(edited.contains(added));
        QVERIFY(!list.contains(added));
        QVERIFY(edited.chunksNotIn(list) <= 2);
    }

    void appendingOneByOneFillsChunks()
    {
        NoteList list;
        for (int index = 0; index < 1000; ++index)
            list = list.changed({.added = {{.position = Position(index)}}});
        QCOMPARE(list.chunksNotIn({}), 2U);
    }

    void findsAHoldThatBeganFarAway()
    {
        const Note hold{.length = Position(900'000), .lane = Lane::key(3)};
        const NoteList list = evenlySpaced(100'000).changed({.added = {hold}});
        QCOMPARE(list.heldAcross(Position(800'001)), std::vector{hold});
        QVERIFY(list.heldAcross(Position(900'001)).empty());
    }
};

CW_TEST_SUITE(NoteListTest)

} // namespace cw

#include "note_list_test.moc"
