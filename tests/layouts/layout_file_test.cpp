#include "core/formats/layouts/layout_file.h"
#include "core/io/files.h"
#include "tests/support/refusal.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace cw {

class LayoutFileTest : public QObject {
    Q_OBJECT

    static constexpr auto drums = R"({"id": "Drums", "lanes": [
        {"name": "Ká", "role": "Trigger", "keys": ["F", "J"], "bms_channel": 16, "game_key": 4},
        {"name": 2, "role": "center", "keys": "Space", "game_key": "1", "player": 2}]})";

private slots:
    void readsEveryField()
    {
        const Layout expected{.id = "drums",
                              .bmsonMode = "generic-2keys",
                              .lanes = {{"Ká", LaneRole::Trigger, "16", 1, 4, {"F", "J"}},
                                        {"2", LaneRole::CentreKey, "", 2, 1, {"Space"}, 1}}};
        QCOMPARE(readLayout(drums, "drums.json"), expected);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(
                QString(drums).replace("\n", "\r\n"));
            QCOMPARE(readLayout(bytes.toStdString(), "drums.json"), expected);
        }
    }

    void namesAloneMakeAPlayableRow()
    {
        const Layout layout =
            readLayout(R"({"id": "row", "lanes": [{"name": "a"}, {"name": "b"}, {"name": "c"},
                                                                    {"name": "d"}]})",
                       "row.json");
        QCOMPARE(layout.mainLanes(), (std::vector{0, 1, 2, 3}));
        QCOMPARE(layout.lanes[3].gameKey, 3);
        QCOMPARE(layout.lanes[0].bmsChannel, "11");
    }

    void faultsNameTheirPlace_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString lanes = R"({"id": "x", "lanes": [%1]})";
        QTest::newRow("empty") << ""
                               << "x.json:1: This is not valid JSON";
        QTest::newRow("comma") << "{\n\"id\": \"x\",\n}"
                               << "x.json:3: This is not valid JSON";
        QTest::newRow("list") << "[]"
                              << "The layout must be an object";
        QTest::newRow("path") << R"({"id": "../x"})"
                              << "\"id\" must be up to 40 letters";
        QTest::newRow("built in") << R"({"id": "7K"})"
                                  << "\"7k\" is built in";
        QTest::newRow("no lanes") << lanes.arg("") << "a list of 1 to 64 lanes";
        QTest::newRow("typo") << lanes.arg(R"({"nme": "1"})") << "Lane 1 has an unknown field \"nme\"";
        QTest::newRow("twice") << lanes.arg(R"({"name": "1"}, {"name": 1})")
                               << "Lane 2: \"name\" must be its own";
        QTest::newRow("role") << lanes.arg(R"({"name": "1", "role": "red"})") << "one of white, blue";
        QTest::newRow("huge") << lanes.arg(R"({"name": "1", "game_key": 1e99})") << "from 0 to 255";
        QTest::newRow("channel") << lanes.arg(R"({"name": "1", "bms_channel": "01"})") << "11 to 19";
    }

    void faultsNameTheirPlace()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto fault = test::faultOf([&] { std::ignore = readLayout(text.toStdString(), "x.json"); });
        const QString said = QString::fromStdString(fault.value_or(Diagnostic()).toText());
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void aBadFileDoesNotHideTheOthers()
    {
        const QTemporaryDir scratch;
        const std::filesystem::path folder = toPath(scratch.filePath("layouts"));
        writeFile(toPath(scratch.filePath("mine.json")), drums);
        installLayout(toPath(scratch.filePath("mine.json")), folder);
        writeFile(folder / "broken.json", "{");
        const LayoutChoices choices = availableLayouts(folder);
        QCOMPARE(choices.layouts.size(), builtInLayouts().size() + 1);
        QCOMPARE(choices.layouts.back()->id, "drums");
        QCOMPARE(choices.problems.size(), 1U);
        QCOMPARE(choices.problems[0].file, "broken.json");
    }
};

CW_TEST_SUITE(LayoutFileTest)

} // namespace cw

#include "layout_file_test.moc"
