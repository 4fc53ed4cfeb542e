#pragma once

#include "core/storage/open_project.h"
#include "ui/session/workbench.h"

#include <functional>

namespace cw {

struct Opened {
    ReadResult result;
    std::string passphrase; ///< The one that the user gave, if any.
};

using Reading = std::function<ReadResult(const OpenOptions&, Progress&)>;

/// Runs `reading` off the UI thread, and asks for a passphrase until one fits. Empty if the user cancels.
/// Throws `Error`.
[[nodiscard]] std::optional<Opened> readAsking(Workbench& workbench, const QString& name, OpenOptions options,
                                               const Reading& reading);

/// Each gets a tab, or shows the one that it has. Errors are shown, and the rest still open.
void openPaths(Workbench& workbench, const QStringList& paths);
/// Adds their charts to the project in front, as one undo step. Throws `Error`.
void importAsDifficulties(Workbench& workbench, const QStringList& paths);
/// Whether the tab's file is a chart in some format other than our own.
[[nodiscard]] bool isChartFile(const Session& session);
/// Reads the file of the tab in front again, with its text in that encoding. Throws `Error` if the tab has
/// edits.
void readAfresh(Workbench& workbench, const std::string& encoding);
/// Asks for a layout, and opens an untitled tab.
void newSong(Workbench& workbench);
/// Opens an untitled copy of our own song.
void openDemo(Workbench& workbench);

/// Null if no tab has it.
[[nodiscard]] Session* sessionOfFile(const Workbench& workbench, const std::filesystem::path& file);

} // namespace cw
