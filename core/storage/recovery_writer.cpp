#include "core/storage/recovery_writer.h"

#include <utility>

namespace cw {

RecoveryWriter::RecoveryWriter(std::unique_ptr<RecoveryCopy> copy, FailureHandler failed,
                               std::chrono::milliseconds delay)
    : m_copy(std::move(copy)),
      m_failed(std::move(failed)),
      m_delay(delay),
      m_thread([this](const std::stop_token& stop) { run(stop); })
{
}

void RecoveryWriter::request(Request next)
{
    const std::lock_guard lock(m_mutex);
    m_request = std::move(next);
    if (!std::exchange(m_isPending, true) || !m_request)
        m_wake.notify_one();
}

void RecoveryWriter::run(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    auto due = std::chrono::steady_clock::now();
    while (true) {
        // Edits made during a write have waited since it began.
        const bool wasIdle = !m_isPending;
        if (!m_wake.wait(lock, stop, [this] { return m_isPending; }))
            return;
        if (wasIdle)
            due = std::chrono::steady_clock::now() + m_delay;
        m_wake.wait_until(lock, stop, due, [this] { return !m_request; });
        due = std::chrono::steady_clock::now() + m_delay;
        Request task = std::exchange(m_request, std::nullopt);
        m_isPending = false;
        lock.unlock();
        const bool done = carryOut(task);
        if (done)
            task.reset();
        lock.lock();
        if (!done && !m_isPending && !stop.stop_requested()) {
            m_request = std::move(task);
            m_isPending = true;
        }
    }
}

bool RecoveryWriter::carryOut(const Request& task)
{
    try {
        if (task)
            m_copy->write(*task);
        else
            m_copy->discard();
        m_failing = false;
    } catch (const std::exception& error) {
        if (!std::exchange(m_failing, true))
            m_failed(error.what());
    }
    return !m_failing;
}

} // namespace cw
