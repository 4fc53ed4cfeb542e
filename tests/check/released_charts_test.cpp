#include "core/check/check.h"
#include "core/storage/open_project.h"
#include "tests/support/suite.h"

#include <QDir>

namespace cw::test {

class ReleasedChartsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheChartsWithNotesInsideHoldsHaveErrors()
    {
        CW_NEEDS_SHARED_FILES();
        QStringList faulty;
        const QFileInfoList files = QDir(sharedPath("corpus/charts")).entryInfoList(QDir::Files, QDir::Name);
        for (const QFileInfo& file : files) {
            // Fixtures are broken on purpose.
            if (file.fileName().startsWith("fx_"))
                continue;
            const ReadResult read = openProject(file.filesystemFilePath());
            Progress progress;
            const Problems problems = checkProject(read.project, {read.diagnostics}, progress);
            if (!problems.empty() && problems.front().diagnostic.severity == Severity::Error)
                faulty << file.fileName().section("__", 0, 0) + ' ' +
                              problems.front().diagnostic.code.c_str();
        }
        QCOMPARE(faulty, QStringList(2, "parousia note-inside-hold"));
    }
};

CW_TEST_SUITE(ReleasedChartsTest)

} // namespace cw::test

#include "released_charts_test.moc"
