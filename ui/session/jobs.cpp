#include "ui/session/jobs.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressDialog>

#include <future>

namespace cw {

namespace {

/// Stays up after Cancel, since the job may go on using what the window could change or close.
class JobDialog : public QProgressDialog {
public:
    static constexpr int steps = 1000;

    JobDialog(QWidget* parent, const QString& title, Progress& progress)
        : QProgressDialog({}, QProgressDialog::tr("Cancel"), 0, steps + 1, parent)
    {
        auto* label = new QLabel(title);
        label->setTextFormat(Qt::PlainText);
        setLabel(label);
        setWindowModality(Qt::ApplicationModal);
        disconnect(this, &QProgressDialog::canceled, this, nullptr);
        connect(this, &QProgressDialog::canceled, this, [label, &progress] {
            progress.cancel();
            label->setText(QCoreApplication::translate("Jobs", "Stopping…"));
        });
    }

    void reject() override { emit canceled(); }
};

/// Keeps the window moving, as in playback, while keys and clicks wait their turn.
void paintUntil(const std::function<bool()>& isDone, std::chrono::milliseconds most)
{
    const QDeadlineTimer deadline(most);
    QEventLoop loop;
    QTimer poll;
    poll.callOnTimeout([&] {
        if (isDone() || deadline.hasExpired())
            loop.quit();
    });
    poll.start(2);
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
}

} // namespace

bool runWithProgress(QWidget* parent, const QString& title, const std::function<void(Progress&)>& job)
{
    using namespace std::chrono_literals;
    Progress progress;
    std::future<void> result = std::async(std::launch::async, [&] { job(progress); });
    const auto isDone = [&](auto wait) { return result.wait_for(wait) == std::future_status::ready; };
    if (!isDone(10ms))
        paintUntil([&] { return isDone(0ms); }, 150ms);
    // A short job is over before a dialog could be read.
    if (!isDone(0ms)) {
        JobDialog dialog(parent, title, progress);
        QEventLoop loop;
        QTimer poll;
        poll.callOnTimeout([&] {
            if (isDone(0ms))
                loop.quit();
            else
                dialog.setValue(qRound(std::clamp(progress.done(), 0.0, 1.0) * JobDialog::steps));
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
        Delivery deliver;
        try {
            progress->report(0);
            deliver = run(*progress);
        } catch (const Cancelled&) {
            return; // A newer request has taken over.
        } catch (const std::bad_alloc&) {
            deliver = nullptr; // The old result stays, and so does the user's unsaved work.
        }
        QMetaObject::invokeMethod(this, [this, progress, deliver = std::move(deliver)] {
            if (progress != m_running)
                return;
            m_running.reset();
            if (deliver)
                deliver();
        });
    });
}

} // namespace cw
