#pragma once

#include <QStringList>

#include <filesystem>

// Where files are: the editor's own folders, the recent files, and the dialogs that ask for a path.

class QMenu;
class QWidget;

namespace cw {

class Workbench;
struct Project;

[[nodiscard]] std::filesystem::path recoveryFolder();
[[nodiscard]] std::filesystem::path historyFolder();

void addRecentFile(const std::filesystem::path& path);
void removeRecentFile(const std::filesystem::path& path);
/// It belongs to the window, and fills itself whenever it is shown.
[[nodiscard]] QMenu* makeRecentMenu(Workbench& workbench);

/// These are empty if the user cancels.
[[nodiscard]] QStringList chooseFilesToOpen(QWidget* parent, const QString& title,
                                            const QString& morePatterns = {});
[[nodiscard]] QString chooseFolderToOpen(QWidget* parent);
/// `suggestion` picks the format offered first, and the result has the extension of a format that we write.
[[nodiscard]] std::filesystem::path chooseFileToSave(QWidget* parent, const QString& title,
                                                     const std::filesystem::path& suggestion,
                                                     bool projectOnly);
/// Where the user last was, else the folder for documents.
[[nodiscard]] std::filesystem::path startFolder();
/// The song's own folder, once it has one.
[[nodiscard]] std::filesystem::path startFolder(const Project& project);

} // namespace cw
