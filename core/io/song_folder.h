#pragma once

#include <QHash>
#include <QString>

#include <filesystem>
#include <optional>
#include <string_view>

namespace cw {

/// Finds the files that a chart names, as players do: in any letter case, with `\` for `/`, and under another
/// extension. Each folder is listed once, so make a new one to see changes on disk. For one thread at a time.
class SongFolder {
public:
    explicit SongFolder(const std::filesystem::path& folder);

    [[nodiscard]] std::optional<std::filesystem::path> findSound(std::string_view name);
    [[nodiscard]] std::optional<std::filesystem::path> findImage(std::string_view name);
    /// Whether `file` really lies inside the folder, with links followed. Charts come from strangers, so
    /// nothing outside it may be shipped unless the user agrees.
    [[nodiscard]] bool contains(const std::filesystem::path& file) const;

private:
    [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view name,
                                                            const QStringList& extensions);
    /// The path of the entry of `folder` that matches `name`; empty if none does.
    [[nodiscard]] QString entry(const QString& folder, const QString& name);

    QString m_folder;
    QHash<QString, QMultiHash<QString, QString>> m_listings; ///< Folder, folded name, real name.
};

} // namespace cw
