#include "core/storage/open_project.h"
#include "core/storage/save_history.h"
#include "tests/storage/scratch/scratch.h"
#include "tests/support/suite.h"

#include <QFileInfo>

namespace cw {

using namespace test;
namespace fs = std::filesystem;

namespace {

Diagnostics saveThrough(const SaveHistory& history, const SavePlan& plan, const PassphraseChange& change = {})
{
    Progress progress;
    return history.commit(plan, change, progress);
}

std::string earlierContents(const SaveHistory& history, const fs::path& file)
{
    std::string contents;
    for (const EarlierSave& save : history.savesOf(file))
        contents += readFile(save.path) + ' ';
    return contents;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTheLastFewThatDiffer()
    {
        const Scratch disk;
        const SaveHistory history(disk / "history", {.savesOfOneFile = 3});
        const fs::path file = disk.write("a.bms", "0");
        const QDateTime firstSaved = QFileInfo(file).lastModified();
        saveThrough(history, {file, "1"});
        QCOMPARE(history.savesOf(file).at(0).saved, firstSaved);
        for (const char* content : {"2", "3", "3", "4"})
            QVERIFY(saveThrough(history, {file, content}).empty());
        QCOMPARE(earlierContents(history, file), "3 2 1 ");
        QVERIFY(history.savesOf(disk / "other/a.bms").empty());
    }

    void theOldestOfAllFilesGoPastTheSizeLimit()
    {
        const Scratch disk;
        const SaveHistory history(disk / "history", {.bytes = 7});
        for (const char* name : {"a.bms", "b.bms", "c.bms"}) {
            saveThrough(history, {disk.write(name, "old"), "new"});
            QTest::qSleep(2);
        }
        QCOMPARE(earlierContents(history, disk / "a.bms"), "");
        QCOMPARE(earlierContents(history, disk / "b.bms"), "old ");
        QCOMPARE(earlierContents(history, disk / "c.bms"), "old ");
    }

    void aBrokenHistoryDoesNotStopTheSave()
    {
        const Scratch disk;
        const SaveHistory history(disk.write("history", "not a folder"));
        QCOMPARE(codesOf(saveThrough(history, {disk.write("a.bms", "old"), "new"})), QStringList{"history"});
        QCOMPARE(readFile(disk / "a.bms"), "new");
    }

    void earlierSavesFollowThePassphrase()
    {
        const Scratch disk;
        const SaveHistory history(disk / "history");
        const fs::path file = disk / "a.chartproj";
        const auto saveTitle = [&](const char* title, const PassphraseChange& change) {
            const Project project = projectOf({.header = Header{{Field::Title, title}}});
            saveThrough(history, planSave(project, file, {.passphrase = change.after}), change);
        };
        const auto titleOf = [&](const EarlierSave& save) {
            return openBytes(readFile(save.path), file, {}).project.song->at(Field::Title);
        };
        saveTitle("1", {});
        saveTitle("2", {});
        saveTitle("3", {"", "secret"});
        QCOMPARE(history.savesOf(file).size(), 2U);
        for (const EarlierSave& save : history.savesOf(file))
            QCOMPARE(refusalOf([&] { titleOf(save); }), "passphrase-needed");
        saveTitle("4", {"secret", ""});
        std::string titles;
        for (const EarlierSave& save : history.savesOf(file))
            titles += titleOf(save);
        QCOMPARE(titles, "321");
    }
};

CW_TEST_SUITE(HistoryTest)

} // namespace cw

#include "history_test.moc"
