#include "core/audio/schedule.h"

#include <algorithm>

namespace cw {

namespace {

void addStereo(const std::int16_t* values, float gain, std::span<float> stereo)
{
    for (std::size_t index = 0; index < stereo.size(); ++index)
        stereo[index] += static_cast<float>(values[index]) * gain;
}

void addMono(const std::int16_t* values, float gain, std::span<float> stereo)
{
    for (std::size_t frame = 0; frame < stereo.size() / 2; ++frame) {
        const float level = static_cast<float>(values[frame]) * gain;
        stereo[2 * frame] += level;
        stereo[2 * frame + 1] += level;
    }
}

void addResampled(const Cue& cue, Frames played, float gain, std::span<float> stereo)
{
    const std::span<const std::int16_t> values = cue.clip.values();
    const int channels = cue.clip.channels();
    const Frames last = cue.clip.frames() - 1;
    for (Frames frame = 0; frame < std::ssize(stereo) / 2; ++frame) {
        const double place = static_cast<double>(played + frame) * cue.step;
        const Frames before = std::min(static_cast<Frames>(place), last);
        const auto share = static_cast<float>(place - static_cast<double>(before));
        for (int side = 0; side < 2; ++side) {
            const float from = values[before * channels + side % channels];
            const float to = values[std::min(before + 1, last) * channels + side % channels];
            stereo[2 * frame + side] += (from + (to - from) * share) * gain;
        }
    }
}

} // namespace

void mixSchedule(const Schedule& schedule, Frames first, std::span<float> stereo, std::size_t maxCues)
{
    const Frames last = first + std::ssize(stereo) / 2;
    for (const Cue& cue : schedule) {
        const Frames begin = std::max(cue.begin, first);
        const Frames end = std::min(cue.end, last);
        if (begin >= end)
            continue;
        if (maxCues-- == 0)
            return;
        const std::span<float> target = stereo.subspan(2 * (begin - first), 2 * (end - begin));
        const Frames played = begin - cue.start;
        const float gain = cue.gain / fullScale;
        if (cue.step != 1)
            addResampled(cue, played, gain, target);
        else if (cue.clip.channels() == 2)
            addStereo(&cue.clip.values()[2 * played], gain, target);
        else
            addMono(&cue.clip.values()[played], gain, target);
    }
}

} // namespace cw
