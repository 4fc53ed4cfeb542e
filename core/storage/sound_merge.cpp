#include "core/storage/sound_merge.h"

#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw {

namespace {

/// Finds each sound of one table a sound of its own in another.
class SoundMerge {
public:
    SoundMerge(const Project& project, const Project& other)
        : m_other(other), m_table(*project.sounds), m_target(other.sounds->size(), noSound)
    {
        m_table.resize(std::max<std::size_t>(m_table.size(), 1));
        m_taken.resize(m_table.size());
        for (const Chart& theirs : other.charts) {
            for (const Chart& ours : project.charts)
                matchByBmsId(*ours.soundByBmsId, *theirs.soundByBmsId);
        }
        matchBySource();
        if (m_table.size() > limits::sounds + 1)
            throw Error("too-many-sounds",
                        say("A project holds up to %1 sounds. Open fewer charts at once.", limits::sounds));
    }

    [[nodiscard]] SoundId targetOf(SoundId id) const { return id < m_target.size() ? m_target[id] : noSound; }
    [[nodiscard]] SoundTable takeTable() { return std::move(m_table); }

private:
    void matchByBmsId(const std::vector<SoundId>& ours, const std::vector<SoundId>& theirs)
    {
        for (std::size_t bmsId = 0; bmsId < std::min(ours.size(), theirs.size()); ++bmsId) {
            const SoundId from = theirs[bmsId];
            const SoundId to = ours[bmsId];
            if (from == noSound || from >= m_target.size() || to == noSound || to >= m_table.size())
                continue;
            if (m_target[from] == noSound && !m_taken[to] &&
                m_table[to].source == m_other.sound(from).source) {
                m_target[from] = to;
                m_taken[to] = true;
            }
        }
    }

    void matchBySource()
    {
        std::multimap<SoundSource, SoundId> free;
        for (SoundId id = 1; id < m_table.size(); ++id) {
            if (!m_taken[id] && m_table[id].isDefined())
                free.emplace(m_table[id].source, id);
        }
        for (SoundId id = 1; id < m_target.size(); ++id) {
            if (m_target[id] != noSound)
                continue;
            const Sound& sound = m_other.sound(id);
            if (const auto same = free.lower_bound(sound.source);
                same != free.end() && same->first == sound.source) {
                m_target[id] = same->second;
                free.erase(same);
            } else {
                m_target[id] = static_cast<SoundId>(m_table.size());
                m_table.push_back(sound);
            }
        }
    }

    const Project& m_other;
    SoundTable m_table;
    std::vector<SoundId> m_target; ///< For each sound of the other table.
    std::vector<bool> m_taken;     ///< For each sound that the table began with.
};

} // namespace

std::vector<Chart> mergeSounds(Project& project, const Project& other)
{
    SoundMerge merge(project, other);
    std::vector<Chart> charts = other.charts;
    for (Chart& chart : charts) {
        std::vector<Note> notes = chart.notes.toVector();
        for (Note& note : notes) {
            note.sound = merge.targetOf(note.sound);
            note.tailSound = merge.targetOf(note.tailSound);
        }
        chart.notes = NoteList(std::move(notes));
        chart.soundByBmsId.update([&](std::vector<SoundId>& sounds) {
            for (SoundId& sound : sounds)
                sound = merge.targetOf(sound);
        });
    }
    project.sounds = merge.takeTable();
    return charts;
}

} // namespace cw
