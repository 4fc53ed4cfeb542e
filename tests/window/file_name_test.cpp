#include "tests/support/suite.h"
#include "ui/session/file_name.h"

namespace cw {

class FileNameTest : public QObject {
    Q_OBJECT

private slots:
    void aTitleBecomesANameThatAnySystemAllows()
    {
        QCOMPARE(fileNameFrom("../A/B: \"C\"?\n\x01"), "AB C");
        QCOMPARE(fileNameFrom("/.hidden"), "hidden");
        QCOMPARE(fileNameFrom("?*"), "Untitled");
        QCOMPARE(fileNameFrom(QString(59, 'a') + "𠮷田"), QString(59, 'a') + "𠮷");
    }

    void aSongOfSeveralDifficultiesIsNamedForNoneOfThem()
    {
        Project project;
        project.addChart({.header = Header{{Field::Title, "Song [Another]"}}});
        QCOMPARE(fileNameFor(project), "Song [Another]");
        project.addChart({});
        QCOMPARE(fileNameFor(project), "Song");
    }
};

CW_TEST_SUITE(FileNameTest)

} // namespace cw

#include "file_name_test.moc"
