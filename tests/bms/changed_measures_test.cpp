#include "core/formats/bms/cells.h"
#include "tests/bms/bms_support.h"

namespace cw {

using namespace test;

class BmsChangedMeasuresTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view song =
        "#BPM 120|#LNOBJ ZZ|#00011:01|#00112:01|#00212:00|#00312:ZZ|#00411:01|#90011:01|";

    static std::vector<int> differing(const Project& after)
    {
        const bms::MeasureSet set = bms::measuresThatDiffer(projectFrom(song).charts[0], after.charts[0]);
        std::vector<int> measures;
        for (int measure = 0; measure < std::ssize(set); ++measure) {
            if (set[measure])
                measures.push_back(measure);
        }
        return measures;
    }

private slots:
    void anEditCostsItsOwnMeasure()
    {
        Project project = projectFrom(song);
        QCOMPARE(differing(project), std::vector<int>());
        changeNotes(project, {}, {noteAt(project, "3", 17, 1)});
        QCOMPARE(differing(project), std::vector{4});
        setEvents(project, {{beats(40), EventKind::Tempo, 90}});
        QCOMPARE(differing(project), (std::vector{4, 10}));
    }

    void aTapInsideAHoldRespellsBothItsEnds()
    {
        Project project = projectFrom(song);
        changeNotes(project, {}, {noteAt(project, "2", 8, 1)});
        QCOMPARE(differing(project), (std::vector{1, 2, 3}));
        QCOMPARE(notesIn(reopened(project)), notesIn(project));
    }
};

CW_TEST_SUITE(BmsChangedMeasuresTest)

} // namespace cw

#include "changed_measures_test.moc"
