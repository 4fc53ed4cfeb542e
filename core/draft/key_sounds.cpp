#include "core/audio/sound_bank.h"
#include "core/draft/candidate.h"
#include "core/edit/sound_keys.h"
#include "core/model/parallel_for.h"

#include <algorithm>

namespace cw {

namespace {

/// Missing a sound this long would silence a whole passage.
constexpr double longestKeySoundSeconds = 15;
constexpr double inaudibleDecibels = -66;
/// MIDI voices of one instrument are about this loud at full velocity.
constexpr double fullVelocityDecibels = -12;

struct Hearing {
    std::optional<Candidate> common; ///< To all notes of the sound; empty if no key should play it.
    std::string part;
    double backingSeconds = 0;
};

Hearing listenTo(const Sound& sound, SoundBank& bank)
{
    const SoundGuess guess = guessSound(sound);
    Candidate heard{.instrument = guess.instrument,
                    .pitch = guess.pitch.value_or(guess.serial),
                    .hasPitch = guess.pitch.has_value()};
    if (const MidiVoice* voice = sound.voice()) {
        heard.decibels = fullVelocityDecibels + 40 * std::log10(std::max<int>(voice->velocity, 1) / 127.0);
        heard.sustainSeconds = voice->channel == MidiVoice::drumChannel ? 0 : voice->durationSeconds;
    } else if (const LoadedSound loaded = bank.load(sound.source); loaded.state == SoundState::Ready) {
        if (loaded.clip.seconds() > longestKeySoundSeconds)
            return {.backingSeconds = loaded.clip.seconds()};
        const Timbre timbre = timbreOf(loaded.clip);
        if (timbre.decibels <= inaudibleDecibels)
            return {};
        heard.decibels = timbre.decibels;
        heard.sustainSeconds = timbre.sustainSeconds;
        heard.tone = timbre.tone;
        heard.pitch = guess.pitch.value_or(timbre.pitch.value_or(guess.serial));
        heard.hasPitch = guess.pitch || timbre.pitch;
    }
    return {heard, guess.part};
}

/// The ids of each source, in the order of the sources, so that neither ids nor columns have a say.
std::vector<std::vector<SoundId>> backgroundSources(const Project& project, const Chart& chart)
{
    std::map<SoundSource, std::vector<SoundId>> sources;
    std::vector<bool> listed(project.sounds->size());
    for (const Note& note : chart.notes) {
        if (note.lane.isKey() || !note.sounds() || !project.sound(note.sound).isDefined() ||
            listed[note.sound])
            continue;
        listed[note.sound] = true;
        sources[resolvedSource(project.sound(note.sound).source)].push_back(note.sound);
    }
    std::vector<std::vector<SoundId>> ids;
    ids.reserve(sources.size());
    for (auto& [source, ofSource] : sources)
        ids.push_back(std::move(ofSource));
    return ids;
}

} // namespace

KeySounds keySoundsOf(const Project& project, const Chart& chart, SoundBank& bank, Progress& progress)
{
    bank.request(filesInPlayOrder(project, chart));
    KeySounds found;
    const std::vector<std::vector<SoundId>> sources = backgroundSources(project, chart);
    std::vector<Hearing> hearings(sources.size());
    forEachInParallel(sources.size(), [&](std::size_t timbre) {
        progress.report(0.8 * static_cast<double>(timbre) / static_cast<double>(sources.size()));
        hearings[timbre] = listenTo(project.sound(std::ranges::min(sources[timbre])), bank);
    });
    std::vector<std::optional<Candidate>> ofSound(project.sounds->size());
    std::map<std::string, std::size_t> parts;
    for (std::size_t timbre = 0; timbre < sources.size(); ++timbre) {
        auto& [common, part, backingSeconds] = hearings[timbre];
        found.backingSeconds = std::max(found.backingSeconds, backingSeconds);
        if (!common)
            continue;
        common->timbre = timbre;
        common->part = parts.try_emplace(part, parts.size()).first->second;
        for (const SoundId id : sources[timbre])
            ofSound[id] = common;
    }

    found.candidates.reserve(chart.notes.size());
    for (const Note& note : chart.notes) {
        if (note.lane.isKey() || !note.sounds() || note.volume == 0 || note.sound >= ofSound.size() ||
            !ofSound[note.sound])
            continue;
        Candidate& candidate = found.candidates.emplace_back(*ofSound[note.sound]);
        candidate.note = note;
        candidate.seconds = chart.timing.seconds(note.position);
        candidate.measure = chart.timing.measures().at(note.position);
        if (candidate.decibels)
            *candidate.decibels += 20 * std::log10(1.0 * note.volume / fullVolume);
    }
    for (const auto row :
         runsOf(found.candidates, [](const Candidate& each) { return each.note.position; })) {
        std::ranges::sort(row, {}, [](const Candidate& each) {
            return std::tie(each.part, each.pitch, each.timbre, each.note.volume, each.note.sound);
        });
    }
    progress.report(0.85);
    return found;
}

} // namespace cw
