#include "core/io/files.h"
#include "tests/bms/bms_support.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace cw {

class BmsCorpusTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { CW_NEEDS_SHARED_FILES(); }

    void readsAsOtherParsersDo_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        const QJsonObject all =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(readFile(test::sharedPath("corpus/expected.json"))))
                .object();
        for (const QString& name : all.keys()) {
            if (QStringList{".bms", ".bme", ".bml", ".pms"}.contains(name.right(4)))
                QTest::newRow(qPrintable(name)) << all[name].toObject();
        }
    }

    void readsAsOtherParsersDo()
    {
        QFETCH(QJsonObject, expected);
        const std::string name = QTest::currentDataTag();
        const Project project = readBms(readFile(test::sharedPath("corpus") / name), {name}).project;
        const Chart& chart = project.charts.front();
        const NoteCounts counts = countNotes(chart.notes);
        double sum = 0;
        for (const Note& note : chart.notes)
            sum += note.isPlayable() ? chart.timing.seconds(note.position) : 0;
        const QJsonObject found{{"title", QString::fromStdString(project.field(chart, Field::Title))},
                                {"artist", QString::fromStdString(project.field(chart, Field::Artist))},
                                {"bpm", chart.timing.initialBpm()},
                                {"notes", static_cast<int>(counts.playable)},
                                {"long_notes", static_cast<int>(counts.holds)},
                                {"mines", static_cast<int>(counts.mines)},
                                {"background", static_cast<int>(counts.background)}};
        for (const QString& key : found.keys()) {
            if (expected.contains(key))
                QCOMPARE(key + found[key].toVariant().toString(), key + expected[key].toVariant().toString());
        }
        QVERIFY(std::abs(sum - expected["time_sum_s"].toDouble(sum)) < 0.01);
    }

    void savesUnharmed_data() { readsAsOtherParsersDo_data(); }

    void savesUnharmed()
    {
        const std::string name = QTest::currentDataTag();
        const std::string bytes = readFile(test::sharedPath("corpus") / name);
        Project project = readBms(bytes, {name}).project;
        Chart& chart = project.charts.front();
        QVERIFY(writeBms(project, {name}).bytes == bytes);
        if (chart.notes.empty())
            return;

        test::changeNotes(project, {test::nthNote(project, chart.notes.size() / 2)}, {});
        const WriteResult edited = writeBms(project, {name});
        QCOMPARE(test::codesOf(edited.losses), "");
        const auto linesOf = [](const std::string& text) {
            const QByteArrayList lines = QByteArray::fromStdString(text).split('\n');
            return QSet<QByteArray>(lines.begin(), lines.end());
        };
        QVERIFY((linesOf(edited.bytes) - linesOf(bytes)).size() <= 2);
        QVERIFY(readBms(edited.bytes, {name}).project.charts[0].notes == chart.notes);

        // The writer reads each file back, and lists any difference as a loss.
        chart.origin = Origin();
        QCOMPARE(test::codesOf(writeBms(project, {name}).losses), "");
    }
};

CW_TEST_SUITE(BmsCorpusTest)

} // namespace cw

#include "corpus_test.moc"
