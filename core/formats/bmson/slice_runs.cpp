#include "core/formats/bmson/slice_runs.h"

#include "core/formats/bmson/bmson.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace cw::bmson {

namespace {

/// About one frame, since a slicer may have cut on whole frames.
constexpr double joinSeconds = 25e-6;

bool startsFile(const SoundSlice& slice)
{
    return slice.beginSeconds <= 0;
}

bool endsFile(const SoundSlice& slice)
{
    return slice.endSeconds == SoundSlice::toTheEnd;
}

} // namespace

SliceRuns::SliceRuns(const Project& project, const Chart& chart) : m_isLost(project.sounds->size())
{
    const auto isPlain = [](const Sound& sound) {
        return !sound.voice() && !std::holds_alternative<SoundSlice>(sound.source);
    };
    if (std::ranges::all_of(*project.sounds, isPlain))
        return;
    findUses(project, chart);
    std::map<std::string_view, std::vector<std::size_t>> byFile;
    for (std::size_t index = 0; index < m_uses.size(); ++index)
        byFile[m_uses[index].slice->name].push_back(index);
    for (const auto& [name, uses] : byFile)
        link(uses, chart.timing);
    loseBrokenRuns();
}

void SliceRuns::findUses(const Project& project, const Chart& chart)
{
    const auto add = [&](SoundId id, Position position, NoteKind kind) {
        const Sound& sound = project.sound(id);
        const auto* slice = std::get_if<SoundSlice>(&sound.source);
        // Mines and invisible notes can only play a whole file.
        if (sound.voice() || (slice && kind != NoteKind::Normal && !(startsFile(*slice) && endsFile(*slice))))
            m_isLost[id] = true;
        else if (slice && kind == NoteKind::Normal)
            m_uses.push_back({position, id, slice});
    };
    for (const Note& note : chart.notes) {
        add(note.sound, note.position, note.kind);
        if (note.isHold())
            add(note.tailSound, note.end(), note.kind);
    }
    const auto key = [](const Use& use) { return std::pair(use.position, use.sound); };
    std::ranges::sort(m_uses, {}, key);
    m_uses.erase(std::ranges::unique(m_uses, {}, key).begin(), m_uses.end());
}

void SliceRuns::join(std::size_t previous, std::size_t next)
{
    m_uses[previous].next = next;
    m_uses[next].previous = previous;
    m_uses[next].place = {m_uses[previous].place.run, !startsFile(*m_uses[next].slice)};
    if (m_uses[next].place.continues)
        m_uses[next].fileStart = m_uses[previous].fileStart;
}

void SliceRuns::link(const std::vector<std::size_t>& usesOfOneFile, const Timing& timing)
{
    std::multimap<double, std::size_t> sounding; // By when they end.
    for (auto first = usesOfOneFile.begin(), last = first; first != usesOfOneFile.end(); first = last) {
        const Position position = m_uses[*first].position;
        const double now = timing.seconds(position);
        last = std::find_if(first, usesOfOneFile.end(),
                            [&](std::size_t use) { return m_uses[use].position != position; });

        std::multimap<double, std::size_t> ending; // By how far into the file they have come.
        while (!sounding.empty() && sounding.begin()->first <= now + joinSeconds) {
            const auto ended = sounding.extract(sounding.begin());
            if (ended.key() >= now - joinSeconds)
                ending.emplace(now - m_uses[ended.mapped()].fileStart, ended.mapped());
        }
        // A restart can end any slice, so it takes what those that continue have left.
        std::vector<std::size_t> starting(first, last);
        std::ranges::stable_partition(starting,
                                      [&](std::size_t use) { return !startsFile(*m_uses[use].slice); });
        for (const std::size_t index : starting) {
            Use& use = m_uses[index];
            use.place.run = m_runCount++;
            use.fileStart = now - use.slice->beginSeconds;
            const auto before = ending.lower_bound(use.slice->beginSeconds - joinSeconds);
            if (before != ending.end() &&
                (startsFile(*use.slice) || before->first <= use.slice->beginSeconds + joinSeconds))
                join(ending.extract(before).mapped(), index);
            if (!endsFile(*use.slice))
                sounding.emplace(use.fileStart + use.slice->endSeconds, index);
        }
    }
}

void SliceRuns::loseBrokenRuns()
{
    std::unordered_map<SoundId, std::vector<const Use*>> usesOf;
    for (const Use& use : m_uses) {
        usesOf[use.sound].push_back(&use);
        if ((!use.previous && !startsFile(*use.slice)) || (!use.next && !endsFile(*use.slice)))
            m_isLost[use.sound] = true;
    }
    std::vector<SoundId> pending;
    for (const auto& [sound, uses] : usesOf) {
        if (m_isLost[sound])
            pending.push_back(sound);
    }
    const auto lose = [&](std::size_t use) {
        if (const SoundId sound = m_uses[use].sound; !m_isLost[sound]) {
            m_isLost[sound] = true;
            pending.push_back(sound);
        }
    };
    // Without a slice, nothing ends the one before it, and the one after has nothing to continue.
    while (!pending.empty()) {
        const SoundId sound = pending.back();
        pending.pop_back();
        for (const Use* use : usesOf[sound]) {
            if (use->previous)
                lose(*use->previous);
            if (use->next && m_uses[*use->next].place.continues)
                lose(*use->next);
        }
    }
}

SliceRuns::Place SliceRuns::placeOf(SoundId sound, Position position) const
{
    const auto key = [](const Use& use) { return std::pair(use.position, use.sound); };
    return std::ranges::lower_bound(m_uses, std::pair(position, sound), {}, key)->place;
}

} // namespace cw::bmson

namespace cw {

std::vector<SoundId> soundsBmsonCannotHold(const Project& project, const Chart& chart)
{
    const bmson::SliceRuns runs(project, chart);
    std::vector<SoundId> lost;
    for (SoundId sound = 1; sound < project.sounds->size(); ++sound) {
        if (!runs.holds(sound))
            lost.push_back(sound);
    }
    return lost;
}

} // namespace cw
