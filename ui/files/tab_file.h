#pragma once

#include "core/storage/recovery_writer.h"
#include "ui/session/session.h"

namespace cw {

/// Tells one state of a file on disk from another.
struct FileStamp {
    QDateTime modified; ///< Invalid if there is no file.
    qint64 size = 0;

    [[nodiscard]] static FileStamp of(const std::filesystem::path& file);
    bool operator==(const FileStamp&) const = default;
};

/// What a tab knows about its file, beyond the path.
struct FileKnowledge {
    FileStamp stamp;   ///< When it was last read or written.
    ChartId chart = 0; ///< The chart that it holds, if it holds just one.
    /// False for an import: our writer would drop what our reader passed over.
    bool mayOverwrite = false;
    Diagnostics acceptedLosses;
    /// Of another program's change that the user has put off deciding about until the next save.
    std::optional<FileStamp> putOff;
};

/// A child of each session. It keeps the recovery copy in step with the unsaved edits.
class TabFile : public QObject {
    Q_OBJECT

public:
    explicit TabFile(Session& session);
    [[nodiscard]] static TabFile& of(const Session& session);

    [[nodiscard]] FileKnowledge& knowledge() { return m_knowledge; }
    /// Carries on with the copy that the session was recovered from.
    void adopt(std::unique_ptr<RecoveryCopy> copy);
    /// The user has let the tab go.
    void discardRecoveryCopy();

signals:
    void recoveryFailed(const QString& reason);

private:
    void update();

    Session& m_session;
    FileKnowledge m_knowledge;
    std::optional<RecoveryWriter> m_writer;
};

} // namespace cw
