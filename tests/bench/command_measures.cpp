#include "core/io/files.h"
#include "core/model/text.h"
#include "core/storage/open_project.h"
#include "tests/bench/bench.h"
#include "tests/bench/command_inputs.h"
#include "tests/bench/import_texts.h"

#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cstdio>
#include <map>

namespace cw::bench {

namespace {

namespace fs = std::filesystem;

/// One use of `chartwright-cli`. It runs in an empty folder of its name, beside those of the earlier ones.
struct CommandUse {
    const char* name;
    const char* arguments; ///< SONG is the chart, and CLIP the seconds of it that stand for a music file.
};

constexpr auto songUses = std::to_array<CommandUse>({
    {"info", "info SONG"},
    {"notes", "notes SONG"},
    {"notes_json", "notes SONG --json"},
    {"to_chartproj", "convert SONG a.chartproj"},
    {"to_bms", "convert SONG a.bms --allow-loss"},
    {"to_bmson", "convert SONG a.bmson --allow-loss"},
    {"to_osu", "convert SONG a.osu --allow-loss"},
    {"to_midi", "convert ../other/voices.chartproj a.mid --allow-loss"},
    {"to_folder", "convert SONG a.chartproj --copy-sounds --allow-loss"},
    {"from_chartproj", "convert ../to_chartproj/a.chartproj a.chartproj"},
    {"from_bms", "convert ../to_bms/a.bms a.chartproj"},
    {"from_bmson", "convert ../to_bmson/a.bmson a.chartproj"},
    {"from_osu", "convert ../to_osu/a.osu a.chartproj"},
    {"from_midi", "convert ../to_midi/a.mid a.chartproj"},
    {"from_quaver", "convert ../other/import.qua a.chartproj"},
    {"from_stepmania", "convert ../other/import.sm a.chartproj"},
    {"bmson_to_bms", "convert ../to_bmson/a.bmson a.bms --allow-loss"},
    {"check", "check SONG"},
    {"check_no_mix", "check SONG --no-mix"},
    {"diff", "diff SONG ../to_bmson/a.bmson"},
    {"render", "render SONG a.wav"},
    {"render_clip_wav", "render SONG a.wav --to CLIP"},
    {"render_clip_flac", "render SONG a.flac --to CLIP"},
    {"render_clip_ogg", "render SONG a.ogg --to CLIP"},
    {"tempo", "tempo ../render_clip_wav/a.wav"},
    {"slice_grid", "slice SONG ../render_clip_wav/a.wav --grid 8 -o a.chartproj"},
    {"slice_onsets", "slice SONG ../render_clip_wav/a.wav --onsets -o a.chartproj"},
    {"draft", "draft SONG --layout beat-7k --density 8 -o a.chartproj"},
    {"release", "release SONG a.zip --allow-loss"},
    {"from_zip", "info ../release/a.zip"},
    {"export", "export SONG a.chartpack --to ../../key.pub.pem --sign ../../key.key.pem"},
    {"verify", "verify ../export/a.chartpack --author ../../key.pub.pem"},
    {"open_pack", "open-pack ../export/a.chartpack --key ../../key.key.pem"},
});

/// TOKEN is the first id that `tokens` listed.
constexpr auto serviceUses = std::to_array<CommandUse>({
    {"keygen", "keygen a"},
    {"trial", "trial a --port 0"},
    {"grant", "grant --all-packs --config ../trial/a/service.json"},
    {"tokens", "tokens --config ../trial/a/service.json"},
    {"revoke", "revoke TOKEN --config ../trial/a/service.json"},
    {"serve", "serve --config ../trial/a/service.json"},
});

using Placeholders = std::map<QString, QString>;

/// Empty if the command refused its input. `serve` is timed until it says where it listens.
std::optional<Took> timeOnce(const QStringList& arguments, const fs::path& folder)
{
    const QString& command = arguments.front();
    create_directories(folder);
    QProcess process;
    process.setWorkingDirectory(toQString(folder));
    process.setStandardErrorFile(toQString(folder / "messages.txt"));
    if (command != "serve")
        process.setStandardOutputFile(toQString(folder / "output.txt"));
    bool listens = false;
    const Took took = timed([&] {
        process.start(programPath("chartwright-cli"), arguments);
        listens = command == "serve" && process.waitForReadyRead();
        if (listens)
            process.kill();
        process.waitForFinished(-1);
    });
    const bool findsFaults = command == "check" || command == "diff" || command == "tempo";
    const bool ended = process.error() == QProcess::UnknownError;
    if (listens || (ended && process.exitCode() <= (findsFaults ? 1 : 0)))
        return took;
    const std::string messages = readFile(folder / "messages.txt");
    const std::string last = QString::fromStdString(messages).trimmed().section('\n', -1).toStdString();
    if (!ended || process.exitCode() != 1)
        throw Error("command-failed", say("%1 failed: %2", arguments.join(' ').toStdString(), last));
    std::fprintf(stderr, "%s is left out: %s\n", toUtf8(folder.filename()).c_str(), last.c_str());
    return std::nullopt;
}

/// The fastest of up to `mostRuns`, or of as many as start within two seconds.
std::optional<Took> timeUse(const CommandUse& use, const Placeholders& values, const fs::path& parent,
                            int mostRuns = 5)
{
    QStringList arguments = QString(use.arguments).split(' ');
    for (QString& argument : arguments)
        argument = values.contains(argument) ? values.at(argument) : argument;
    std::optional<Took> best;
    for (double spent = 0; mostRuns > 0 && spent < 2000; --mostRuns) {
        remove_all(parent / use.name);
        const std::optional<Took> took = timeOnce(arguments, parent / use.name);
        if (!took)
            return std::nullopt;
        best = best ? Took{std::min(best->wall, took->wall), std::min(best->cpu, took->cpu)} : *took;
        spent += took->wall;
    }
    return best;
}

using Rows = std::map<QString, Took>;

Rows timeSongUses(const Placeholders& values, const fs::path& folder)
{
    Rows rows;
    for (const CommandUse& use : songUses) {
        if (const std::optional<Took> took = timeUse(use, values, folder))
            rows[use.name] = *took;
    }
    remove_all(folder);
    return rows;
}

void reportRanked(const Run& run, const QString& prefix, const Rows& rows, const QString& unit)
{
    std::vector<std::pair<QString, Took>> ranked(rows.begin(), rows.end());
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& row) { return row.second.wall; });
    for (const auto& [name, took] : ranked)
        run.report(prefix + name, took, unit);
}

/// So that a new command cannot go untimed.
void requireEveryCommand(const fs::path& folder)
{
    std::ignore = timeOnce({"--help"}, folder);
    const QString help = QString::fromStdString(readFile(folder / "output.txt"));
    for (const QRegularExpressionMatch& row : QRegularExpression("\n  ([a-z][a-z-]*)  ").globalMatch(help)) {
        const auto runsIt = [&](const CommandUse& use) {
            return QString(use.arguments).section(' ', 0, 0) == row.captured(1);
        };
        if (std::ranges::none_of(songUses, runsIt) && std::ranges::none_of(serviceUses, runsIt))
            throw Error("untimed-command", say("nothing times %1", row.captured(1).toStdString()));
    }
}

} // namespace

/// Each command that takes a song, as a whole process: by the wait, then by how many times longer it takes
/// than on the song's first tenth. A command that keeps in step with its job grows by ten at most.
CW_BENCH(commands, EachWorkload)
{
    constexpr double longestClipSeconds = 120;
    const Project& project = run.project();
    const Chart& chart = project.charts.front();
    const fs::path folder = run.scratch() / "commands";
    const double clip = std::clamp(project.lengthSeconds(chart), 1.0, longestClipSeconds);
    const auto imported = static_cast<int>(std::min<std::size_t>(chart.notes.size(), mostImportedNotes));
    std::ignore = timeOnce({"keygen", "key"}, folder);

    writeOtherInputs(project, imported, folder / "whole/other");
    const Rows whole = timeSongUses({{"SONG", toQString(run.chartFile())}, {"CLIP", QString::number(clip)}},
                                    folder / "whole");
    reportRanked(run, "cli_", whole, "ms");

    const fs::path tenth = saveFirstTenth(project, run.chartFile(), folder / "song");
    writeOtherInputs(openProject(tenth).project, imported / 10, folder / "tenth/other");
    Rows growth;
    for (const auto& [name, took] :
         timeSongUses({{"SONG", toQString(tenth)}, {"CLIP", QString::number(clip / 10)}}, folder / "tenth")) {
        if (const auto found = whole.find(name); found != whole.end())
            growth[name] = {found->second.wall / took.wall, found->second.cpu / took.cpu};
    }
    reportRanked(run, "cli_growth_", growth, "times");
    remove_all(folder);
}

/// The commands that take no song. Making an RSA key is a matter of luck, so `keygen` and `trial` vary
/// widely.
CW_BENCH(service_commands, Once)
{
    const fs::path folder = run.scratch() / "service_commands";
    requireEveryCommand(folder / "help");
    Rows rows{{"version", timeUse({"version", "--version"}, {}, folder).value()}};
    for (const CommandUse& use : serviceUses) {
        const fs::path listing = folder / "tokens/output.txt";
        const QString token = QString::fromStdString(exists(listing) ? readFile(listing) : "");
        if (const auto took = timeUse(use, {{"TOKEN", token.section(' ', 0, 0)}}, folder, 1))
            rows[use.name] = *took;
    }
    reportRanked(run, "cli_", rows, "ms");
}

} // namespace cw::bench
