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
#include <QTemporaryDir>

#include <cstdio>

namespace cw::bench {

namespace {

/// The editor in a process of its own: `--probe NAME FILE`. It prints its figures when the probe is done.
int runProbe(char** argv)
{
    std::array arguments{argv[0], argv[3]};
    return editorMain(arguments.size(), arguments.data(), [name = argv[2]](MainWindow& window) {
        findProbe(name)(window, [](Took finding) {
            std::printf("%f %f %f %f\n", peakMegabytes("self"), clockNow().cpu, finding.wall, finding.cpu);
            std::fflush(stdout);
            std::_Exit(0);
        });
    });
}

void printRow(std::FILE* stream, const QJsonObject& row)
{
    const QString cpu =
        row.contains("cpu") ? QString::asprintf("%12.3f on the CPU", row["cpu"].toDouble()) : "";
    std::fprintf(stream, "%-12s %-44s %12.3f %-5s%s\n", qPrintable(row["workload"].toString()),
                 qPrintable(row["measure"].toString()), row["value"].toDouble(),
                 qPrintable(row["unit"].toString()), qPrintable(cpu));
    std::fflush(stream);
}

QSize sizeOf(const QString& text)
{
    const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
    if (size.isEmpty())
        throw Error("bad-size", "Give the window's size like this: 3840x2160");
    return size;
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
                       {"actions", "Times only the actions whose ids begin so.", "a,b"},
                       {"sizes", "Which of its own workloads to use: " + ownWorkloadNames().join(", ") + '.',
                        "a,b", "usual,large,huge"},
                       {"window", "The window's size, in place of the workload's own.", "WIDTHxHEIGHT"},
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
    for (const QString& given : workloads) {
        Workload workload =
            files.isEmpty() ? ownWorkload(given, parser.value("seed")) : workloadOfFile(given);
        if (parser.isSet("window"))
            workload.window = sizeOf(parser.value("window"));
        const auto report = [&](const QString& measure, double value, const QString& unit,
                                std::optional<double> cpu) {
            QJsonObject row{
                {"workload", workload.name}, {"measure", measure}, {"value", value}, {"unit", unit}};
            if (cpu)
                row["cpu"] = *cpu;
            rows.append(row);
            printRow(parser.isSet("json") ? stderr : stdout, row);
        };
        const QTemporaryDir scratch;
        Run run(workload, toPath(scratch.path()), parser.value("actions").split(',', Qt::SkipEmptyParts),
                report);
        complete &= measureWorkload(run, parser.value("only").split(',', Qt::SkipEmptyParts),
                                    &given == workloads.data());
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
    // The user's settings and recovery copies stay out of it. Static, since --help leaves by `exit`.
    static const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("ChartwrightBench");
    QApplication::setQuitOnLastWindowClosed(false);
    cw::applyTheme();
    try {
        return cw::bench::runBenchmark();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
