#pragma once

#include "core/model/parallel_for.h"

#include <cstddef>

namespace cw {

/// Calls `work` with each number below `charts`, on all cores if there are enough notes to pay for the
/// threads.
template <typename Work>
void forEachChart(std::size_t charts, std::size_t notesInEach, const Work& work)
{
    constexpr std::size_t notesForAThread = 10'000;
    forEachInParallel(charts, work, charts * notesInEach / notesForAThread);
}

} // namespace cw
