#include "core/edit/measure_editing.h"
#include "core/formats/bms/bms.h"
#include "core/formats/bms/branches.h"
#include "core/formats/bms/hidden_lines.h"
#include "tests/edit/songs.h"
#include "tests/support/refusal.h"

namespace cw::test {

class HiddenLinesTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Draft&)>;

    static Draft withSecondBranch(const std::string& lines, int shown)
    {
        const std::string bytes = "#BPM 120\n#BPM01 90\n#WAV01 a.wav\n#WAV02 b.wav\n#LNOBJ ZZ\n#00116:0101\n"
                                  "#RANDOM 2\n#IF 1\n#00115:0002\n#ENDIF\n#IF 2\n" +
                                  lines + "#ENDIF\n#ENDRANDOM\n";
        return {readBms(bytes, {"a.bms", {shown}}).project};
    }

    /// What is played, whichever background column it stands in.
    static std::vector<Note> played(const Chart& chart)
    {
        std::vector<Note> notes = chart.notes.toVector();
        for (Note& note : notes)
            note.lane = std::min(note.lane, Lane::background());
        std::ranges::sort(notes, std::less());
        return notes;
    }

    static void compareHiddenWithShown(const Edit& edit)
    {
        const std::string lines = "#00001:01000201\n#00101:020002\n#00101:01\n#00011:0101010101\n"
                                  "#00112:010001ZZ\n#00053:00000001\n#00153:00010001\n#00253:0001\n"
                                  "#00003:000000F0\n#00108:0001\n#00214:01000000000002\n";
        Draft hidden = withSecondBranch(lines, 1);
        Draft shown = withSecondBranch(lines, 2);
        edit(hidden);
        edit(shown);
        const Chart saved = readBms(writeBms(hidden.project, {}).bytes, {"a.bms", {2}}).project.charts[0];
        QCOMPARE(played(saved), played(shown.chart()));
        QVERIFY(saved.timing.events() == shown.chart().timing.events());
        chooseBranches(hidden.project, 0, {2});
        QCOMPARE(played(hidden.chart()), played(shown.chart()));
    }

private slots:
    void aHiddenBranchFollowsEachWayToChangeALength()
    {
        using enum MeasureChange;
        for (const MeasureChange change : {KeepTime, KeepPlace, CutOverflow, Scale}) {
            for (const double factor : {0.625, 1.5}) {
                compareHiddenWithShown([&](Draft& draft) {
                    setMeasureLength(draft, {0, factor}, change, 1, warpHiddenLines);
                });
            }
        }
    }

    void aHiddenBranchFollowsInsertedAndRemovedTime()
    {
        for (const Range range :
             {Range{Position(600), Position(3000)}, Range{Position(7000), Position(9000)},
              Range{Position(11000), Position(15000)}, Range{Position(16000), Position(18000)}}) {
            compareHiddenWithShown([&](Draft& draft) { insertTime(draft, range, warpHiddenLines); });
            compareHiddenWithShown([&](Draft& draft) { removeTime(draft, range, warpHiddenLines); });
        }
    }

    void itDoesSoAfterMeasuresWereInserted()
    {
        compareHiddenWithShown([](Draft& draft) {
            insertMeasures(draft, 1, 2, warpHiddenLines);
            setMeasureLength(draft, {1, 0.75}, MeasureChange::KeepTime, 1, warpHiddenLines);
            removeMeasures(draft, 1, 1, warpHiddenLines);
        });
    }

    void unknownChannelsFollowAndOtherLinesStay()
    {
        Draft draft{readBms("#BPM 120\n#000A6:0a00\n#002A6:0b\n#002A7:some, text\n", {"a.bms"}).project};
        setMeasureLength(draft, {1, 0.5}, MeasureChange::KeepTime, 1, warpHiddenLines);
        QCOMPARE(writeBms(draft.project, {}).bytes,
                 "#BPM 120\n#000A6:0a00\n#00102:0.5\n#002A6:000b\n#002A7:some, text\n");
    }

    void whatBmsCannotHoldIsRefused()
    {
        const auto refusal = [](const std::string& lines, MeasureChange change) {
            Draft draft = withSecondBranch(lines, 1);
            return refusalOf([&] { setMeasureLength(draft, {0, 0.5}, change, 1, warpHiddenLines); });
        };
        QCOMPARE(refusal("#99911:0001\n", MeasureChange::KeepTime), "hidden-lines-would-lose");
        QCOMPARE(refusal("#00011:0001\n#00111:02\n", MeasureChange::KeepPlace), "hidden-lines-would-lose");
        QCOMPARE(refusal("#00001:0001\n#00101:02\n", MeasureChange::KeepPlace), "");
    }
};

CW_TEST_SUITE(HiddenLinesTest)

} // namespace cw::test

#include "hidden_lines_test.moc"
