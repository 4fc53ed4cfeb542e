#pragma once

#include "ui/session/workbench.h"

#include <QTemporaryDir>

namespace cw {

/// The program and its arguments. The command is split into words before `{file}` and `{measure}` are filled
/// in, so no file name can add an argument. Without `{file}`, the file comes last.
[[nodiscard]] QStringList viewerArguments(const QString& command, const QString& file, int measure);

/// Starts the user's own BMS player on the chart as it now stands.
class ExternalViewer : public QObject {
    Q_OBJECT

public:
    explicit ExternalViewer(Workbench& workbench);

    void launch();
    /// Returns whether there is a command now.
    bool askForCommand();

private:
    /// Empty if the user cancels.
    [[nodiscard]] QString fileToShow(const Session& session);

    Workbench& m_workbench;
    std::optional<QTemporaryDir> m_copy;
};

} // namespace cw
