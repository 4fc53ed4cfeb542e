#pragma once

#include "core/storage/open_project.h"
#include "core/storage/save_project.h"

#include <QTemporaryDir>

#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

class QCommandLineParser;

namespace cw::cli {

enum class ExitStatus : std::uint8_t { Done, Failed, WrongUsage };

/// Ends a command with `ExitStatus::WrongUsage`. An `Error` ends it with `ExitStatus::Failed`.
class UsageError : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

struct Option {
    const char* name;      ///< Without dashes. A single letter takes one dash.
    const char* valueName; ///< Null for a flag.
    const char* help;
    bool required = false;
};

/// One run of a command. The options of `commonOptions` are accepted by every command.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser);

    /// What follows the command's name and is not an option.
    [[nodiscard]] const std::vector<std::filesystem::path>& arguments() const { return m_arguments; }
    [[nodiscard]] const std::filesystem::path& argument(std::size_t index) const
    {
        return m_arguments.at(index);
    }

    [[nodiscard]] bool has(const char* option) const;
    /// Its last value; empty if it was not given.
    [[nodiscard]] std::string text(const char* option) const;
    [[nodiscard]] std::filesystem::path path(const char* option) const;
    /// Every value of an option that may be repeated.
    [[nodiscard]] std::vector<std::filesystem::path> paths(const char* option) const;
    /// These are empty if the option was not given, and throw `UsageError` for a value out of range.
    [[nodiscard]] std::optional<double> number(const char* option, double least, double most) const;
    [[nodiscard]] std::optional<int> integer(const char* option, int least, int most) const;
    /// The first line of the file that the option names, or of standard input for "-"; empty if not given.
    [[nodiscard]] std::string secret(const char* option) const;

    [[nodiscard]] bool json() const { return has("json"); }
    /// From `--passphrase-file`.
    [[nodiscard]] const std::string& passphrase() const { return m_openOptions.passphrase; }
    /// For opening these inputs yourself. Archives among them go to a folder that lasts as long as this does.
    [[nodiscard]] OpenOptions openOptions(std::span<const std::filesystem::path> inputs) const;

    /// Opens a chart, project, song folder or archive, and reports the reader's diagnostics.
    [[nodiscard]] Project open(const std::filesystem::path& input) const;
    [[nodiscard]] Project open(std::span<const std::filesystem::path> inputs) const;
    /// The chart that `--chart` picks.
    [[nodiscard]] std::size_t chartIndex(const Project& project) const;
    /// Writes `chart`, or the whole project if the format holds one, as `--allow-loss` permits.
    /// `trustedFile` is that of `SaveOptions`.
    void save(const Project& project, std::size_t chart, const std::filesystem::path& output,
              const std::filesystem::path& trustedFile = {}) const;

private:
    const QCommandLineParser& m_parser;
    std::vector<std::filesystem::path> m_arguments;
    OpenOptions m_openOptions;
    mutable std::optional<QTemporaryDir> m_unpacked;
};

struct Command {
    static constexpr std::size_t anyNumber = std::numeric_limits<std::size_t>::max();

    const char* name;
    const char* arguments; ///< For the usage line: "FILE OUT".
    const char* summary;
    std::size_t leastArguments;
    std::size_t mostArguments;
    ExitStatus (*run)(const Invocation&);
    std::vector<Option> options;
};

using Commands = std::vector<Command>;

[[nodiscard]] std::span<const Option> commonOptions();

[[nodiscard]] Commands chartCommands();
[[nodiscard]] Commands checkCommands();
[[nodiscard]] Commands audioCommands();
[[nodiscard]] Commands sliceCommands();
[[nodiscard]] Commands tempoCommands();
[[nodiscard]] Commands draftCommands();
[[nodiscard]] Commands packCommands();
[[nodiscard]] Commands releaseCommands();

} // namespace cw::cli
