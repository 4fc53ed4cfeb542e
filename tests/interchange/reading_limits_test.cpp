#include "core/formats/common/read_result.h"
#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "tests/interchange/helpers.h"

namespace cw {

using namespace test;

class ReadingLimitsTest : public QObject {
    Q_OBJECT

    static bool isRefused(Chart chart)
    {
        try {
            std::ignore = resultWithinLimits(projectOf(std::move(chart)), {}, "a");
        } catch (const Error& error) {
            return error.diagnostic().code == "too-large";
        }
        return false;
    }

private slots:
    void nothingMayLiePastTheMeasureLimit()
    {
        for (const int past : {0, 1}) {
            const Position place((limits::measures + past) * countsPerMeasure);
            QCOMPARE(isRefused({.notes = NoteList({{.position = place}})}), past == 1);
            QCOMPARE(isRefused({.notes = NoteList({{.length = place, .lane = Lane::key(0)}})}), past == 1);
            QCOMPARE(isRefused({.timing = Timing(120, {}, {{place, EventKind::Scroll, 2}})}), past == 1);
            QCOMPARE(isRefused({.bookmarks = std::vector<Bookmark>{{place}}}), past == 1);
        }
    }

    void everyLineEndBecomesOneLineFeed()
    {
        QCOMPARE(withLineFeeds("a\r\nb\rc\n\r\r\n\n\rd\r"), "a\nb\nc\n\n\n\n\nd\n");
        QCOMPARE(withLineFeeds(""), "");
    }
};

CW_TEST_SUITE(ReadingLimitsTest)

} // namespace cw

#include "reading_limits_test.moc"
