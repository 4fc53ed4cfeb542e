#include "core/audio/scheduler.h"

#include "core/model/input_limits.h"
#include "core/model/sorting.h"

namespace cw {

namespace {

constexpr std::size_t hitsPerBlock = 256;
/// A file this long is a part of the song, not a key sound: at another speed it has to keep in step.
constexpr double longTrackSeconds = 10;

/// How long a sound can last at most, before it is loaded.
double longestSeconds(const SoundSource& source, double speed)
{
    const double slowed = 1 / std::min(speed, 1.0);
    if (const auto* voice = std::get_if<MidiVoice>(&source))
        return canonicalVoice(*voice).durationSeconds * slowed + longestReleaseSeconds + 1;
    if (const auto* slice = std::get_if<SoundSlice>(&source))
        return std::min(limits::soundSeconds, slice->endSeconds - slice->beginSeconds) * slowed + 1;
    return limits::soundSeconds * slowed;
}

} // namespace

Scheduler::Scheduler(const Project& project, const Chart& chart, std::shared_ptr<SoundBank> bank,
                     const Balance& balance, double speed)
    : m_sounds(project.sounds), m_music(musicOf(project, chart)), m_bank(std::move(bank)), m_speed(speed)
{
    const double seconds = std::max(project.lengthSeconds(chart), chart.timing.seconds(chart.notes.reach()));
    m_end = frameAt(seconds / speed, m_bank->options().rate);
    collectHits(chart, balance);
    cutHits();
    for (std::size_t index = 0; index < m_hits.size(); ++index) {
        if (index % hitsPerBlock == 0)
            m_reach.push_back(0);
        m_reach.back() = std::max(m_reach.back(), m_hits[index].end);
    }
}

void Scheduler::collectHits(const Chart& chart, const Balance& balance)
{
    const int rate = m_bank->options().rate;
    struct Playing {
        Frames longest = 0;
        double begin = 0;
        bool heard = false;
    };
    std::vector<Playing> playing(m_sounds->size());
    for (SoundId id = 1; id < playing.size(); ++id) {
        const Sound& sound = (*m_sounds)[id];
        const auto* slice = std::get_if<SoundSlice>(&sound.source);
        playing[id] = {frameAt(longestSeconds(sound.source, m_speed), rate), slice ? slice->beginSeconds : 0,
                       sound.isDefined() && balance.sounds.lets(id) && balance.groups.lets(sound.group)};
    }
    const auto add = [&](std::vector<Hit>& hits, SoundId id, Position position, float gain) {
        if (id >= playing.size() || !playing[id].heard)
            return;
        // A slice is placed by where its stem would start, so that all of them round alike and join up.
        const double begin = std::clamp(playing[id].begin, 0.0, limits::soundSeconds);
        const Frames start =
            frameAt(chart.timing.seconds(position) / m_speed - begin, rate) + frameAt(begin, rate);
        hits.push_back({start, start + playing[id].longest, id, gain});
    };

    std::vector<Hit> others;
    m_hits.reserve(chart.notes.size() + 1);
    for (const Note& note : chart.notes) {
        if (note.kind != NoteKind::Normal)
            continue;
        const float volume = note.lane.isKey() ? balance.keyVolume : balance.backgroundVolume;
        const float gain = balance.lanes.lets(note.lane) ? volume * note.volume / fullVolume : 0;
        add(m_hits, note.sound, note.position, gain);
        if (note.isHold())
            add(others, note.tailSound, note.end(), gain);
    }
    if (m_music.index() != 0 && !balance.musicMuted && !balance.hasSolo()) {
        const Frames start = frameAt(-chart.musicOffset / m_speed, rate);
        others.push_back({start, start + frameAt(longestSeconds(m_music, m_speed), rate), noSound,
                          balance.backgroundVolume});
        m_end = std::max(m_end, start + 1);
    }
    // The notes are in order already, but for slices that moved by a frame.
    sortNearlySorted(std::span(m_hits), std::less(), &Hit::start);
    std::ranges::stable_sort(others, {}, &Hit::start);
    const auto middle = m_hits.insert(m_hits.end(), others.begin(), others.end());
    std::ranges::inplace_merge(m_hits, middle, {}, &Hit::start);
}

/// A muted note still cuts off the one before, so that muting a lane leaves the others as they were.
void Scheduler::cutHits()
{
    std::vector<Hit*> latest(m_sounds->size());
    for (Hit& hit : m_hits) {
        if (hit.sound == noSound || (*m_sounds)[hit.sound].voice())
            continue;
        if (Hit* before = std::exchange(latest[hit.sound], &hit)) {
            before->end = std::min(before->end, hit.start);
            if (before->start == hit.start)
                hit.gain = std::max(hit.gain, before->gain);
        }
    }
    std::erase_if(m_hits, [](const Hit& hit) { return !(hit.gain > 0) || hit.end <= hit.start; });
    if (!m_hits.empty())
        m_end = std::max(m_end, m_hits.back().start + 1);
}

SoundSource Scheduler::sourceOf(const Hit& hit) const
{
    SoundSource source = hit.sound == noSound ? m_music : (*m_sounds)[hit.sound].source;
    if (auto* voice = std::get_if<MidiVoice>(&source))
        voice->durationSeconds /= m_speed;
    return source;
}

std::vector<Scheduler::Hit*> Scheduler::hitsIn(FrameRange range)
{
    std::vector<Hit*> found;
    for (std::size_t block = 0; block < m_reach.size(); ++block) {
        if (m_reach[block] <= range.begin)
            continue;
        const std::span<Hit> rest = std::span(m_hits).subspan(block * hitsPerBlock);
        if (rest.front().start >= range.end)
            break;
        m_reach[block] = 0;
        for (Hit& hit : rest.first(std::min(hitsPerBlock, rest.size()))) {
            m_reach[block] = std::max(m_reach[block], hit.end);
            if (hit.start < range.end && hit.end > range.begin)
                found.push_back(&hit);
        }
    }
    return found;
}

Scheduler::Stretch Scheduler::stretch(FrameRange range, Loading loading)
{
    const std::vector<Hit*> hits = hitsIn(range);
    std::vector<LoadedSound> sounds;
    std::vector<const Hit*> awaited;
    sounds.reserve(hits.size());
    for (const Hit* hit : hits) {
        sounds.push_back(peek(*hit, loading));
        if (sounds.back().state == SoundState::Pending)
            awaited.push_back(hit);
    }
    // What is nearest is the most likely to be heard first.
    std::ranges::stable_sort(awaited, {}, [&](const Hit* hit) {
        return hit->sound == noSound ? 0 : std::abs(hit->start - range.begin);
    });
    Stretch result;
    std::vector<SoundSource> wanted;
    for (const Hit* hit : awaited) {
        wanted.push_back(sourceOf(*hit));
        if (loading == Loading::Skip)
            result.awaited.push_back(hit->sound == noSound ? std::max(hit->start, range.begin) : hit->start);
    }
    m_bank->request(wanted);

    for (std::size_t index = 0; index < hits.size(); ++index) {
        if (sounds[index].state == SoundState::Pending && loading == Loading::Wait)
            sounds[index] = m_bank->load(sourceOf(*hits[index]));
        if (sounds[index].state != SoundState::Pending)
            addCue(*hits[index], sounds[index], range, result);
    }
    return result;
}

LoadedSound Scheduler::peek(const Hit& hit, Loading loading)
{
    if (loading == Loading::Skip || hit.sound == noSound || (*m_sounds)[hit.sound].voice())
        return m_bank->peek(sourceOf(hit));
    m_files.resize(m_sounds->size());
    if (!m_files[hit.sound].empty())
        return {.state = SoundState::Ready, .clip = m_files[hit.sound]};
    LoadedSound sound = m_bank->peek(sourceOf(hit));
    m_files[hit.sound] = sound.clip;
    return sound;
}

void Scheduler::addCue(Hit& hit, const LoadedSound& sound, FrameRange range, Stretch& stretch)
{
    if (sound.problem && m_problemTexts.insert(sound.problem->toText()).second) {
        m_problems.push_back(*sound.problem);
        m_problems.back().sound = hit.sound;
    }
    const bool isTrack =
        hit.sound == noSound || (!(*m_sounds)[hit.sound].voice() && sound.clip.seconds() >= longTrackSeconds);
    const double step = isTrack ? m_speed : 1;
    hit.end =
        std::min(hit.end, hit.start + static_cast<Frames>(static_cast<double>(sound.clip.frames()) / step));
    m_end = std::max(m_end, hit.end);
    const Frames begin = std::max(hit.start, range.begin);
    if (const Frames end = std::min(hit.end, range.end); begin < end) {
        stretch.cues.push_back({sound.clip, hit.start, begin, end, hit.gain, step});
        stretch.sounds.push_back(hit.sound);
    }
}

} // namespace cw
