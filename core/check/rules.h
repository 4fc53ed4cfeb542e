#pragma once

#include "core/check/report.h"

// Each rule reads a snapshot once, and adds what it finds to the report.

namespace cw {

class KnownPeaks;
class SoundBank;

// Rules of one chart.
void checkLanes(const Project& project, const Chart& chart, Report& report);
void checkPlacement(const Project& project, const Chart& chart, Report& report);
void checkNoteSounds(const Project& project, const Chart& chart, Report& report);
void checkHeader(const Project& project, const Chart& chart, Report& report);
void checkTiming(const Project& project, const Chart& chart, Report& report);

// Rules of the whole song.
void checkSoundTable(const Project& project, Report& report);
void checkDifficulties(const Project& project, Report& report);

// Rules that read files.
void checkFiles(const Project& project, SoundBank& bank, Report& report);
void checkCutOffs(const Project& project, SoundBank& bank, Report& report);
void checkClipping(const Project& project, const std::shared_ptr<SoundBank>& bank, KnownPeaks& known,
                   Report& report);

} // namespace cw
