#include "tests/bench/bench.h"

#include "core/io/files.h"
#include "core/storage/open_project.h"
#include "ui/features/features.h"
#include "ui/window/main_window.h"

#include <QDeadlineTimer>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QGuiApplication>
#include <QProcess>
#include <QTimer>

#include <ranges>

namespace cw::bench {

namespace {

std::vector<Measure>& allMeasures()
{
    static std::vector<Measure> all;
    return all;
}

std::map<QString, StartupProbe>& allProbes()
{
    static std::map<QString, StartupProbe> all;
    return all;
}

void runEventsFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Until sounds are loaded and checks have run, which shows as the process going quiet.
void waitUntilIdle()
{
    constexpr int mostRounds = 100;
    int quietRounds = 0;
    for (int round = 0; round < mostRounds && quietRounds < 4; ++round) {
        const std::clock_t before = std::clock();
        runEventsFor(std::chrono::milliseconds(200));
        quietRounds = std::clock() - before < CLOCKS_PER_SEC / 50 ? quietRounds + 1 : 0;
    }
}

} // namespace

Run::Run(QString name, std::filesystem::path chartFile, std::filesystem::path scratch, Report report)
    : m_name(std::move(name)),
      m_chartFile(std::move(chartFile)),
      m_scratch(std::move(scratch)),
      m_report(std::move(report))
{
}

Run::~Run()
{
    closeWindow();
}

const Project& Run::project()
{
    if (!m_project)
        m_project = openProject(m_chartFile).project;
    return *m_project;
}

MainWindow& Run::window()
{
    if (m_window)
        return *m_window;
    m_window = std::make_unique<MainWindow>(installAllFeatures);
    m_window->setWindowFlag(Qt::FramelessWindowHint);
    m_window->setGeometry(0, 0, 1920, 1080);
    Session& session = m_window->workbench().addSession(project());
    View view = session.view();
    view.pixelsPerMeasure = 192;
    session.setView(view);
    m_window->show();
    runEventsFor(std::chrono::milliseconds(100));
    // Backwards, so that the first of each group of tabs ends up in front.
    const QList<QDockWidget*> docks = m_window->findChildren<QDockWidget*>();
    for (const QDockWidget* dock : std::views::reverse(docks))
        m_window->workbench().showPanel(dock->objectName());
    m_window->workbench().focusTimeline();
    waitUntilIdle();
    return *m_window;
}

void Run::closeWindow()
{
    if (m_window) {
        m_window->workbench().setCloseGuard({});
        m_window->workbench().closeAllSessions();
    }
    m_window.reset();
}

void Run::flush()
{
    QGuiApplication::sync();
}

double milliseconds(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

double fastestMilliseconds(const std::function<void()>& work)
{
    std::vector<double> times;
    const QDeadlineTimer budget(1000);
    while (times.size() < 3 || (times.size() < 30 && !budget.hasExpired()))
        times.push_back(milliseconds(work));
    return std::ranges::min(times);
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(std::lround(share * static_cast<double>(values.size() - 1)));
}

double peakMegabytes(const QString& process)
{
    QFile status("/proc/" + process + "/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

QString programPath(const char* name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

bool addMeasure(const char* name, Scope scope, void (*run)(Run&)) noexcept
{
    allMeasures().push_back({name, scope, run});
    return true;
}

const std::vector<Measure>& measures()
{
    return allMeasures();
}

bool addProbe(const char* name, StartupProbe probe) noexcept
{
    return allProbes().emplace(name, probe).second;
}

StartupProbe findProbe(const QString& name)
{
    return allProbes().at(name);
}

Startup measureStartup(const char* probe, const std::filesystem::path& file, int times)
{
    Startup best{std::numeric_limits<double>::infinity()};
    for (int round = 0; round < times; ++round) {
        QProcess editor;
        const double took = milliseconds([&] {
            editor.start(QCoreApplication::applicationFilePath(), {"--probe", probe, toQString(file)});
            editor.waitForReadyRead(60'000);
        });
        const double megabytes = editor.readLine().trimmed().toDouble();
        editor.waitForFinished();
        if (megabytes <= 0)
            throw Error("probe-failed", std::string("the editor never reached ") + probe);
        if (took < best.milliseconds)
            best = {took, megabytes};
    }
    return best;
}

} // namespace cw::bench
