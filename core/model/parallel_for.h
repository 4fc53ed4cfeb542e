#pragma once

#include "core/model/parallel.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <thread>

namespace cw {

/// Calls `work` with each index below `count`, on all cores, starting the calls in order. Once one has thrown
/// no more are started, and this throws when those under way have ended.
template <typename Work>
void forEachInParallel(std::size_t count, const Work& work, std::size_t mostThreads = SIZE_MAX)
{
    std::atomic<std::size_t> next = 0;
    const auto threads = std::min<std::size_t>({count, mostThreads, std::thread::hardware_concurrency()});
    runOnThreads(static_cast<unsigned>(threads), [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    });
}

} // namespace cw
