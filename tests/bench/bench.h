#pragma once

#include "core/model/project.h"

#include <QString>

#include <filesystem>
#include <functional>

namespace cw {
class MainWindow;
}

namespace cw::bench {

/// One workload, and the place for what is measured on it.
class Run {
public:
    using Report = std::function<void(const QString& measure, double value, const QString& unit)>;

    Run(QString name, std::filesystem::path chartFile, std::filesystem::path scratch, Report report);
    ~Run();

    /// "usual", "large", "huge", or a given file's name.
    [[nodiscard]] const QString& name() const { return m_name; }
    /// The chart, with its sounds beside it.
    [[nodiscard]] const std::filesystem::path& chartFile() const { return m_chartFile; }
    /// An empty folder at first, shared by this workload's measures and removed afterwards.
    [[nodiscard]] const std::filesystem::path& scratch() const { return m_scratch; }
    [[nodiscard]] const Project& project();
    /// The real window at 1920×1080 and 192 pixels to a measure, with every panel open and the chart freshly
    /// opened and settled. It is closed when the measure returns.
    [[nodiscard]] MainWindow& window();
    void closeWindow();
    /// Paints what is waiting to be painted, and waits until the display has it.
    void flush();

    void report(const QString& measure, double value, const QString& unit = "ms") const
    {
        m_report(measure, value, unit);
    }

private:
    QString m_name;
    std::filesystem::path m_chartFile;
    std::filesystem::path m_scratch;
    Report m_report;
    std::optional<Project> m_project;
    std::unique_ptr<MainWindow> m_window;
};

[[nodiscard]] double milliseconds(const std::function<void()>& work);
/// The fastest of up to 30 runs, or of as many as fit in about a second.
[[nodiscard]] double fastestMilliseconds(const std::function<void()>& work);
/// The value that `share` of the values do not exceed.
[[nodiscard]] double percentile(std::vector<double> values, double share);
/// The most memory that a process has held, by its id or "self"; zero once it has ended. `ru_maxrss` would
/// start from that of its parent.
[[nodiscard]] double peakMegabytes(const QString& process);
/// A program that stands beside the benchmark, such as "chartwright-cli".
[[nodiscard]] QString programPath(const char* name);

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

/// Watches a newly started editor, and calls `done` once it has got far enough.
using StartupProbe = void (*)(MainWindow& window, const std::function<void()>& done);
bool addProbe(const char* name, StartupProbe probe) noexcept;
[[nodiscard]] StartupProbe findProbe(const QString& name);

struct Startup {
    double milliseconds = 0;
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
