#pragma once

#include "core/formats/midi/fader.h"
#include "core/formats/midi/smf.h"
#include "core/model/sound.h"

namespace cw::smf {

/// A key from being struck to being let go, by the finger or the sustain pedal.
struct PlayedNote {
    std::int64_t begin = 0;
    std::int64_t end = 0;
    std::uint16_t track = 0;
    MidiVoice voice; ///< Without its duration.
    Fader::Reading fader;
};

/// Pairs the file's note messages as a synthesiser would hear them. Sorted by their start.
[[nodiscard]] std::vector<PlayedNote> playedNotes(const File& file);

/// Where the last of them ends.
[[nodiscard]] std::int64_t lastTickOf(const std::vector<PlayedNote>& played);

/// One warning for each kind of message that a voice cannot hold.
[[nodiscard]] Diagnostics droppedMessages(const File& file, const std::vector<PlayedNote>& played);

} // namespace cw::smf
