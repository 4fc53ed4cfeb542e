#pragma once

#include "core/edit/draft.h"

#include <functional>

namespace cw {

using VoiceChange = std::function<void(MidiVoice&)>;

/// Changes the voices of the selected notes, and of no others that share their sounds. Notes without a voice
/// are left alone.
void changeSelectedVoices(Draft& draft, const VoiceChange& change);
/// Every selected note that has no voice plays this one instead of its sound.
void giveSelectionVoice(Draft& draft, const MidiVoice& voice);

/// Adds the notes of an imported MIDI file beat for beat, in new background columns, and selects them. A
/// song with no notes or music yet takes the file's tempo and measures too; any other keeps its own.
void addMidiTracks(Draft& draft, const Project& imported);

} // namespace cw
