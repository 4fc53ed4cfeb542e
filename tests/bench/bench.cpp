#include "tests/bench/bench.h"

#include "core/io/files.h"
#include "core/storage/open_project.h"
#include "tests/bench/driving.h"
#include "ui/features/features.h"
#include "ui/window/main_window.h"

#include <QFile>
#include <QGuiApplication>
#include <QProcess>
#include <QScreen>
#include <QTextStream>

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

} // namespace

Run::Run(Workload workload, std::filesystem::path scratch, QStringList actions, Report report)
    : m_workload(std::move(workload)),
      m_scratch(std::move(scratch)),
      m_actions(std::move(actions)),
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
        m_project = openProject(chartFile()).project;
    return *m_project;
}

MainWindow& Run::window()
{
    if (m_window)
        return *m_window;
    m_window = std::make_unique<MainWindow>(installAllFeatures);
    m_window->setWindowFlag(Qt::FramelessWindowHint);
    if (const QSize screen = m_window->screen()->size();
        m_workload.window.boundedTo(screen) != m_workload.window) {
        qWarning("The window is larger than the screen, so times leave out part of the flush.");
        m_window->setWindowFlag(Qt::BypassWindowManagerHint);
    }
    m_window->setGeometry({{}, m_workload.window});
    openSession();
    m_window->show();
    runEventsFor(std::chrono::milliseconds(100));
    // Backwards, so that the first of each group of tabs ends up in front.
    for (const ActionTable::Entry& entry : std::views::reverse(m_window->workbench().actions().entries())) {
        if (entry.spec.id.startsWith("panel."))
            m_window->workbench().showPanel(entry.spec.id.section('.', 1));
    }
    runEventsFor(std::chrono::milliseconds(50));
    m_window->workbench().focusTimeline();
    waitForChecks(*m_window);
    waitUntilIdle();
    return *m_window;
}

Session& Run::openSession()
{
    const std::filesystem::path folder = m_scratch / "saved";
    create_directory(folder);
    Session& session = window().workbench().addSession(project(), {folder / chartFile().filename()});
    View view = session.view();
    view.pixelsPerMeasure = m_workload.pixelsPerMeasure;
    session.setView(view);
    return session;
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

double peakMegabytes(const QString& process)
{
    QFile status("/proc/" + process + "/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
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
    Startup best{{std::numeric_limits<double>::infinity()}};
    for (int round = 0; round < times; ++round) {
        QProcess editor;
        Startup startup;
        startup.took = timed([&] {
            editor.start(QCoreApplication::applicationFilePath(), {"--probe", probe, toQString(file)});
            editor.waitForReadyRead(60'000);
        });
        QTextStream(editor.readLine()) >> startup.peakMegabytes >> startup.took.cpu >> startup.finding.wall >>
            startup.finding.cpu;
        editor.waitForFinished();
        if (startup.peakMegabytes <= 0)
            throw Error("probe-failed", std::string("the editor never reached ") + probe);
        if (startup.took.wall < best.took.wall)
            best = startup;
    }
    return best;
}

} // namespace cw::bench
