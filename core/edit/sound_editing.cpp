#include "core/edit/sound_editing.h"

#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"

#include <algorithm>
#include <unordered_map>

namespace cw {

namespace {

template <typename Change>
void changeSounds(Draft& draft, std::span<const SoundId> ids, Change change)
{
    draft.project.sounds.update([&](SoundTable& table) {
        for (const SoundId id : ids) {
            if (id != noSound && id < table.size())
                change(table[id]);
        }
    });
}

void relinkName(std::string& name, const FileNames& names)
{
    if (const auto found = names.find(name); found != names.end())
        name = found->second;
}

void relinkHeader(Shared<Header>& header, const FileNames& names)
{
    header.update([&](Header& values) {
        for (auto& [field, value] : values) {
            if (field == Field::Music || field == Field::Preview)
                relinkName(value, names);
        }
    });
}

/// The sounds that a BMS file may play although no note in memory does.
std::span<const SoundId> soundsOutOfSight(const Chart& chart)
{
    return chart.origin->branchChoices.empty() ? std::span<const SoundId>() : *chart.soundByBmsId;
}

} // namespace

std::vector<SoundId> addSounds(Draft& draft, std::vector<Sound> sounds)
{
    std::vector<SoundId> ids;
    if (sounds.empty())
        return ids;
    if (draft.project.sounds->size() + sounds.size() > limits::sounds)
        throw Error("too-many-sounds", say("A song holds at most %1 sounds. Add fewer.", limits::sounds));
    draft.project.sounds.update([&](SoundTable& table) {
        table.resize(std::max<std::size_t>(table.size(), 1));
        for (Sound& sound : sounds) {
            ids.push_back(static_cast<SoundId>(table.size()));
            table.push_back(std::move(sound));
        }
    });
    return ids;
}

std::vector<SoundId> addSoundFiles(Draft& draft, std::span<const std::string> names)
{
    const SoundTable& table = *draft.project.sounds;
    std::unordered_map<std::string_view, SoundId> listed;
    for (SoundId id = 1; id < table.size(); ++id) {
        if (const auto* file = std::get_if<SoundFile>(&table[id].source))
            listed.emplace(file->name, id);
    }
    std::vector<SoundId> ids;
    std::vector<Sound> added;
    for (const std::string& name : names) {
        const auto [entry, isNew] =
            listed.emplace(name, std::max<std::size_t>(table.size(), 1) + added.size());
        if (isNew)
            added.push_back({SoundFile{name}});
        ids.push_back(entry->second);
    }
    addSounds(draft, std::move(added));
    return ids;
}

void replaceSound(Draft& draft, SoundId id, SoundSource source)
{
    changeSounds(draft, {&id, 1}, [&](Sound& sound) { sound.source = std::move(source); });
}

void relinkSoundFiles(Draft& draft, const FileNames& names)
{
    draft.project.sounds.update([&](SoundTable& table) {
        for (Sound& sound : table) {
            if (auto* file = std::get_if<SoundFile>(&sound.source))
                relinkName(file->name, names);
            else if (auto* slice = std::get_if<SoundSlice>(&sound.source))
                relinkName(slice->name, names);
        }
    });
    relinkHeader(draft.project.song, names);
    for (Chart& chart : draft.project.charts)
        relinkHeader(chart.header, names);
}

void setSoundGroup(Draft& draft, std::span<const SoundId> ids, const std::string& group)
{
    changeSounds(draft, ids, [&](Sound& sound) { sound.group = group; });
}

void renameSoundGroup(Draft& draft, const std::string& from, const std::string& to)
{
    draft.project.sounds.update([&](SoundTable& table) {
        for (Sound& sound : table) {
            if (sound.isDefined() && sound.group == from)
                sound.group = to;
        }
    });
}

void setSoundColour(Draft& draft, std::span<const SoundId> ids, std::uint32_t colour)
{
    changeSounds(draft, ids, [&](Sound& sound) { sound.colour = colour; });
}

void removeSounds(Draft& draft, std::span<const SoundId> ids)
{
    changeSounds(draft, ids, [](Sound& sound) { sound = {}; });
}

SoundId neighbouringSound(const Project& project, SoundId sound, int direction)
{
    const SoundTable& table = *project.sounds;
    for (std::int64_t id = std::int64_t{sound} + direction; id > 0 && id < std::ssize(table);
         id += direction) {
        if (table[id].isDefined())
            return static_cast<SoundId>(id);
    }
    return sound;
}

std::vector<std::size_t> countSoundUses(const Project& project, const NoteList& notes)
{
    std::vector<std::size_t> uses(project.sounds->size());
    for (const Note& note : notes) {
        for (const SoundId id : {note.sound, note.tailSound}) {
            if (id != noSound && id < uses.size())
                ++uses[id];
        }
    }
    return uses;
}

std::vector<SoundId> unusedSounds(const Project& project)
{
    std::vector<bool> used(project.sounds->size());
    for (const Chart& chart : project.charts) {
        const std::vector<std::size_t> uses = countSoundUses(project, chart.notes);
        for (SoundId id = 0; id < uses.size(); ++id)
            used[id] = used[id] || uses[id] > 0;
        for (const SoundId id : soundsOutOfSight(chart)) {
            if (id < used.size())
                used[id] = true;
        }
    }
    std::vector<SoundId> unused;
    for (SoundId id = 1; id < used.size(); ++id) {
        if (!used[id] && project.sound(id).isDefined())
            unused.push_back(id);
    }
    return unused;
}

std::size_t removeUnusedSounds(Draft& draft)
{
    const std::vector<SoundId> unused = unusedSounds(draft.project);
    removeSounds(draft, unused);
    return unused.size();
}

} // namespace cw
