#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

namespace cw::keyservice {

/// Counts each caller's requests, and forgets them all once a minute. For any number of threads.
class RateLimit {
public:
    using Clock = std::chrono::steady_clock;

    explicit RateLimit(int perMinute) : m_perMinute(perMinute) {}

    [[nodiscard]] bool admit(const std::string& caller, Clock::time_point now = Clock::now())
    {
        const std::scoped_lock lock(m_mutex);
        if (now >= m_windowEnd) {
            m_counts = {};
            m_windowEnd = now + std::chrono::minutes(1);
        }
        return ++m_counts[caller] <= m_perMinute;
    }

private:
    int m_perMinute;
    std::mutex m_mutex;
    Clock::time_point m_windowEnd;
    std::unordered_map<std::string, std::int64_t> m_counts;
};

} // namespace cw::keyservice
