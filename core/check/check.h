#pragma once

#include "core/check/problem.h"
#include "core/model/progress.h"

namespace cw {

class KnownPeaks;
class SoundBank;

struct CheckOptions {
    Diagnostics textProblems; ///< What the reader found. They join the list.
    /// The song's sounds. Without them nothing on disk is looked at.
    std::shared_ptr<SoundBank> sounds;
    bool mix = true; ///< Whether to do what `checkMix` does.
    /// Of one code in one chart. One more entry says how many are left out.
    std::size_t repeatsListed = 100;
};

/// Every problem of a snapshot, errors first. Any thread may call it. Throws only `Cancelled`.
[[nodiscard]] Problems checkProject(const Project& project, const CheckOptions& options, Progress& progress);
/// The one slow check: it plays the song through, to see whether it clips. Given the same `known`
/// again, it plays only the parts that have changed.
[[nodiscard]] Problems checkMix(const Project& project, const std::shared_ptr<SoundBank>& sounds,
                                KnownPeaks& known, Progress& progress);
/// The errors alone, which no file on disk has a part in. A song that has any is not fit to ship.
[[nodiscard]] Diagnostics findErrors(const Project& project, Progress& progress);

} // namespace cw
