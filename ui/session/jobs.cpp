#include "ui/session/jobs.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>

#include <future>

namespace cw {

bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(Progress&)>& job)
{
    using namespace std::chrono_literals;
    Progress progress;
    std::future<void> result = std::async(std::launch::async, [&] { job(progress); });
    const auto isDone = [&](auto wait) { return result.wait_for(wait) == std::future_status::ready; };
    // A short job is over before a dialog could be read.
    if (!isDone(40ms)) {
        constexpr int steps = 1000;
        QProgressDialog dialog({}, QProgressDialog::tr("Cancel"), 0, steps + 1, parent);
        auto* label = new QLabel(title);
        label->setTextFormat(Qt::PlainText);
        dialog.setLabel(label);
        dialog.setWindowModality(Qt::ApplicationModal);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { progress.cancel(); });
        QEventLoop loop;
        QTimer poll;
        poll.callOnTimeout([&] {
            if (isDone(0ms))
                loop.quit();
            else if (!dialog.wasCanceled())
                dialog.setValue(qRound(std::clamp(progress.done(), 0.0, 1.0) * steps));
        });
        poll.start(16ms);
        dialog.show();
        loop.exec();
    }
    try {
        result.get();
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

BackgroundWork::BackgroundWork(std::chrono::milliseconds delay, std::function<Job()> prepare, QObject* parent)
    : QObject(parent), m_prepare(std::move(prepare))
{
    m_thread.setMaxThreadCount(1);
    m_thread.setThreadPriority(QThread::LowPriority);
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    m_timer.callOnTimeout(this, &BackgroundWork::start);
}

BackgroundWork::~BackgroundWork()
{
    cancel();
    m_thread.waitForDone();
}

void BackgroundWork::request()
{
    cancel();
    m_timer.start();
}

void BackgroundWork::cancel()
{
    if (const auto running = std::exchange(m_running, nullptr))
        running->cancel();
}

void BackgroundWork::start()
{
    Job job = m_prepare();
    if (!job)
        return;
    m_running = std::make_shared<Progress>();
    m_thread.start([this, run = std::move(job), progress = m_running] {
        try {
            progress->report(0);
            QMetaObject::invokeMethod(this, [this, progress, deliver = run(*progress)] {
                if (progress != m_running)
                    return;
                m_running.reset();
                if (deliver)
                    deliver();
            });
        } catch (const Cancelled&) {
            // A newer request has taken over.
        }
    });
}

} // namespace cw
