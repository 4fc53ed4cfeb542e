#include "core/formats/bms/numbering.h"

#include "core/formats/bms/conversions.h"
#include "core/formats/bms/id_pool.h"

#include <algorithm>
#include <unordered_map>

namespace cw::bms {

namespace {

/// What a chart's notes do with each sound.
struct SoundUses {
    std::vector<bool> isUsed;
    std::vector<bool> isTapped;
    bool hasSilentNote = false;

    SoundUses(const Project& project, const Chart& chart)
        : isUsed(project.sounds->size() + 1), isTapped(isUsed.size())
    {
        for (const Note& note : chart.notes) {
            if (const std::size_t highest = std::max(note.sound, note.tailSound); highest >= isUsed.size()) {
                isUsed.resize(highest + 1);
                isTapped.resize(highest + 1);
            }
            if (note.kind == NoteKind::Mine)
                continue;
            isUsed[note.sound] = isUsed[note.tailSound] = true;
            hasSilentNote |= note.sound == noSound;
            if (note.isPlayable() && !note.isHold())
                isTapped[note.sound] = true;
        }
    }
};

/// The files that the user added to the project, and that no chart has used or defined yet.
std::vector<bool> spareSounds(const Project& project)
{
    std::vector<bool> isSpare;
    for (const Sound& sound : *project.sounds)
        isSpare.push_back(std::holds_alternative<SoundFile>(sound.source));
    const auto claim = [&](SoundId id) {
        if (id < isSpare.size())
            isSpare[id] = false;
    };
    for (const Chart& chart : project.charts)
        std::ranges::for_each(*chart.soundByBmsId, claim);
    for (const Chart& chart : project.charts) {
        if (std::find(isSpare.begin(), isSpare.end(), true) == isSpare.end())
            break;
        for (const Note& note : chart.notes) {
            claim(note.sound);
            claim(note.tailSound);
        }
    }
    return isSpare;
}

class Numberer {
public:
    Numberer(const Project& project, const Chart& chart, const Source& source, const Reading& old,
             bool isWidened, Tally& losses)
        : m_project(project),
          m_chart(chart),
          m_source(source),
          m_old(old),
          m_isWidened(isWidened),
          m_losses(losses),
          m_uses(project, chart),
          m_pool(source, old, Command::Sound),
          m_idOfSound(m_uses.isUsed.size()),
          m_result{chart, old.sounds}
    {
        m_result.sounds.resize(static_cast<std::size_t>(source.base()) * source.base());
        m_result.soundByBmsId.resize(m_result.sounds.size());
    }

    Numbered run()
    {
        keepListedSounds();
        numberOtherSounds();
        numberNotes();
        numberImages();
        Header header = *m_chart.header;
        header.insert(m_project.song->begin(), m_project.song->end());
        m_result.chart.header = std::move(header);
        return std::move(m_result);
    }

private:
    /// Empty if the file's base has no such id.
    [[nodiscard]] std::optional<std::uint32_t> idInFile(std::uint32_t id) const
    {
        const auto base = static_cast<std::uint32_t>(m_isWidened ? usualBase : m_source.base());
        return id < base * base ? std::optional(m_isWidened ? widened(id) : id) : std::nullopt;
    }

    void define(std::size_t id, SoundId soundId)
    {
        const Sound& sound = m_project.sound(soundId);
        const bool isFile = std::holds_alternative<SoundFile>(sound.source);
        m_result.sounds[id] = isFile ? Sound{sound.source} : Sound{};
        m_result.soundByBmsId[id] = soundId;
        if (sound.isDefined() && !isFile && (m_uses.isUsed[soundId] || m_pool.isUsedOutside(id)))
            m_losses.addName(loss::notAFile, sound.displayName());
    }

    void assign(std::size_t id, SoundId sound)
    {
        define(id, sound);
        m_pool.reserve(static_cast<int>(id));
        m_idOfSound[sound] = static_cast<SoundId>(id);
    }

    void keepListedSounds()
    {
        const std::vector<SoundId>& listed = *m_chart.soundByBmsId;
        for (std::uint32_t listedId = 1; listedId < listed.size() && idInFile(listedId); ++listedId) {
            const std::uint32_t id = *idInFile(listedId);
            const SoundId sound = listed[listedId];
            if (sound == noSound || sound >= m_idOfSound.size())
                continue;
            // A tap with the #LNOBJ id would end a hold, so its sound needs a second id.
            const bool canServe = std::cmp_not_equal(id, m_source.holdEndId()) || !m_uses.isTapped[sound];
            if (m_uses.isUsed[sound] && m_idOfSound[sound] == noSound && canServe)
                assign(id, sound);
            else if (m_pool.isUsedOutside(id) && !m_project.sound(sound).isDefined())
                m_result.soundByBmsId[id] = sound; // It was removed as unused, but a hidden branch plays it.
            else
                define(id, sound);
        }
        for (std::size_t id = 0; id < m_result.sounds.size(); ++id) {
            if (m_result.sounds[id].isDefined())
                m_pool.reserve(static_cast<int>(id));
        }
    }

    void numberOtherSounds()
    {
        std::vector<SoundId> waiting;
        for (SoundId sound = 1; sound < m_idOfSound.size(); ++sound) {
            if (m_uses.isUsed[sound] && m_idOfSound[sound] == noSound)
                waiting.push_back(sound);
        }
        const std::vector<bool> isSpare = spareSounds(m_project);
        for (SoundId sound = 1; sound < isSpare.size(); ++sound) {
            if (isSpare[sound])
                waiting.push_back(sound);
        }
        const bool allFit = waiting.size() + (m_uses.hasSilentNote ? 1 : 0) <= m_pool.freeCount();
        if (allFit) {
            // Clipboard texts name a sound without an id by its number in the project, so that comes first.
            std::erase_if(waiting, [&](SoundId sound) {
                const bool isFree = m_pool.isFree(sound);
                if (isFree)
                    assign(sound, sound);
                return isFree;
            });
        }
        if (m_uses.hasSilentNote || !allFit) {
            m_result.silentId = static_cast<SoundId>(m_pool.take());
            m_result.soundByBmsId[m_result.silentId] = noSound;
            if (m_result.silentId == noSound && waiting.empty())
                m_losses.add(loss::tooManySounds);
        }
        for (const SoundId sound : waiting) {
            if (const int id = m_pool.take(); id > 0)
                assign(static_cast<std::size_t>(id), sound);
            else
                m_losses.add(loss::tooManySounds);
        }
    }

    void numberNotes()
    {
        const auto numbered = [&](Note note) {
            if (note.kind != NoteKind::Mine) {
                note.sound = m_idOfSound[note.sound] != noSound ? m_idOfSound[note.sound] : m_result.silentId;
                note.tailSound = m_idOfSound[note.tailSound];
            }
            return note;
        };
        // Most charts have their file's ids already, and need no copy.
        if (std::ranges::all_of(m_chart.notes, [&](const Note& note) { return numbered(note) == note; }))
            return;
        std::vector<Note> notes = m_chart.notes.toVector();
        std::ranges::transform(notes, notes.begin(), numbered);
        m_result.chart.notes = NoteList(std::move(notes));
    }

    void numberImages()
    {
        IdPool pool(m_source, m_old, Command::Image);
        std::vector<Event> events = m_chart.timing.events();
        std::map<ImageId, std::string> images;
        for (const auto& [image, name] : *m_chart.images) {
            if (const auto id = idInFile(image)) {
                images[*id] = name;
                pool.reserve(static_cast<int>(*id));
            }
        }
        for (const Event& event : events)
            pool.reserve(static_cast<int>(idInFile(event.image).value_or(0)));

        std::unordered_map<ImageId, ImageId> taken;
        const auto newId = [&](ImageId image) {
            const auto [entry, isNew] = taken.try_emplace(image);
            if (isNew)
                entry->second = static_cast<ImageId>(pool.take());
            if (entry->second == 0)
                m_losses.add(loss::tooManyValues);
            else if (isNew && m_chart.images->contains(image))
                images[entry->second] = m_chart.images->at(image);
            return entry->second;
        };
        for (Event& event : events) {
            if (event.isImage())
                event.image =
                    event.image > 0 && idInFile(event.image) ? *idInFile(event.image) : newId(event.image);
        }
        for (const auto& [image, name] : *m_chart.images) {
            if (!idInFile(image) && !taken.contains(image))
                newId(image);
        }
        std::erase_if(events, [](const Event& event) { return event.isImage() && event.image == 0; });
        m_result.chart.images = std::move(images);
        if (events != m_chart.timing.events())
            m_result.chart.timing = m_chart.timing.withEvents(std::move(events));
    }

    const Project& m_project;
    const Chart& m_chart;
    const Source& m_source;
    const Reading& m_old;
    bool m_isWidened;
    Tally& m_losses;
    SoundUses m_uses;
    IdPool m_pool;
    std::vector<SoundId> m_idOfSound;
    Numbered m_result;
};

} // namespace

Numbered numberChart(const Project& project, const Chart& chart, const Source& source, const Reading& old,
                     bool isWidened, Tally& losses)
{
    return Numberer(project, chart, source, old, isWidened, losses).run();
}

} // namespace cw::bms
