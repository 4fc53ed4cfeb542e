#include "ui/session/sound_text.h"

#include "core/model/general_midi.h"

namespace cw {

namespace {

/// Empty for a voice that is no drum.
QString drumText(const MidiVoice& voice)
{
    return QString::fromUtf8(voice.channel == MidiVoice::drumChannel ? drumName(voice.pitch) : "");
}

} // namespace

QString soundText(const Sound& sound)
{
    const MidiVoice* voice = sound.voice();
    if (!voice)
        return QString::fromStdString(sound.displayName());
    if (QString drum = drumText(*voice); !drum.isEmpty())
        return drum;
    return QString("%1 · %2 s · %3")
        .arg(shortSoundText(sound), QString::number(voice->durationSeconds, 'f', 2),
             QString::fromUtf8(instrumentName(voice->instrument)));
}

QString shortSoundText(const Sound& sound)
{
    if (const MidiVoice* voice = sound.voice()) {
        const QString drum = drumText(*voice);
        if (drum.isEmpty())
            return QString::fromStdString(pitchName(voice->pitch));
        // The last word tells most, as in "Acoustic Snare", but not in "Crash Cymbal 1".
        const QStringList words = drum.split(' ');
        return drum.endsWith("Bass Drum") ? "Kick" : words.last().size() > 1 ? words.last() : words.first();
    }
    QString name = QString::fromStdString(sound.fileName() ? *sound.fileName() : std::string());
    name = name.mid(std::max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    name = name.left(name.lastIndexOf('.'));
    const auto* slice = std::get_if<SoundSlice>(&sound.source);
    return slice ? name + '@' + QString::number(slice->beginSeconds, 'f', 1) : name;
}

} // namespace cw
