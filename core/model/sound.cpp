#include "core/model/sound.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <array>
#include <cmath>

namespace cw {

const std::string* Sound::fileName() const
{
    if (const auto* file = std::get_if<SoundFile>(&source))
        return &file->name;
    const auto* slice = std::get_if<SoundSlice>(&source);
    return slice ? &slice->name : nullptr;
}

std::string Sound::displayName() const
{
    if (const auto* slice = std::get_if<SoundSlice>(&source))
        return slice->name + '@' + formatNumber(std::round(slice->beginSeconds * 1000) / 1000);
    if (const MidiVoice* midi = voice())
        return spell("%1 ch%2 p%3", pitchName(midi->pitch), midi->channel, midi->instrument);
    return fileName() ? *fileName() : std::string();
}

std::string pitchName(int pitch)
{
    static constexpr std::array names{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};
    return names.at(pitch % 12) + std::to_string(pitch / 12 - 1);
}

} // namespace cw
