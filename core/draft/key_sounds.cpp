#include "core/audio/sound_bank.h"
#include "core/draft/candidate.h"
#include "core/draft/timbre.h"
#include "core/edit/sound_keys.h"

#include <algorithm>

namespace cw {

namespace {

/// Missing a sound this long would silence a whole passage.
constexpr double longestKeySoundSeconds = 15;
constexpr double inaudibleDecibels = -66;
/// MIDI voices of one instrument are about this loud at full velocity.
constexpr double fullVelocityDecibels = -12;

/// What all the notes of one sound have in common; empty for a sound that no key should play.
std::optional<Candidate> listenTo(const Sound& sound, const SoundGuess& guess, SoundBank& bank,
                                  double& backingSeconds)
{
    Candidate heard{.instrument = guess.instrument,
                    .pitch = guess.pitch.value_or(guess.serial),
                    .hasPitch = guess.pitch.has_value()};
    if (const MidiVoice* voice = sound.voice()) {
        heard.decibels = fullVelocityDecibels + 40 * std::log10(std::max<int>(voice->velocity, 1) / 127.0);
        heard.sustainSeconds = voice->channel == MidiVoice::drumChannel ? 0 : voice->durationSeconds;
        return heard;
    }
    const LoadedSound loaded = bank.load(sound.source);
    if (loaded.state != SoundState::Ready)
        return heard;
    const Timbre timbre = timbreOf(loaded.clip.between(0, longestKeySoundSeconds));
    if (loaded.clip.seconds() > longestKeySoundSeconds) {
        backingSeconds = std::max(backingSeconds, loaded.clip.seconds());
        return std::nullopt;
    }
    heard.decibels = timbre.decibels;
    heard.sustainSeconds = timbre.sustainSeconds;
    heard.pitch = guess.pitch.value_or(timbre.pitch.value_or(guess.serial));
    heard.hasPitch = guess.pitch || timbre.pitch;
    return timbre.decibels > inaudibleDecibels ? std::optional(heard) : std::nullopt;
}

/// In the order of their sources, so that neither ids nor columns have a say.
std::map<SoundSource, std::vector<SoundId>> backgroundSources(const Project& project, const Chart& chart)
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
    return sources;
}

} // namespace

KeySounds keySoundsOf(const Project& project, const Chart& chart, SoundBank& bank, Progress& progress)
{
    bank.request(filesInPlayOrder(project, chart));
    KeySounds found;
    const auto sources = backgroundSources(project, chart);
    std::vector<std::optional<Candidate>> ofSound(project.sounds->size());
    std::map<std::string, std::size_t> parts;
    std::size_t timbre = 0;
    for (const auto& [source, ids] : sources) {
        progress.report(0.8 * static_cast<double>(timbre) / static_cast<double>(sources.size()));
        const Sound& sound = project.sound(std::ranges::min(ids));
        const SoundGuess guess = guessSound(sound);
        std::optional<Candidate> heard = listenTo(sound, guess, bank, found.backingSeconds);
        if (heard) {
            heard->timbre = timbre;
            heard->part = parts.try_emplace(guess.part, parts.size()).first->second;
        }
        for (const SoundId id : ids)
            ofSound[id] = heard;
        ++timbre;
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
