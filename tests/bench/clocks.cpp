#include "tests/bench/clocks.h"

#include <QDeadlineTimer>

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <utility>

namespace cw::bench {

namespace {

struct Series {
    std::vector<Took> times;
    bool wasReported = false;
};

Series& lastSeries()
{
    thread_local Series series;
    return series;
}

} // namespace

void Took::raiseTo(const Took& other)
{
    *this = {std::max(wall, other.wall), std::max(cpu, other.cpu)};
}

Took clockNow()
{
    using namespace std::chrono;
    using Milliseconds = duration<double, std::milli>;
    timespec thread{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &thread);
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    Milliseconds cpu = seconds(thread.tv_sec) + nanoseconds(thread.tv_nsec);
    for (const timeval& time : {children.ru_utime, children.ru_stime})
        cpu += seconds(time.tv_sec) + microseconds(time.tv_usec);
    return {Milliseconds(steady_clock::now().time_since_epoch()).count(), cpu.count()};
}

Took timed(const std::function<void()>& work)
{
    const Took start = clockNow();
    work();
    return clockNow() - start;
}

double milliseconds(const std::function<void()>& work)
{
    Series& series = lastSeries();
    if (std::exchange(series.wasReported, false))
        series.times.clear();
    return series.times.emplace_back(timed(work)).wall;
}

double fastestMilliseconds(const std::function<void()>& work)
{
    lastSeries() = {};
    std::vector<double> times;
    const QDeadlineTimer budget(1000);
    while (times.size() < 3 || (times.size() < 30 && !budget.hasExpired()))
        times.push_back(milliseconds(work));
    return std::ranges::min(times);
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(std::lround(share * static_cast<double>(values.size() - 1)));
}

std::optional<double> cpuBeside(double wall)
{
    lastSeries().wasReported = true;
    std::vector<Took> times = lastSeries().times;
    std::ranges::sort(times, {}, &Took::wall);
    const auto found = std::ranges::find(times, wall, &Took::wall);
    if (found == times.end())
        return std::nullopt;
    std::ranges::nth_element(times, found, {}, &Took::cpu);
    return found->cpu;
}

} // namespace cw::bench
