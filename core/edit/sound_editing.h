#pragma once

#include "core/edit/draft.h"

#include <map>
#include <span>

// Edits of the project's sound table, which all its charts share. Each copies the table once.

namespace cw {

/// Gives each sound an id of its own, even where another has the same source.
std::vector<SoundId> addSounds(Draft& draft, std::vector<Sound> sounds);
/// The sound of each name, which is relative to the song's folder. A file that is already listed is not
/// added again.
std::vector<SoundId> addSoundFiles(Draft& draft, std::span<const std::string> names);

/// Every note of the sound plays `source` from now on. Its group and colour stay.
void replaceSound(Draft& draft, SoundId id, SoundSource source);

/// From a file's name as the project has it to its new name.
using FileNames = std::map<std::string, std::string>;
/// Points every sound and slice of these files, and the music and preview, at the new names.
void relinkSoundFiles(Draft& draft, const FileNames& names);

/// An empty name takes the sounds out of their group.
void setSoundGroup(Draft& draft, std::span<const SoundId> ids, const std::string& group);
void renameSoundGroup(Draft& draft, const std::string& from, const std::string& to);
/// Zero leaves the colour to the group.
void setSoundColour(Draft& draft, std::span<const SoundId> ids, std::uint32_t colour);

/// Their notes stay, and fall silent until the id is given another source.
void removeSounds(Draft& draft, std::span<const SoundId> ids);

/// The nearest defined sound after (+1) or before (-1) `sound`; `sound` itself if there is none.
[[nodiscard]] SoundId neighbouringSound(const Project& project, SoundId sound, int direction);

/// For each sound of the table, how many of these notes play it at their head or tail.
[[nodiscard]] std::vector<std::size_t> countSoundUses(const Project& project, const NoteList& notes);
/// Defined sounds that no chart uses. Every sound of a BMS file with branches counts as used, since a branch
/// that is not shown may play it.
[[nodiscard]] std::vector<SoundId> unusedSounds(const Project& project);
/// Returns how many it removed.
std::size_t removeUnusedSounds(Draft& draft);

} // namespace cw
