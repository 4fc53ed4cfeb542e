#pragma once

#include "core/model/project.h"
#include "tests/bench/clocks.h"
#include "tests/bench/workloads.h"
#include "tests/support/paths.h"

#include <QStringList>

#include <filesystem>
#include <functional>

namespace cw {
class MainWindow;
class Session;
} // namespace cw

namespace cw::bench {

/// One workload, and the place for what is measured on it.
class Run {
public:
    using Report = std::function<void(const QString& measure, double value, const QString& unit,
                                      std::optional<double> cpu)>;

    Run(Workload workload, std::filesystem::path scratch, QStringList actions, Report report);
    ~Run();

    /// One of `ownWorkloadNames`, or a given file's name.
    [[nodiscard]] const QString& name() const { return m_workload.name; }
    /// The chart, with its sounds beside it.
    [[nodiscard]] const std::filesystem::path& chartFile() const { return m_workload.chartFile; }
    /// How the ids of the actions to time begin; empty for all of them.
    [[nodiscard]] const QStringList& actions() const { return m_actions; }
    /// An empty folder at first, shared by this workload's measures and removed afterwards.
    [[nodiscard]] const std::filesystem::path& scratch() const { return m_scratch; }
    [[nodiscard]] const Project& project();
    /// The real window, with every panel open and the chart freshly opened, checked and settled. It is closed
    /// when the measure returns.
    [[nodiscard]] MainWindow& window();
    /// Opens the chart in a new tab of the window. Saving writes to the scratch folder.
    Session& openSession();
    void closeWindow();
    /// Paints what is waiting to be painted, and waits until the display has it.
    void flush();

    /// A time that `milliseconds` gave, alone or as one of a series, is reported with its processor time.
    void report(const QString& measure, double value, const QString& unit = "ms") const
    {
        m_report(measure, value, unit, cpuBeside(value));
    }
    void report(const QString& measure, Took took, const QString& unit = "ms") const
    {
        m_report(measure, took.wall, unit, took.cpu);
    }

private:
    Workload m_workload;
    std::filesystem::path m_scratch;
    QStringList m_actions;
    Report m_report;
    std::optional<Project> m_project;
    std::unique_ptr<MainWindow> m_window;
};

/// The most memory that a process has held, by its id or "self"; zero once it has ended. `ru_maxrss` would
/// start from that of its parent.
[[nodiscard]] double peakMegabytes(const QString& process);
using test::programPath;

enum class Scope : std::uint8_t {
    EachWorkload,
    Once, ///< For measures that make their own input; they are given the first workload.
};

struct Measure {
    QString name;
    Scope scope = Scope::EachWorkload;
    void (*run)(Run&) = nullptr;
};

bool addMeasure(const char* name, Scope scope, void (*run)(Run&)) noexcept;
[[nodiscard]] const std::vector<Measure>& measures();

/// Takes what a probe has found, or nothing if only its time counts.
using ProbeDone = std::function<void(Took finding)>;
/// Watches a newly started editor, and calls `done` once it has got far enough.
using StartupProbe = void (*)(MainWindow& window, const ProbeDone& done);
bool addProbe(const char* name, StartupProbe probe) noexcept;
[[nodiscard]] StartupProbe findProbe(const QString& name);

struct Startup {
    Took took;
    Took finding;
    double peakMegabytes = 0;
};
/// Starts the editor on `file` in a new process, `times` over, and gives the quickest run up to the probe's
/// `done`.
[[nodiscard]] Startup measureStartup(const char* probe, const std::filesystem::path& file, int times = 7);

} // namespace cw::bench

/// Defines a measure, which `--only NAME` picks: `CW_BENCH(read_bms, EachWorkload) { run.report(…); }`
#define CW_BENCH(name, scope)                                                                                \
    void measure_##name(cw::bench::Run& run);                                                                \
    [[maybe_unused]] const bool added_##name =                                                               \
        cw::bench::addMeasure(#name, cw::bench::Scope::scope, measure_##name);                               \
    void measure_##name(cw::bench::Run& run)
