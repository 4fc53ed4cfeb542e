#pragma once

#include "core/model/diagnostic.h"
#include "core/model/progress.h"

#include <string>
#include <string_view>
#include <thread>

namespace cw::cli {

/// Writes to standard output as it is. Throws `Error` if that fails.
void print(std::string_view bytes);
/// Prints one line of a result. Control characters, which could steer a terminal, are replaced.
void printLine(std::string_view text);
/// Throws `Error` if anything printed so far was lost.
void flushOutput();
[[nodiscard]] std::string withoutControlCharacters(std::string_view text);

/// These write one line to standard error for each message.
void report(std::string_view message);
void report(const Diagnostic& diagnostic);
void report(const Diagnostics& diagnostics);

/// Shows how far a job is on standard error, if that is a terminal and the job takes a while.
class TerminalProgress : public Progress {
public:
    explicit TerminalProgress(std::string label);

    /// Clears the line, so that messages can follow. Destruction does the same.
    void finish() { m_display = {}; }

private:
    std::jthread m_display;
};

} // namespace cw::cli
