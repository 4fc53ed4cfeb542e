#include "core/formats/bms/branches.h"
#include "tests/bms/bms_support.h"

#include <QStringEncoder>

namespace cw {

using namespace test;

class BmsEncodingTest : public QObject {
    Q_OBJECT

    static std::string encoded(const QString& text, const char* encoding)
    {
        return QByteArray(QStringEncoder(encoding)(text)).toStdString();
    }

    static void setTitle(Project& project, const std::string& title)
    {
        project.song.update([&](Header& header) { header[Field::Title] = title; });
    }

private slots:
    void otherWaysToSaveReadTheSame_data()
    {
        const QString clean =
            "#TITLE 表ソ\r\n#BPM 150\r\n#LNOBJ ZZ\r\n#WAV0A 音\\ア\r\n#STOP0B 48\r\n#RANDOM 2\r\n#IF 1\r\n"
            "#00111:0AZZ\r\n#ENDIF\r\n#00102:0.75\r\n#001D2:0A\r\n#00109:0B\r\n";
        QTest::addColumn<std::string>("clean");
        QTest::addColumn<std::string>("bytes");
        const auto row = [&](const char* name, const QString& text, const char* encoding = "UTF-8") {
            QTest::newRow(name) << clean.toStdString() << encoded(text, encoding);
        };
        row("LF", QString(clean).remove('\r'));
        row("CR", QString(clean).remove('\n'));
        row("mixed", QString(clean).replace("\r\n#0", "\r#0").replace("\r\n#B", "\n#B"));
        row("no last line end", clean.trimmed());
        row("lower case", clean.toLower());
        row("tabs and indents", QString(clean).replace(' ', "\t ").replace("\r\n", " \r\n\r\n\t"));
        row("Shift_JIS", clean, "Shift_JIS");
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
            row(encoding, QChar(QChar::ByteOrderMark) + clean, encoding);
    }

    void otherWaysToSaveReadTheSame()
    {
        QFETCH(std::string, clean);
        QFETCH(std::string, bytes);
        auto [project, diagnostics] = readBms(bytes, {});
        QCOMPARE(codesOf(diagnostics), "");
        QCOMPARE(contentOf(project), contentOf(readBms(clean, {}).project));
        QCOMPARE(writeBms(project, {}).bytes, bytes);

        setTitle(project, "新しい");
        changeNotes(project, {}, {noteAt(project, "3", 40, 10)});
        QCOMPARE(contentOf(reopened(project)), contentOf(project));
        QCOMPARE(reopened(project).charts[0].origin->encoding, project.charts[0].origin->encoding);
    }

    void tellsKoreanFromJapanese()
    {
        const Project project = readBms(encoded("#TITLE 가나다\n#WAV01 a\\b", "windows-949"), {}).project;
        QCOMPARE(project.song->at(Field::Title), "가나다");
        QCOMPARE(project.sound(1).displayName(), "a\\b");
        QCOMPARE(readBms(encoded("#TITLE 가", "windows-949"), {.encoding = "cp949"})
                     .project.song->at(Field::Title),
                 "가");
    }

    void goesToUtf8WhenTheTextDoesNotFit_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("title");
        QTest::newRow("not in the encoding") << "ひらがな"
                                             << "한글";
        QTest::newRow("would be taken for Korean") << "ひらがな"
                                                   << "ｱｲ";
        QTest::newRow("was plain ASCII") << "plain"
                                         << "ひらがな";
    }

    void goesToUtf8WhenTheTextDoesNotFit()
    {
        QFETCH(QString, before);
        QFETCH(QString, title);
        Project project = readBms(encoded("#TITLE " + before + "\n#00011:01\n", "Shift_JIS"), {}).project;
        setTitle(project, title.toStdString());
        const WriteResult result = writeBms(project, {});
        QCOMPARE(result.bytes, "\xEF\xBB\xBF#TITLE " + title.toStdString() + "\n#00011:01\n");
        QCOMPARE(codesOf(result.losses), "");
    }

    void aWrongGuessDestroysNothing()
    {
        const std::string bytes = "#TITLE \xFF\xFE\x81\n#BPM 1\n#00011:01\n";
        auto [project, diagnostics] = readBms(bytes, {});
        QCOMPARE(codesOf(diagnostics), "undecodable-text:1");
        changeNotes(project, {}, {noteAt(project, "2", 0, 1)});
        QCOMPARE(writeBms(project, {}).bytes, bytes + "#00012:01\n");
    }

    void reopeningKeepsEdits()
    {
        const QString text = "#TITLE 月光\n#ARTIST 作者\n#WAV01 鼓.wav\n#BMP01 图.png\n#00011:01\n";
        Project project = readBms(encoded(text, "GBK"), {}).project;
        QVERIFY(project.song->at(Field::Artist) != "作者");
        setTitle(project, "Mine");
        changeNotes(project, {}, {noteAt(project, "2", 0, 1)});
        reopenWithEncoding(project, 0, "GBK");
        QCOMPARE(project.song->at(Field::Artist), "作者");
        QCOMPARE(project.sound(1).displayName(), "鼓.wav");
        QCOMPARE(project.charts[0].images->at(1), "图.png");
        QCOMPARE(writeBms(project, {}).bytes,
                 encoded(QString(text).replace("月光", "Mine") + "#00012:01\n", "GBK"));

        const Project before = project;
        QVERIFY_THROWS_EXCEPTION(Error, reopenWithEncoding(project, 0, "UTF-16LE"));
        QVERIFY(project == before);
    }
};

CW_TEST_SUITE(BmsEncodingTest)

} // namespace cw

#include "encoding_test.moc"
