#pragma once

#include "ui/session/workbench.h"

#include <QCoreApplication>

namespace cw {

/// What the user can do to the sounds of the song in front, with the dialogs that it takes. Each is one undo
/// step.
class SoundCommands {
    Q_DECLARE_TR_FUNCTIONS(SoundCommands)

public:
    explicit SoundCommands(Workbench& workbench) : m_workbench(workbench) {}

    void askToAddFiles() const;
    /// A folder stands for the sound files directly in it.
    void addFiles(const QStringList& paths) const;
    void askToReplace(SoundId id) const;
    /// Every sound and slice of the same file follows.
    void askToRelink(SoundId id) const;
    void askToRelinkMissing() const;
    void askForGroup(const std::vector<SoundId>& ids) const;
    void askToRenameGroup(const QString& group) const;
    void askForColour(const std::vector<SoundId>& ids) const;
    void setColour(const std::vector<SoundId>& ids, std::uint32_t colour) const;
    /// Asks first if notes play them.
    void remove(const std::vector<SoundId>& ids) const;
    void removeUnused() const;

    // These change nothing.
    void selectNotes(const std::vector<SoundId>& ids) const;
    /// Makes a sound current, and plays it.
    void pick(SoundId id) const;
    /// Picks the next defined sound (+1) or the one before (-1).
    void step(int direction) const;

private:
    [[nodiscard]] Session& session() const { return *m_workbench.session(); }
    [[nodiscard]] std::optional<std::string> askForFile(const QString& title) const;

    Workbench& m_workbench;
};

} // namespace cw
