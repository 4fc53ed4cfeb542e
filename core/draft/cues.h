#pragma once

#include "core/draft/standing.h"
#include "core/draft/survey.h"

#include <string_view>

// The model of which sounds charters pick: a weighted sum of cues gives the log-odds. tests/draft_fit finds
// the weights, and docs/drafting.md says how well they do.

namespace cw {

/// All that the cues are read from. The candidates must outlive it.
struct Evidence {
    Evidence(const Candidates& keySounds, const Timing& timing);

    /// Otherwise there are only names, MIDI programs and rhythms to go by.
    [[nodiscard]] bool isHeard() const { return !standings.empty(); }

    const Candidates& candidates;
    Survey survey;
    std::vector<Standing> standings;
};

/// One key sound among the others, and what the draft is asked for.
struct Setting {
    Setting(const Evidence& evidence, std::size_t index, double notesPerSecond);

    Instrument instrument;
    const Situation& note;
    const SoundTally& sound;
    const Stint& stint;
    const PartTally& part;
    Standing heard;
    double density;
    double share; ///< Of the song's sounds, which that density takes.
};

struct PickCue {
    std::string_view name;
    double weightIfHeard = 0;
    double weightIfUnheard = 0;
    double (*valueIn)(const Setting&) = nullptr;

    [[nodiscard]] double weightFor(const Evidence& evidence) const
    {
        return evidence.isHeard() ? weightIfHeard : weightIfUnheard;
    }
};

[[nodiscard]] std::span<const PickCue> fittedCues();

/// Sets the prominence of key sounds for a draft of that density, and marks accents and sustains.
void rateProminence(Candidates& candidates, const Timing& timing, double density,
                    std::span<const PickCue> cues = fittedCues());

} // namespace cw
