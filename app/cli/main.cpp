#include "app/cli/command.h"
#include "app/cli/output.h"
#include "core/model/progress.h"
#include "core/model/text.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <algorithm>
#include <csignal>

#ifdef _WIN32
#include <windows.h>
#endif

namespace cw::cli {

namespace {

Commands allCommands()
{
    Commands all;
    for (const auto group : {chartCommands, checkCommands, audioCommands, sliceCommands, tempoCommands,
                             draftCommands, releaseCommands, packCommands})
        std::ranges::move(group(), std::back_inserter(all));
    return all;
}

std::string spelling(const Option& option)
{
    const std::string_view name = option.name;
    return (name.size() == 1 ? "-" : "--") + std::string(name) +
           (option.valueName ? ' ' + std::string(option.valueName) : "");
}

std::string usageLine(const Command& command)
{
    std::string line = say("Usage: chartwright-cli %1 %2", command.name, command.arguments);
    for (const Option& option : command.options) {
        if (option.required)
            line += ' ' + spelling(option);
    }
    return line + " [OPTION...]";
}

std::string helpRow(std::string term, std::size_t width, std::string_view meaning)
{
    term.resize(std::max(term.size(), width), ' ');
    return say("  %1  %2\n", term, meaning);
}

std::string optionsHelp(const char* heading, std::span<const Option> options)
{
    std::string help = options.empty() ? "" : say("\n%1:\n", heading);
    for (const Option& option : options)
        help += helpRow(spelling(option), 22, option.help);
    return help;
}

std::string generalHelp(const Commands& commands)
{
    std::string help = "Usage: chartwright-cli COMMAND [ARGUMENT...] [OPTION...]\n\nCommands:\n";
    for (const Command& command : commands)
        help += helpRow(command.name, 9, command.summary);
    return help + optionsHelp("Common options", commonOptions()) +
           "\n\"chartwright-cli COMMAND --help\" tells more, and --version gives the version.\n"
           "Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.\n";
}

void addOptions(QCommandLineParser& parser, std::span<const Option> options)
{
    for (const Option& option : options)
        parser.addOption({QString(option.name), option.help, option.valueName});
}

ExitStatus runCommand(const Command& command, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    addOptions(parser, command.options);
    addOptions(parser, commonOptions());
    if (!parser.parse(arguments))
        throw UsageError(parser.errorText().toStdString());
    if (parser.isSet("help")) {
        print(say("%1\n\n%2\n", usageLine(command), command.summary) +
              optionsHelp("Options", command.options) + optionsHelp("Common options", commonOptions()));
        return ExitStatus::Done;
    }
    const std::size_t count = parser.positionalArguments().size();
    if (count < command.leastArguments)
        throw UsageError("An argument is missing.");
    if (count > command.mostArguments)
        throw UsageError(say("\"%1\" is one argument too many.",
                             parser.positionalArguments().at(command.mostArguments).toStdString()));
    for (const Option& option : command.options) {
        if (option.required && !parser.isSet(option.name))
            throw UsageError(say("%1 is missing.", spelling(option)));
    }
    return command.run(Invocation(parser));
}

/// `arguments` start with the command's name, which the parser skips as it would a program's.
ExitStatus dispatch(const QStringList& arguments)
{
    const Commands commands = allCommands();
    const QString name = arguments.value(0);
    if (name == "help" && arguments.size() == 2)
        return dispatch({arguments[1], "--help"});
    if (name == "help" || name == "--help" || name == "-h" || name == "--version") {
        print(name == "--version" ? "chartwright-cli " CHARTWRIGHT_VERSION "\n" : generalHelp(commands));
        return ExitStatus::Done;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        if (!name.isEmpty())
            report(say("error: \"%1\" is not a command. The command comes first.", name.toStdString()));
        std::fputs(generalHelp(commands).c_str(), stderr);
        return ExitStatus::WrongUsage;
    }
    try {
        return runCommand(*command, arguments);
    } catch (const UsageError& error) {
        report(say("error: %1", error.what()));
        report(usageLine(*command));
        return ExitStatus::WrongUsage;
    }
}

ExitStatus run(const QStringList& arguments)
{
    try {
        const ExitStatus status = dispatch(arguments);
        flushOutput();
        return status;
    } catch (const Cancelled&) {
        return ExitStatus::Failed;
    } catch (const std::bad_alloc&) {
        report("error: There is not enough memory for this input.");
    } catch (const std::exception& error) {
        report(say("error: %1", error.what()));
    }
    return ExitStatus::Failed;
}

} // namespace

} // namespace cw::cli

int main(int argc, char** argv)
{
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
#endif
#ifdef SIGXFSZ
    // A file size limit should fail the write, as a full disk does, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef SIGPIPE
    // Likewise a reader that has seen enough, so that temporary files are still removed.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    const QCoreApplication application(argc, argv);
    return static_cast<int>(cw::cli::run(QCoreApplication::arguments().mid(1)));
}
