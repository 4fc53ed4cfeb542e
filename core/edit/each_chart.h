#pragma once

#include "core/model/parallel.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <thread>

namespace cw {

/// Calls `work` with each number below `charts`, on all cores if there are enough notes to pay for the
/// threads.
template <typename Work>
void forEachChart(std::size_t charts, std::size_t notesInEach, const Work& work)
{
    constexpr std::size_t notesForAThread = 10'000;
    const std::size_t worthwhile = std::min(charts, charts * notesInEach / notesForAThread);
    const unsigned threads =
        worthwhile < 2 ? 1 : std::min(static_cast<unsigned>(worthwhile), std::thread::hardware_concurrency());
    std::atomic<std::size_t> next = 0;
    runOnThreads(threads, [&] {
        for (std::size_t index = next++; index < charts; index = next++)
            work(index);
    });
}

} // namespace cw
