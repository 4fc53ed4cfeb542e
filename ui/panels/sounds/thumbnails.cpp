#include "ui/panels/sounds/thumbnails.h"

#include "ui/playback/player.h"

namespace cw {

namespace {

std::vector<Peak> fullHeightPeaks(const Clip& clip)
{
    std::vector<Peak> peaks = Peaks(clip).columns(Thumbnails::columns);
    float loudest = 0.01F; // Near silence stays flat.
    for (const Peak& peak : peaks)
        loudest = std::max({loudest, peak.high, -peak.low});
    for (Peak& peak : peaks)
        peak = {peak.low / loudest, peak.high / loudest};
    return peaks;
}

} // namespace

Thumbnails::Thumbnails(const Player& player, std::function<void()> onArrival)
    : m_player(player),
      m_onArrival(std::move(onArrival)),
      m_work(std::chrono::milliseconds(0), [this] { return prepare(); })
{
}

std::span<const Peak> Thumbnails::of(SoundId sound)
{
    const Clip clip = m_player.sound(sound).clip;
    if (clip.empty())
        return {};
    const Thumbnail& made = m_made[sound];
    const bool isFresh = made.samples.lock() == clip.samples() && made.part.data() == clip.values().data() &&
                         made.part.size() == clip.values().size();
    if (!isFresh && m_wanted.insert(sound).second)
        m_work.request();
    return made.peaks;
}

BackgroundWork::Job Thumbnails::prepare()
{
    std::map<SoundId, Clip> clips;
    for (const SoundId sound : m_wanted)
        clips[sound] = m_player.sound(sound).clip;
    return [this, clips = std::move(clips)](Progress& progress) {
        std::map<SoundId, Thumbnail> made;
        for (const auto& [sound, clip] : clips) {
            progress.report(0);
            made[sound] = {clip.samples(), clip.values(), fullHeightPeaks(clip)};
        }
        return [this, made = std::move(made)] {
            for (const auto& [sound, thumbnail] : made)
                m_made[sound] = thumbnail;
            m_wanted.clear();
            m_onArrival();
        };
    };
}

} // namespace cw
