#pragma once

#include "core/storage/save_project.h"

#include <QDateTime>

namespace cw {

/// A file as it was before a save replaced it.
struct EarlierSave {
    std::filesystem::path path; ///< Read it with `openBytes`, as the file that it came from.
    QDateTime saved;
    std::int64_t bytes = 0;
};

struct PassphraseChange {
    std::string before;
    std::string after;
};

struct HistoryLimits {
    std::size_t savesOfOneFile = 20;
    std::size_t saves = 2000;
    std::int64_t bytes = 512 << 20;
};

/// Keeps the content that saves replace. Past its limits, the oldest goes.
class SaveHistory {
public:
    explicit SaveHistory(std::filesystem::path folder, HistoryLimits limits = {})
        : m_folder(std::move(folder)), m_limits(limits)
    {
    }

    /// Commits the plan, keeps what it replaces, and brings all earlier saves of a project under its new
    /// passphrase. Throws `Error` if the save itself fails; trouble with the history alone is returned.
    [[nodiscard]] Diagnostics commit(const SavePlan& plan, const PassphraseChange& passphrase,
                                     Progress& progress) const;
    /// Newest first.
    [[nodiscard]] std::vector<EarlierSave> savesOf(const std::filesystem::path& file) const;

private:
    [[nodiscard]] std::filesystem::path folderFor(const std::filesystem::path& file) const;
    void add(const std::filesystem::path& file, std::string_view bytes, const QDateTime& saved) const;
    void prune(const std::filesystem::path& file) const;

    std::filesystem::path m_folder;
    HistoryLimits m_limits;
};

} // namespace cw
