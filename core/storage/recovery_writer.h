#pragma once

#include "core/storage/recovery_copy.h"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace cw {

/// Keeps a recovery copy up to date on a thread of its own, which needs nothing from the caller's event loop.
class RecoveryWriter {
public:
    /// How long edits gather before they are written. Further edits do not put the write off.
    static constexpr std::chrono::milliseconds usualDelay{1000};
    /// Called on the writer's thread when writes start to fail. They are tried again.
    using FailureHandler = std::function<void(const std::string& reason)>;

    RecoveryWriter(std::unique_ptr<RecoveryCopy> copy, FailureHandler failed,
                   std::chrono::milliseconds delay = usualDelay);

    /// These return at once. Destruction waits until the last of them is carried out.
    void keep(const RecoverySnapshot& snapshot) { request(snapshot); }
    void discard() { request(std::nullopt); }

private:
    /// Empty to discard the copy.
    using Request = std::optional<RecoverySnapshot>;

    void request(Request next);
    void run(const std::stop_token& stop);
    [[nodiscard]] bool carryOut(const Request& task);

    std::unique_ptr<RecoveryCopy> m_copy;
    FailureHandler m_failed;
    std::chrono::milliseconds m_delay;
    bool m_failing = false;

    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    Request m_request;
    bool m_isPending = false;
    std::jthread m_thread;
};

} // namespace cw
