#include "core/storage/recovery_copy.h"
#include "tests/files/files_fixture.h"
#include "ui/files/places.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>
#include <QTimer>

#include <algorithm>
#include <random>

namespace cw {

using namespace test;
namespace fs = std::filesystem;

namespace {

constexpr auto editorFolderVariable = "CHARTWRIGHT_TEST_EDITOR_FOLDER";
constexpr qint64 promisedMilliseconds = 5000;

qint64 now()
{
    return QDeadlineTimer::current().deadline();
}

/// The editor that gets killed. It reports the time of each edit, and saves now and then if it has a file.
[[noreturn]] void editUntilKilled(const fs::path& folder)
{
    qputenv("XDG_DATA_HOME", toQString(folder).toLocal8Bit());
    FilesFixture editor;
    const bool hasFile = QFile::exists(folder / "a.bms");
    if (hasFile)
        editor.open(folder / "a.bms");
    else
        editor.workbench().addSession(smallProject());
    for (int edit = 1; edit < 1000 && !QTest::currentTestFailed(); ++edit) {
        editor.addNote();
        std::fprintf(stderr, "edit %lld\n", now());
        if (hasFile && edit % 25 == 0)
            editor.press("Ctrl+S");
        QTest::qWait(50);
    }
    std::_Exit(1);
}

class DoomedEditor {
public:
    DoomedEditor(bool hasFile, int lifeMilliseconds)
    {
        if (hasFile)
            m_disk.write("a.bms", bmsWith(""));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(editorFolderVariable, toQString(m_disk.path()));
        environment.insert("TMPDIR", toQString(m_disk.path()));
        m_process.setProcessEnvironment(environment);
        m_process.setReadChannel(QProcess::StandardError);
        m_life.setSingleShot(true);
        m_life.callOnTimeout([this] {
            m_process.kill();
            m_killed = now();
        });
        QObject::connect(&m_process, &QProcess::readyRead, &m_life, [this, lifeMilliseconds] {
            while (m_process.canReadLine()) {
                if (const QByteArray line = m_process.readLine(); line.startsWith("edit "))
                    m_edits.push_back(line.mid(5).trimmed().toLongLong());
            }
            if (!m_edits.empty() && !m_life.isActive() && m_killed == 0)
                m_life.start(lifeMilliseconds);
        });
        m_process.start(QCoreApplication::applicationFilePath(), {"kill_in_edit_test"});
    }

    [[nodiscard]] bool wasKilled() const
    {
        return m_killed != 0 && m_process.state() == QProcess::NotRunning;
    }

    /// The age, at the kill, of the oldest edit that is neither saved nor recoverable. Throws if a file is
    /// damaged.
    [[nodiscard]] qint64 lostMilliseconds() const
    {
        std::size_t kept = QFile::exists(m_disk / "a.bms") ? notesIn(m_disk / "a.bms") : 0;
        const fs::path data = toPath(qEnvironmentVariable("XDG_DATA_HOME"));
        for (const auto& copy :
             RecoveryCopy::abandonedIn(m_disk.path() / recoveryFolder().lexically_relative(data)))
            kept = std::max(kept, notesIn(copy->path()));
        return kept < m_edits.size() ? m_killed - m_edits[kept] : 0;
    }

private:
    Scratch m_disk;
    QProcess m_process;
    QTimer m_life;
    std::vector<qint64> m_edits;
    qint64 m_killed = 0;
};

} // namespace

class KillInEditTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(editorFolderVariable))
            editUntilKilled(toPath(qEnvironmentVariable(editorFolderVariable)));
    }

    void aKillLosesNoEditOlderThanFiveSeconds()
    {
        constexpr int atOnce = 4;
        std::mt19937 random(7);
        qint64 worst = 0;
        for (int kills = 0; kills < killCount(atOnce); kills += atOnce) {
            // The first is untitled and outlives the promise, so it fails unless its recovery copy is there.
            std::deque<DoomedEditor> editors;
            editors.emplace_back(false, promisedMilliseconds + 200 + random() % 1000);
            while (editors.size() < atOnce)
                editors.emplace_back(true, random() % promisedMilliseconds);
            for (const DoomedEditor& editor : editors) {
                QVERIFY(QTest::qWaitFor([&] { return editor.wasKilled(); }, 60'000));
                worst = std::max(worst, editor.lostMilliseconds());
            }
        }
        qInfo("The oldest edit lost was %lld ms old.", worst);
        QVERIFY(worst <= promisedMilliseconds);
    }
};

CW_TEST_SUITE(KillInEditTest)

} // namespace cw

#include "kill_in_edit_test.moc"
