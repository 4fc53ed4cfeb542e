#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace cw::bench {

/// Milliseconds.
struct Took {
    double wall = 0;
    /// Of this thread, and of the programs that it waited for. A busy machine changes it far less.
    double cpu = 0;

    Took operator-(const Took& other) const { return {wall - other.wall, cpu - other.cpu}; }
    /// Keeps the greater of each.
    void raiseTo(const Took& other);
};

[[nodiscard]] Took clockNow();
[[nodiscard]] Took timed(const std::function<void()>& work);

/// Wall time. Those taken between two reports make a series.
[[nodiscard]] double milliseconds(const std::function<void()>& work);
/// The fastest of up to 30 runs, or of as many as fit in about a second.
[[nodiscard]] double fastestMilliseconds(const std::function<void()>& work);
/// The value that `share` of the values do not exceed.
[[nodiscard]] double percentile(std::vector<double> values, double share);
/// The processor time that ranks in the last series as `wall` does; empty if `wall` is not of that series.
[[nodiscard]] std::optional<double> cpuBeside(double wall);

} // namespace cw::bench
