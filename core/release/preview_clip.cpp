#include "core/release/preview_clip.h"

#include "core/audio/decode.h"
#include "core/audio/render.h"
#include "core/model/text.h"

#include <algorithm>
#include <deque>

namespace cw {

namespace {

constexpr double fadeInSeconds = 0.5;
constexpr double fadeOutSeconds = 2;

/// How long sounds last at most, by the headers of their files.
class SoundLengths {
public:
    explicit SoundLengths(const Project& project) : m_project(project), m_folder(project.folder) {}

    double ofFile(const std::string& name)
    {
        const auto [known, isNew] = m_seconds.try_emplace(name, 0);
        try {
            if (const auto file = isNew ? m_folder.findSound(name) : std::nullopt)
                known->second = soundFileSeconds(*file);
        } catch (const Error&) {
            known->second = 0; // It is silent, and the plan says so.
        }
        return known->second;
    }

    double of(SoundId id)
    {
        const Sound& sound = m_project.sound(id);
        if (const MidiVoice* voice = sound.voice())
            return canonicalVoice(*voice).durationSeconds + longestReleaseSeconds;
        if (const auto* slice = std::get_if<SoundSlice>(&sound.source))
            return std::min(slice->endSeconds, ofFile(slice->name)) - slice->beginSeconds;
        return sound.fileName() ? ofFile(*sound.fileName()) : 0;
    }

private:
    const Project& m_project;
    SongFolder m_folder;
    std::map<std::string, double> m_seconds;
};

double busiestSeconds(const Chart& chart)
{
    const bool hasKeys = std::ranges::any_of(chart.notes, &Note::isPlayable);
    std::deque<std::pair<double, Position>> window;
    std::size_t most = 0;
    Position best;
    for (const Note& note : chart.notes) {
        if (hasKeys ? !note.isPlayable() : !note.sounds())
            continue;
        window.emplace_back(chart.timing.seconds(note.position), note.position);
        while (window.back().first - window.front().first > previewClipSeconds)
            window.pop_front();
        if (window.size() > most) {
            most = window.size();
            best = window.front().second;
        }
    }
    const Measures& measures = chart.timing.measures();
    return std::max(chart.timing.seconds(measures.start(measures.at(best))),
                    chart.timing.seconds(best) - previewClipSeconds / 4);
}

} // namespace

std::optional<PreviewClip> planPreviewClip(const Project& project, std::optional<double> beginSeconds)
{
    const Chart& chart = *std::ranges::max_element(
        project.charts, {}, [](const Chart& each) { return countNotes(each.notes).playable; });
    SoundLengths lengths(project);
    const double music = lengths.ofFile(project.field(chart, Field::Music));
    double songEnd = music > 0 ? music - chart.musicOffset : 0;
    const double begin = beginSeconds.value_or(busiestSeconds(chart));

    // A render loads every sound of its chart, so the chart keeps only those of the clip.
    std::vector<Note> heard;
    for (const Note& note : chart.notes) {
        const double start = chart.timing.seconds(note.position);
        if (start >= begin + previewClipSeconds) {
            songEnd = std::max(songEnd, start);
            break;
        }
        const double length = std::max(lengths.of(note.sound), lengths.of(note.tailSound));
        const double end = chart.timing.seconds(note.end()) + length;
        if (note.kind == NoteKind::Normal && length > 0 && end > begin) {
            heard.push_back(note);
            songEnd = std::max(songEnd, end);
        }
    }
    if (beginSeconds && !(begin >= 0 && begin < songEnd))
        throw Error(
            "preview-outside-song",
            say("The preview would start at %1 seconds, after the song has ended. Start it earlier.", begin));
    if ((heard.empty() && music <= 0) || songEnd <= begin)
        return std::nullopt;
    PreviewClip clip{project, begin, std::clamp(songEnd, begin + fadeInSeconds, begin + previewClipSeconds)};
    clip.project.charts = {chart};
    clip.project.charts.front().notes = NoteList(std::move(heard));
    return clip;
}

Clip PreviewClip::render(const SoundOptions& sounds) const
{
    Progress unwatched;
    Samples mix = renderSamples(project, std::make_shared<SoundBank>(sounds),
                                {.beginSeconds = beginSeconds, .endSeconds = endSeconds}, unwatched);
    const double seconds = endSeconds - beginSeconds;
    for (std::size_t index = 0; index < mix.values.size(); ++index) {
        const double time = static_cast<double>(index) / mix.channels / mix.rate;
        const double gain = std::min({1.0, time / fadeInSeconds, std::abs(seconds - time) / fadeOutSeconds});
        mix.values[index] = roundedSample(static_cast<float>(mix.values[index] * gain));
    }
    return Clip(std::move(mix));
}

} // namespace cw
