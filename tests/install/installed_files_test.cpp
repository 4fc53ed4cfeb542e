#include "core/io/files.h"
#include "core/storage/format_registry.h"
#include "tests/support/paths.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"

#include <QMimeDatabase>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace cw::test {

class InstalledFilesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString text(const char* name) const
    {
        return QString::fromStdString(readFile(toPath(m_prefix.filePath(name))));
    }

    [[nodiscard]] Finished runInstalled(const QStringList& arguments) const
    {
        return runToEnd(m_prefix.filePath("bin/chartwright-cli"), arguments, m_prefix.path());
    }

    /// The first group of every match in the lines of `help`.
    static QStringList found(const QString& pattern, const QString& help)
    {
        QStringList all;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(help))
            all << match.captured(1);
        return all;
    }

    QTemporaryDir m_prefix{QDir::tempPath() + "/譜面 채보-XXXXXX"};

private slots:
    void initTestCase()
    {
        const Finished installed =
            runToEnd(CMAKE_PROGRAM, {"--install", BUILD_FOLDER, "--prefix", m_prefix.path()});
        QVERIFY2(installed.status == 0, qPrintable(installed.errors));
    }

    void theDemoConvertsUnderAUnicodePathInAnyLocale()
    {
        qputenv("LC_ALL", "C");
        const QString copy = m_prefix.filePath("デモ 🎵.chartproj");
        QCOMPARE(
            runInstalled({"convert", m_prefix.filePath("share/chartwright/demo.chartproj"), copy}).status, 0);
        QVERIFY(QFile::exists(copy));
        const QByteArray notes = runInstalled({"notes", copy}).output;
        qunsetenv("LC_ALL");
        QVERIFY(notes.count('\n') > 100);
        QCOMPARE(notes, runCli({"notes", toQString(sourcePath("resources/demo/demo.chartproj"))}).output);
    }

    void theDesktopEntryNamesWhatIsInstalled()
    {
        const QString entry = text("share/applications/chartwright.desktop");
        QVERIFY(QFileInfo(m_prefix.filePath("bin/" + found("^Exec=(\\S+)", entry).value(0))).isExecutable());
        QVERIFY(QFile::exists(m_prefix.filePath("share/icons/hicolor/scalable/apps/" +
                                                found("^Icon=(.+)", entry).value(0) + ".svg")));
    }

    void theDesktopOffersTheEditorForEveryFormat()
    {
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_prefix.filePath("share")));
        const QStringList offered =
            found("^MimeType=(.+)", text("share/applications/chartwright.desktop")).value(0).split(';');
        for (const FileFormat& format : fileFormats()) {
            for (const std::string_view extension : format.extensions) {
                const QString name = QString::fromStdString("song" + std::string(extension));
                const QString type =
                    QMimeDatabase().mimeTypeForFile(name, QMimeDatabase::MatchExtension).name();
                QVERIFY2(offered.contains(type), qPrintable(name + " is " + type));
            }
        }
    }

    void theManualPageHasEveryCommandAndOption()
    {
        const QString page = text("share/man/man1/chartwright-cli.1").replace("\\-", "-");
        const QStringList commands = found("^  ([a-z][a-z-]+) ", runCli({"--help"}).output);
        QVERIFY(commands.contains("open-pack"));
        QCOMPARE(found("^\\.SS (\\S+)", page), commands);
        for (const QString& command : commands) {
            for (const QString& option : found("^  (-.+?)  ", runCli({command, "--help"}).output))
                QVERIFY2(page.contains(".B " + option + '\n'), qPrintable(command + ' ' + option));
        }
    }
};

CW_TEST_SUITE(InstalledFilesTest)

} // namespace cw::test

#include "installed_files_test.moc"
