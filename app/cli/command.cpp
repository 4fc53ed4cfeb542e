#include "app/cli/command.h"

#include "app/cli/output.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/storage/format_registry.h"

#include <QCommandLineParser>
#include <QFile>
#include <QTextStream>

#include <algorithm>
#include <array>
#include <cmath>

namespace cw::cli {

namespace {

std::vector<int> parseBranchChoices(const QString& list)
{
    std::vector<int> choices;
    for (const QString& item : list.split(',')) {
        choices.push_back(item.toInt());
        if (choices.back() < 1)
            throw UsageError(say("--random takes whole numbers from 1 up, such as 1,2,1, and not \"%1\".",
                                 list.toStdString()));
    }
    return choices;
}

} // namespace

std::span<const Option> commonOptions()
{
    static constexpr auto options = std::to_array<Option>({
        {"json", nullptr, "Print the result as JSON."},
        {"chart", "N", "Pick a project's chart, counted from 0."},
        {"random", "1,2,...", "Pick the branch of each #RANDOM (default: always 1)."},
        {"encoding", "NAME", "Read text in this encoding, such as Shift_JIS."},
        {"allow-loss", nullptr, "Let a writer drop what its format cannot hold."},
        {"passphrase-file", "FILE", "Take the passphrase from this file's first line; - is standard input."},
    });
    return options;
}

Invocation::Invocation(const QCommandLineParser& parser) : m_parser(parser)
{
    for (const QString& argument : parser.positionalArguments())
        m_arguments.push_back(toPath(argument));
    if (has("random"))
        m_openOptions.branchChoices = parseBranchChoices(parser.value("random"));
    m_openOptions.encoding = text("encoding");
    m_openOptions.passphrase = secret("passphrase-file");
}

bool Invocation::has(const char* option) const
{
    return m_parser.optionNames().contains(option);
}

std::string Invocation::text(const char* option) const
{
    return m_parser.value(option).toStdString();
}

std::filesystem::path Invocation::path(const char* option) const
{
    return toPath(m_parser.value(option));
}

std::vector<std::filesystem::path> Invocation::paths(const char* option) const
{
    std::vector<std::filesystem::path> all;
    for (const QString& value : m_parser.values(option))
        all.push_back(toPath(value));
    return all;
}

std::optional<double> Invocation::number(const char* option, double least, double most) const
{
    if (!has(option))
        return std::nullopt;
    const std::optional<double> value = parseNumber(text(option));
    if (!value || *value < least || *value > most)
        throw UsageError(
            say("--%1 takes a number from %2 to %3, and not \"%4\".", option, least, most, text(option)));
    return value;
}

std::optional<int> Invocation::integer(const char* option, int least, int most) const
{
    const std::optional<double> value = number(option, least, most);
    if (!value)
        return std::nullopt;
    if (*value != std::floor(*value))
        throw UsageError(say("--%1 takes a whole number, and not \"%2\".", option, text(option)));
    return static_cast<int>(*value);
}

std::string Invocation::secret(const char* option) const
{
    if (!has(option))
        return {};
    constexpr qint64 longest = 4096;
    const std::string name = text(option);
    QFile file(m_parser.value(option));
    if (!(name == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Error("unreadable-file", say("cannot be read: %1.", file.errorString().toStdString()), name);
    const QString line = QTextStream(&file).readLine(longest + 1);
    if (line.isEmpty() || line.size() > longest)
        throw Error("bad-secret", say("its first line must hold the secret, in 1 to %1 characters.", longest),
                    name);
    return line.toStdString();
}

OpenOptions Invocation::openOptions(std::span<const std::filesystem::path> inputs) const
{
    OpenOptions options = m_openOptions;
    if (std::ranges::none_of(inputs, isArchive))
        return options;
    if (!m_unpacked)
        m_unpacked.emplace();
    if (!m_unpacked->isValid())
        throw Error("unwritable-folder", say("There is no temporary folder to unpack the archive in: %1.",
                                             m_unpacked->errorString().toStdString()));
    options.unpackInto = toPath(m_unpacked->path());
    return options;
}

Project Invocation::open(const std::filesystem::path& input) const
{
    return open(std::span(&input, 1));
}

Project Invocation::open(std::span<const std::filesystem::path> inputs) const
{
    TerminalProgress progress("Opening");
    try {
        ReadResult result = openProjects(inputs, openOptions(inputs), progress);
        progress.finish();
        report(result.diagnostics);
        return std::move(result.project);
    } catch (const Error& error) {
        if (const Diagnostic& problem = error.diagnostic(); problem.code == "passphrase-needed")
            throw Error(problem.code, "is protected by a passphrase. Give it with --passphrase-file.",
                        problem.file);
        throw;
    }
}

std::size_t Invocation::chartIndex(const Project& project) const
{
    const std::size_t index = integer("chart", 0, std::numeric_limits<int>::max()).value_or(0);
    if (index >= project.charts.size())
        throw Error("no-such-chart", say("There is no chart %1: the project's charts are numbered 0 to %2.",
                                         index, project.charts.size() - 1));
    return index;
}

void Invocation::save(const Project& project, std::size_t chart, const std::filesystem::path& output,
                      const std::filesystem::path& trustedFile) const
{
    const SaveOptions options{.chart = chart,
                              .chartWasPicked = has("chart"),
                              .passphrase = has("no-passphrase") ? std::string() : passphrase(),
                              // What was unpacked goes when the command ends.
                              .copySounds = has("copy-sounds") || m_unpacked.has_value(),
                              .soundFont = has("soundfont") ? path("soundfont") : std::filesystem::path(),
                              .trustedFile = trustedFile};
    TerminalProgress progress("Saving");
    const SavePlan plan = planSave(project, output, options, progress);
    progress.finish();
    report(plan.losses);
    if (!plan.losses.empty() && !has("allow-loss"))
        throw Error("would-lose-data",
                    "nothing was written, because this format cannot hold what is listed above. Add "
                    "--allow-loss to go without it, or write a .chartproj file.",
                    toUtf8(output));
    commitSave(plan);
    if (plan.filesLeftBehind > 0)
        report(say("warning: %1: its sounds and images (%2) are in another folder. \"convert --copy-sounds\" "
                   "copies them.",
                   toUtf8(output), plan.filesLeftBehind));
}

} // namespace cw::cli
