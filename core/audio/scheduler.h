#pragma once

#include "core/audio/balance.h"
#include "core/audio/schedule.h"
#include "core/audio/sound_bank.h"

namespace cw {

/// From `begin` up to, but not including, `end`.
struct FrameRange {
    Frames begin = 0;
    Frames end = 0;

    bool operator==(const FrameRange&) const = default;
};

/// Works out what sounds when in one state of a chart. Frames count from the start of measure 0, at the
/// bank's rate and the given speed. Making one walks all notes; a stretch then costs about what sounds in it.
/// For one thread at a time.
class Scheduler {
public:
    enum class Loading : std::uint8_t {
        Wait,
        Skip, ///< A sound that has not arrived is requested, and left out.
    };
    struct Stretch {
        Schedule cues;
        std::vector<SoundId> sounds; ///< Of each cue; `noSound` for the music.
        std::vector<Frames>
            awaited; ///< When each sound that was left out starts; music, no earlier than the range.
    };

    /// At another speed than 1, key sounds stay as they are, voices are held longer or shorter, and long
    /// tracks are resampled.
    Scheduler(const Project& project, const Chart& chart, std::shared_ptr<SoundBank> bank,
              const Balance& balance = {}, double speed = 1);

    /// What is heard within `range`, with the tails of earlier notes.
    [[nodiscard]] Stretch stretch(FrameRange range, Loading loading);
    /// Where the song ends, as far as is known: it moves later as stretches find sounds that ring on.
    [[nodiscard]] Frames end() const { return m_end; }
    /// What was wrong with the sounds met so far, each thing once.
    [[nodiscard]] const Diagnostics& problems() const { return m_problems; }

private:
    struct Hit {
        Frames start = 0;
        Frames end = 0;          ///< It is over by here. Tightened once its sound's length is known.
        SoundId sound = noSound; ///< `noSound` stands for the music.
        float gain = 1;
    };

    void collectHits(const Chart& chart, const Balance& balance);
    void cutHits();
    [[nodiscard]] SoundSource sourceOf(const Hit& hit) const;
    [[nodiscard]] std::vector<Hit*> hitsIn(FrameRange range);
    [[nodiscard]] LoadedSound peek(const Hit& hit, Loading loading);
    void addCue(Hit& hit, const LoadedSound& sound, FrameRange range, Stretch& stretch);

    Shared<SoundTable> m_sounds;
    SoundSource m_music;
    std::shared_ptr<SoundBank> m_bank;
    double m_speed;
    std::vector<Hit> m_hits;     ///< Sorted by start.
    std::vector<Frames> m_reach; ///< The latest end in each block of hits.
    /// By sound, for those who wait, who see one state of the files. Voices are not held: they may be many.
    std::vector<Clip> m_files;
    Frames m_end = 0;
    Diagnostics m_problems;
    std::set<std::string> m_problemTexts;
};

} // namespace cw
