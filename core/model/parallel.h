#pragma once

#include <future>
#include <vector>

namespace cw {

/// Runs `work` on this thread and on `count - 1` others, waits for all, and throws what any of them threw.
template <typename Work>
void runOnThreads(unsigned count, const Work& work)
{
    std::vector<std::future<void>> others;
    while (others.size() + 1 < count)
        others.push_back(std::async(std::launch::async, std::cref(work)));
    work();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace cw
