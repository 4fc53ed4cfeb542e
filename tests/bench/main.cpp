#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "tests/bench/bench.h"
#include "ui/features/editor_main.h"
#include "ui/theme/colours.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace cw::bench {

namespace {

/// The editor in a process of its own: `--probe NAME FILE`. It prints its peak memory when the probe is done.
int runProbe(char** argv)
{
    std::array arguments{argv[0], argv[3]};
    return editorMain(arguments.size(), arguments.data(), [name = argv[2]](MainWindow& window) {
        findProbe(name)(window, [] {
            std::printf("%f\n", peakMegabytes("self"));
            std::fflush(stdout);
            std::_Exit(0);
        });
    });
}

/// Made once beside the build, since the largest takes a while.
QString ownWorkload(const QString& size, const QString& seed)
{
    const QString folder = QDir::cleanPath(programPath("../workloads/") + size + '-' + seed);
    if (!QFile::exists(folder)) {
        QProcess maker;
        maker.start("python3", {WORKLOAD_SCRIPT, size, folder + ".part", "--sounds", "--seed", seed});
        if (!maker.waitForFinished(-1) || maker.exitCode() != 0 || !QDir().rename(folder + ".part", folder))
            throw Error("no-workload",
                        "make_workload.py failed: " + maker.readAllStandardError().toStdString());
    }
    return folder + "/chart.bms";
}

/// Returns whether every measure ran.
bool measureWorkload(Run& run, const QStringList& only, bool isFirst)
{
    bool complete = true;
    for (const Measure& measure : measures()) {
        if ((!only.isEmpty() && !only.contains(measure.name)) || (measure.scope == Scope::Once && !isFirst))
            continue;
        try {
            measure.run(run);
        } catch (const Error& error) {
            std::fprintf(stderr, "%s, %s: %s\n", qPrintable(run.name()), qPrintable(measure.name),
                         error.what());
            complete = false;
        }
        run.closeWindow();
    }
    return complete;
}

int runBenchmark()
{
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Chartwright on its own workloads, or on the given charts.");
    parser.addHelpOption();
    parser.addOptions({{"json", "Prints JSON."},
                       {"list", "Lists the measures."},
                       {"only", "Runs only these measures.", "a,b"},
                       {"sizes", "Which of its own workloads to use.", "a,b", "usual,large,huge"},
                       {"seed", "The seed of its own workloads.", "number", "1"}});
    parser.addPositionalArgument("files", "Charts to measure.", "[FILE…]");
    parser.process(*qApp);
    if (parser.isSet("list")) {
        for (const Measure& measure : measures())
            std::puts(qPrintable(measure.name));
        return 0;
    }

    const QStringList files = parser.positionalArguments();
    const QStringList workloads = files.isEmpty() ? parser.value("sizes").split(',') : files;
    QJsonArray rows;
    bool complete = true;
    for (const QString& workload : workloads) {
        const QString name = QFileInfo(workload).fileName();
        const auto report = [&](const QString& measure, double value, const QString& unit) {
            rows.append(
                QJsonObject{{"workload", name}, {"measure", measure}, {"value", value}, {"unit", unit}});
            std::fprintf(parser.isSet("json") ? stderr : stdout, "%-12s %-32s %12.3f %s\n", qPrintable(name),
                         qPrintable(measure), value, qPrintable(unit));
            std::fflush(stdout);
        };
        const QTemporaryDir scratch;
        const QString file = files.isEmpty() ? ownWorkload(workload, parser.value("seed")) : workload;
        Run run(name, toPath(QFileInfo(file).absoluteFilePath()), toPath(scratch.path()), report);
        complete &= measureWorkload(run, parser.value("only").split(',', Qt::SkipEmptyParts),
                                    &workload == workloads.data());
    }
    if (parser.isSet("json"))
        std::fputs(QJsonDocument(rows).toJson().constData(), stdout);
    return complete ? 0 : 1;
}

} // namespace

} // namespace cw::bench

int main(int argc, char** argv)
{
    if (argc == 4 && argv[1] == std::string_view("--probe"))
        return cw::bench::runProbe(argv);
    if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("WAYLAND_DISPLAY")) {
        std::fputs("There is no display, so frames are painted off screen and times leave out the flush.\n",
                   stderr);
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    // The user's settings and recovery copies stay out of it.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("ChartwrightBench");
    cw::applyTheme();
    try {
        return cw::bench::runBenchmark();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
