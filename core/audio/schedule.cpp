#include "core/audio/schedule.h"

#include <algorithm>
#include <array>

namespace cw {

namespace {

/// Adds the sum of some clips with one gain. Summed as integers they take half the work, and reading them
/// side by side hides the wait for memory.
template <std::size_t Count>
void addSum(std::array<const std::int16_t*, Count> clips, int channels, float gain, std::span<float> stereo)
{
    const auto levelAt = [&](std::size_t index) {
        int sum = 0;
        for (const std::int16_t* values : clips)
            sum += values[index];
        return static_cast<float>(sum) * gain;
    };
    if (channels == 2) {
        for (std::size_t index = 0; index < stereo.size(); ++index)
            stereo[index] += levelAt(index);
        return;
    }
    for (std::size_t frame = 0; frame < stereo.size() / 2; ++frame) {
        const float level = levelAt(frame);
        stereo[2 * frame] += level;
        stereo[2 * frame + 1] += level;
    }
}

/// Gathers the clips with one number of channels that sound at full volume all through `stereo`, as most do.
class ClipBatch {
public:
    ClipBatch(int channels, std::span<float> stereo) : m_channels(channels), m_stereo(stereo) {}

    void add(const std::int16_t* values)
    {
        m_clips[m_count++] = values;
        addLast<most>();
    }

    void finish()
    {
        addLast<4>();
        addLast<2>();
        addLast<1>();
    }

private:
    static constexpr std::size_t most = 8;

    template <std::size_t Count>
    void addLast()
    {
        if (m_count < Count)
            return;
        std::array<const std::int16_t*, Count> clips{};
        for (const std::int16_t*& values : clips)
            values = m_clips[--m_count];
        addSum(clips, m_channels, 1 / fullScale, m_stereo);
    }

    int m_channels;
    std::span<float> m_stereo;
    std::array<const std::int16_t*, most> m_clips{};
    std::size_t m_count = 0;
};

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
    std::array batches{ClipBatch(1, stereo), ClipBatch(2, stereo)};
    for (const Cue& cue : schedule) {
        const Frames begin = std::max(cue.begin, first);
        const Frames end = std::min(cue.end, last);
        if (begin >= end)
            continue;
        if (maxCues-- == 0)
            break;
        const std::span<float> target = stereo.subspan(2 * (begin - first), 2 * (end - begin));
        const Frames played = begin - cue.start;
        const float gain = cue.gain / fullScale;
        const int channels = cue.clip.channels();
        if (cue.step != 1)
            addResampled(cue, played, gain, target);
        else if (cue.gain == 1 && target.size() == stereo.size())
            batches[channels - 1].add(&cue.clip.values()[channels * played]);
        else
            addSum<1>({&cue.clip.values()[channels * played]}, channels, gain, target);
    }
    for (ClipBatch& batch : batches)
        batch.finish();
}

} // namespace cw
