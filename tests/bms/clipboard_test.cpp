#include "core/formats/clipboard/clipboard.h"
#include "tests/bms/bms_support.h"

#include <QRegularExpression>

namespace cw {

using namespace test;

class ClipboardTextTest : public QObject {
    Q_OBJECT

    static QString pasted(Project project, std::string_view lines)
    {
        const ClipboardItems items = readClipboardText(bmsText(lines), project.charts[0]);
        project.charts[0].notes = NoteList(items.notes);
        QString text = notesIn(project);
        for (const Event& event : items.events)
            text += QString(" e%1@%2=%3")
                        .arg(static_cast<int>(event.kind))
                        .arg(event.position.count())
                        .arg(event.value + event.image);
        return (text + ' ' + codesOf(items.problems)).trimmed();
    }

    static QString copied(ClipboardFormat format, const Project& project)
    {
        const Chart& chart = project.charts[0];
        return QString::fromStdString(
                   writeClipboardText(format, chart, chart.notes.toVector(), chart.timing.events()))
            .replace("\r\n", "|");
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("items");
        QTest::newRow("from a slicer") << "BMSE ClipBoard Object Data Format|101000000001|1020000009637|"
                                       << "B0@0=1 B1@2=37";
        QTest::newRow("BMSE")
            << "BMSE ClipBoard Object Data Format\n011200000962\n016100000003\n011200000002\n"
               "00800000048187.5\n004000000007"
            << "Si@0=3 1@0~2=2 e4@0=7 e0@2400=187.5";
        QTest::newRow("μBMSC") << "iBMSC Clipboard Data xNT|6 48 10000 96 0 0|7 0 100000 0 0 -1|28 1,5 20000 "
                                  "0 0 0|1 0 5000 0 0 0"
                               << "2x@0=5 B1@0.03125=2 1@1~3=1 e2@0=0.5";
        QTest::newRow("iBMSC 3.0, with ends")
            << "iBMSC Clipboard Data|5 0 10000 -1 0|5 48 10000 -1 0|26 0 20000 0 0|1 0 1500000 0 0"
            << "1@0~1=1 B0@0=2 e0@0=150";
        QTest::newRow("a lane that is not here") << "iBMSC Clipboard Data xNT|14 0 10000 48 0 0"
                                                 << "B0@0=1 no-such-lane:2";
        QTest::newRow("bad lines") << "iBMSC Clipboard Data|6 -1 10000 0 0 0|6 1e300 10000 0 0 0|6 nan 1|4 0 "
                                      "10000 0 0 0|6 0 10000 0 0 0"
                                   << "1@0=1 invalid-line:2 invalid-line:3 invalid-line:4 invalid-line:5";
    }

    void reads()
    {
        QFETCH(QString, lines);
        QTEST(pasted(newProject("beat-7k", 2), lines.toStdString()), "items");
    }

    void refusesOtherText()
    {
        QVERIFY(!isClipboardText("#00111:01"));
        QVERIFY_THROWS_EXCEPTION(Error, std::ignore = readClipboardText("", {}));
    }

    void writesFromTheBarLine()
    {
        const Project project =
            projectFrom("#00301:00|#00301:0010|#00356:00010001|#00432:02|#004D3:0A|#00403:96");
        QCOMPARE(copied(ClipboardFormat::Bmse, project),
                 "BMSE ClipBoard Object Data Format|016200000481|016200001441|"
                 "1020000009636|012100001922|00800000192150|");
        QCOMPARE(copied(ClipboardFormat::Ibmsc, project),
                 "iBMSC Clipboard Data xNT|5 48 10000 96 0 0|28 96 360000 0 0 0|"
                 "7 192 20000 0 -1 0|8 192 100000 0 0 -1|2 192 1500000 0 0 0");
    }

    void tupletsAndRenumberedSoundsComeBackExactly()
    {
        Project project = projectFrom("#00011:00010000000002|#90052:0001000000000000000001");
        project.charts[0].soundByBmsId = std::vector<SoundId>{0, 2, 1};
        const QString text = copied(ClipboardFormat::Ibmsc, project);
        QVERIFY(text.contains(QRegularExpression("\\|6 27.428571\\d+ 20000 ")));
        QCOMPARE(readClipboardText(bmsText(text.toStdString()), project.charts[0]).notes,
                 project.charts[0].notes.toVector());
    }
};

CW_TEST_SUITE(ClipboardTextTest)

} // namespace cw

#include "clipboard_test.moc"
