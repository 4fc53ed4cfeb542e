#pragma once

#include "ui/session/jobs.h"
#include "ui/session/workbench.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace cw {

/// A panel that follows the project from snapshots. All that an edit costs it is restarting a timer, and
/// while it is hidden it does no work at all.
class LivePanel : public QWidget {
public:
    /// Whether what it shows is that of the project as it now stands.
    [[nodiscard]] bool isUpToDate() const { return !m_stale && !m_work.isBusy(); }
    /// Reads the project again, once the panel can be seen.
    void invalidate();

protected:
    /// `withoutSong` stands in for the body while no song is open.
    LivePanel(Workbench& workbench, std::chrono::milliseconds delay, const QString& withoutSong);

    /// Takes a snapshot for the job, which may be empty.
    [[nodiscard]] virtual BackgroundWork::Job prepare(Session& session) = 0;
    /// Another tab is in front, or none: nothing of the last one may stay on show.
    virtual void forget() = 0;

    /// For a panel that looks at the song's files: another number means that some have changed on disk.
    void noteFileRevision(std::uint64_t revision);

    [[nodiscard]] Workbench& workbench() const { return m_workbench; }
    [[nodiscard]] QWidget* body() const { return m_body; }
    void showEvent(QShowEvent* event) override;

private:
    void showBodyOrAdvice();

    Workbench& m_workbench;
    QWidget* m_body;
    QLabel* m_withoutSong;
    bool m_stale = true;
    std::uint64_t m_fileRevision = 0;
    BackgroundWork m_work;
};

/// Dim, wrapped plain text that says what to do next.
[[nodiscard]] QLabel* adviceLabel(const QString& text);
/// Plain text that never widens its panel.
[[nodiscard]] QLabel* valueLabel();
[[nodiscard]] QLabel* captionLabel(const QString& text);
/// A tooltip that shows `text` as it is, even if it looks like markup.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace cw
