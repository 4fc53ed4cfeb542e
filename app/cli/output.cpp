#include "app/cli/output.h"

#include "core/model/text.h"

#include <QString>

#include <algorithm>
#include <cerrno>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace cw::cli {

namespace {

[[noreturn]] void failToPrint()
{
    if (errno == EPIPE)
        throw Cancelled(); // Nobody is reading any more, as after `| head`.

    throw Error("unwritable-output",
                say("The result cannot be printed: %1.", std::generic_category().message(errno)));
}

void showProgress(const std::stop_token& stop, const Progress& progress, const std::string& label)
{
    constexpr std::chrono::milliseconds interval(200);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any timer;
    int width = 0;
    while (!timer.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); }))
        width = std::fprintf(stderr, "\r%s %3.0f%%", label.c_str(), progress.done() * 100);
    if (width > 0)
        std::fprintf(stderr, "\r%*s\r", width, "");
}

} // namespace

void print(std::string_view bytes)
{
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size())
        failToPrint();
}

void printLine(std::string_view text)
{
    print(withoutControlCharacters(text) + '\n');
}

void flushOutput()
{
    if (std::fflush(stdout) != 0)
        failToPrint();
}

std::string withoutControlCharacters(std::string_view text)
{
    if (std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
        return std::string(text);
    QString clean = QString::fromUtf8(text.data(), std::ssize(text));
    for (QChar& character : clean) {
        if (character.category() == QChar::Other_Control)
            character = character.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
    }
    return clean.toStdString();
}

void report(std::string_view message)
{
    std::fprintf(stderr, "%s\n", withoutControlCharacters(message).c_str());
}

void report(const Diagnostic& diagnostic)
{
    report(say("%1: %2", severityName(diagnostic.severity), diagnostic.toText()));
}

void report(const Diagnostics& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics)
        report(diagnostic);
}

TerminalProgress::TerminalProgress(std::string label)
{
    if (isatty(fileno(stderr)) != 0)
        m_display = std::jthread(showProgress, std::cref<Progress>(*this), std::move(label));
}

} // namespace cw::cli
