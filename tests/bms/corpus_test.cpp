#include "core/formats/bms/bms.h"
#include "core/io/files.h"
#include "tests/support/suite.h"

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
};

CW_TEST_SUITE(BmsCorpusTest)

} // namespace cw

#include "corpus_test.moc"
