#pragma once

#include <atomic>
#include <exception>

namespace cw {

/// Thrown inside a long job once the user has cancelled it.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// Shared between a long job and whoever waits for it, on any threads.
class Progress {
public:
    /// Called by the job, with how much of it is done, from 0 to 1. Throws `Cancelled`.
    void report(double done)
    {
        m_done = done;
        if (m_cancelled)
            throw Cancelled();
    }
    [[nodiscard]] double done() const { return m_done; }
    void cancel() { m_cancelled = true; }

private:
    std::atomic<double> m_done = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace cw
