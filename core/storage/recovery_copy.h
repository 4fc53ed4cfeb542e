#pragma once

#include "core/formats/project/project_key.h"
#include "core/model/project.h"

#include <QDateTime>
#include <QLockFile>

#include <memory>

namespace cw {

/// Unsaved work at one moment.
struct RecoverySnapshot {
    Project project;
    std::filesystem::path original; ///< Empty for an untitled song.
    ChartId chartOfOriginal = 0;    ///< The chart that the original holds, if it holds just one.
    std::string passphrase;
};

/// What can be told about a recovery copy without opening it.
struct RecoveryLabel {
    std::filesystem::path original;
    ChartId chartOfOriginal = 0;
    std::string title; ///< Left out under a passphrase.
    QDateTime written;
};

/// One tab's recovery copy: an ordinary project file, a label beside it, and a lock. No other editor touches
/// the copy while this object lives, and the copy outlives it unless discarded.
class RecoveryCopy {
public:
    /// A new copy in `folder`. The disk is not touched until the first write.
    explicit RecoveryCopy(const std::filesystem::path& folder);

    /// Takes over the copies in `folder` that no running editor has, newest first.
    [[nodiscard]] static std::vector<std::unique_ptr<RecoveryCopy>>
    abandonedIn(const std::filesystem::path& folder);

    [[nodiscard]] const std::filesystem::path& path() const { return m_path; }
    [[nodiscard]] RecoveryLabel label() const;
    /// The project as it was, with the very folder that it had. Throws `Error`.
    [[nodiscard]] Project read(const std::string& passphrase) const;
    /// Throws `Error`, and then the last copy stays whole.
    void write(const RecoverySnapshot& snapshot);
    void discard();

private:
    RecoveryCopy(const std::filesystem::path& folder, const QString& name);
    [[nodiscard]] std::filesystem::path sibling(const char* extension) const;

    std::filesystem::path m_path;
    QLockFile m_lock;
    std::string m_writtenLabel;
    std::string m_passphrase;
    std::optional<ProjectKey> m_key; ///< Made for `m_passphrase`.
};

} // namespace cw
