#include "core/edit/chart_editing.h"
#include "core/edit/header_editing.h"
#include "core/formats/bms/bms.h"
#include "tests/support/suite.h"

namespace cw {

class NewDifficultyTest : public QObject {
    Q_OBJECT

    static Draft withNewChart(const std::string& bms)
    {
        Draft draft{readBms(bms + "\n#BPM 120\n#00111:01\n", {"a.bms"}).project};
        addChart(draft, draft.chart().layout, "Mine");
        return draft;
    }

    static std::string titlesOf(const Project& project, std::size_t chart)
    {
        return project.field(project.charts[chart], Field::Title) + '|' +
               project.field(project.charts[chart], Field::Subtitle);
    }

private slots:
    void itsNameTakesThePlaceOfTheOtherChartsInTheTitle()
    {
        Draft draft = withNewChart("#TITLE Song (Remix) [Hyper]");
        QCOMPARE(titlesOf(draft.project, 1), "Song (Remix) [Mine]|");
        setField(draft, Field::ChartName, "Ours");
        duplicateChart(draft, "Copy");
        QCOMPARE(titlesOf(draft.project, 0), "Song (Remix) [Hyper]|");
        QCOMPARE(titlesOf(draft.project, 1), "Song (Remix) [Ours]|");
        QCOMPARE(titlesOf(draft.project, 2), "Song (Remix) [Copy]|");
        QCOMPARE(titlesOf(withNewChart("#TITLE Song [Live]\n#SUBTITLE [Hyper]").project, 1),
                 "Song [Live]|[Mine]");
    }

    void otherBracketsAreTheSongsUnlessItsChartsDifferInThem()
    {
        Draft draft = withNewChart("#TITLE Song (Light)");
        QCOMPARE(titlesOf(draft.project, 1), "Song (Light)|");
        setChartField(draft, Field::Title, "Song (Heavy)");
        addChart(draft, draft.chart().layout, "Third");
        QCOMPARE(titlesOf(draft.project, 2), "Song (Third)|");
    }

    void itIsWrittenInTheSongsEncodingWhileThatHoldsItsText()
    {
        const std::string soundInShiftJis = "#WAV01 \x89\xB9\x82\xCC.wav";
        Draft draft = withNewChart(soundInShiftJis);
        const std::string bytes = writeBms(draft.project, {"b.bms", 1}).bytes;
        QVERIFY(bytes.starts_with('#') && bytes.find(soundInShiftJis) != std::string::npos);

        setField(draft, Field::ChartName, "어려움");
        QVERIFY(writeBms(draft.project, {"b.bms", 1}).bytes.find("#WAV01 音の.wav") != std::string::npos);
    }
};

CW_TEST_SUITE(NewDifficultyTest)

} // namespace cw

#include "new_difficulty_test.moc"
