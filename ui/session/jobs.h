#pragma once

#include "core/model/progress.h"

#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>

class QWidget;

namespace cw {

/// Runs `job` on another thread behind a progress dialog with a Cancel button, and waits for it. Returns
/// false if it was cancelled; any other exception of the job is thrown again here.
bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(Progress&)>& job);

/// Keeps a result up to date off the UI thread. Requests close together make one run, and a new request
/// cancels the run under way.
class BackgroundWork : public QObject {
public:
    /// Runs on the UI thread, if nothing was requested meanwhile.
    using Delivery = std::function<void()>;
    /// Runs on another thread, so it must own what it reads. It may throw `Cancelled`, and nothing else.
    using Job = std::function<Delivery(Progress&)>;

    /// `prepare` takes the snapshot on the UI thread; it may return an empty job.
    BackgroundWork(std::chrono::milliseconds delay, std::function<Job()> prepare, QObject* parent = nullptr);
    ~BackgroundWork() override;

    void request();
    [[nodiscard]] bool isBusy() const { return m_timer.isActive() || m_running; }

private:
    void start();
    void cancel();

    std::function<Job()> m_prepare;
    QTimer m_timer;
    std::shared_ptr<Progress> m_running;
    QThreadPool m_thread;
};

} // namespace cw
