#include "core/audio/bake.h"

#include "core/audio/decode.h"
#include "core/audio/overlap.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <QCryptographicHash>

#include <set>
#include <utility>

namespace cw {

namespace {

Clip clipToShip(SoundBank& bank, const SoundSource& source)
{
    const LoadedSound sound = bank.load(source);
    if (sound.problem && sound.state != SoundState::Empty) {
        Diagnostic problem = *sound.problem;
        problem.severity = Severity::Error;
        throw Error(std::move(problem));
    }
    // Players take a file with no samples for a damaged one.
    return sound.clip.empty() ? Clip(Samples{.rate = sound.clip.rate(), .values = {0}}) : sound.clip;
}

/// The music from `offset` seconds on; a negative offset puts silence before it.
Clip shiftedMusic(const Clip& music, double offset)
{
    if (offset >= 0)
        return music.between(offset, SoundSlice::toTheEnd);
    Samples padded{.channels = music.channels(), .rate = music.rate()};
    padded.values.resize(frameAt(std::min(-offset, limits::soundSeconds), music.rate()) * music.channels());
    padded.values.insert(padded.values.end(), music.values().begin(), music.values().end());
    return Clip(std::move(padded));
}

Clip atVolume(const Clip& clip, int volume)
{
    if (volume == fullVolume)
        return clip;
    Samples quieter{clip.channels(), clip.rate(), {clip.values().begin(), clip.values().end()}};
    const float gain = static_cast<float>(std::min<int>(volume, fullVolume)) / fullVolume;
    for (std::int16_t& value : quieter.values)
        value = roundedSample(gain * value);
    return Clip(std::move(quieter));
}

std::string portableStem(const std::string& name)
{
    std::string stem = name.substr(name.find_last_of("/\\") + 1);
    stem.resize(std::min<std::size_t>({stem.size(), stem.rfind('.'), 24}));
    std::erase_if(
        stem, [](unsigned char letter) { return letter > 127 || !(std::isalnum(letter) || letter == '_'); });
    return stem.empty() ? "sound" : lowerCase(stem);
}

std::string bakedName(const std::string& readable, std::string recipe, int volume = fullVolume)
{
    if (volume != fullVolume)
        recipe += '|' + std::to_string(volume);
    const QByteArray digest = QCryptographicHash::hash(QByteArrayView(recipe), QCryptographicHash::Sha256);
    return spell("%1_%2.wav", readable, digest.left(5).toHex().toStdString());
}

/// Milliseconds, padded so that names sort by time.
std::string timeInName(double seconds)
{
    return QString::number(std::abs(frameAt(seconds, 1000))).rightJustified(7, '0').toStdString();
}

class Baker {
public:
    Baker(const Project& project, const BakeOptions& options)
        : m_source(project),
          m_chart(project.charts.at(options.chart)),
          m_options(options),
          m_folder(project.folder),
          m_baked{project}
    {
    }

    Baked bake()
    {
        std::vector<char> toBake(m_source.sounds->size());
        for (SoundId id = 0; id < toBake.size(); ++id) {
            const Sound& sound = m_source.sound(id);
            toBake[id] = (sound.voice() || std::holds_alternative<SoundSlice>(sound.source)) &&
                         !(m_options.keeps && m_options.keeps(id));
        }
        const SoundSource music = m_options.keepsMusic ? SoundSource() : musicOf(m_source, m_chart);
        if (music.index() == 0 && std::ranges::count(toBake, 1) == 0)
            return std::move(m_baked);

        m_sounds = *m_source.sounds;
        m_sounds.resize(std::max<std::size_t>(m_sounds.size(), 1));
        m_notes = m_chart.notes.toVector();
        bakeNotes(toBake);
        if (music.index() != 0)
            bakeMusic(std::get<SoundFile>(music));
        m_baked.project.sounds = std::move(m_sounds);
        m_baked.project.charts[m_options.chart].notes = NoteList(std::move(m_notes));
        giveOverlapsExtraIds(m_baked.project, m_options.chart,
                             [this](SoundId id, double seconds) { return ringsAfter(id, seconds); });
        return std::move(m_baked);
    }

private:
    void bakeNotes(const std::vector<char>& toBake)
    {
        for (SoundId id = 0; id < toBake.size(); ++id) {
            if (toBake[id])
                m_sounds[id].source = {};
        }
        std::map<MidiVoice, SoundId> idByVoice;
        const auto isToBake = [&](SoundId id) { return id < toBake.size() && toBake[id]; };
        const auto bakeUse = [&](SoundId& id, int volume) {
            const Sound& sound = m_source.sound(id);
            if (sound.voice())
                id = idByVoice.try_emplace(canonicalVoice(*sound.voice()), id).first->second;
            if (volume != fullVolume)
                id = idAtVolume(id, volume);
            if (!m_sounds[id].isDefined())
                m_sounds[id].source = sound.voice() ? bakeVoice(canonicalVoice(*sound.voice()), volume)
                                                    : bakeSlice(std::get<SoundSlice>(sound.source), volume);
        };
        for (Note& note : m_notes) {
            // The volume goes into the file, since BMS and bmson have none. One that a tail shares cannot.
            if (isToBake(note.sound))
                bakeUse(note.sound,
                        note.tailSound == noSound ? std::exchange(note.volume, fullVolume) : fullVolume);
            if (isToBake(note.tailSound))
                bakeUse(note.tailSound, fullVolume);
        }
    }

    SoundId idAtVolume(SoundId id, int volume)
    {
        const auto [quieter, isNew] =
            m_idsAtVolume.try_emplace({id, volume}, static_cast<SoundId>(m_sounds.size()));
        if (isNew) {
            m_fullVolumeIds[quieter->second] = id;
            m_sounds.push_back({{}, m_sounds[id].group});
        }
        return quieter->second;
    }

    /// Only a voice that comes again soon has to be rendered now, to learn how long it rings.
    bool ringsAfter(SoundId id, double seconds)
    {
        const auto full = m_fullVolumeIds.find(id);
        const MidiVoice* voice = m_source.sound(full == m_fullVolumeIds.end() ? id : full->second).voice();
        if (!voice || m_baked.project.sound(id).voice() ||
            seconds > canonicalVoice(*voice).durationSeconds + longestReleaseSeconds + 1)
            return false;
        return seconds < clipToShip(*bankFor({}), *voice).seconds();
    }

    SoundFile bakeSlice(const SoundSlice& slice, int volume)
    {
        const std::string recipe = spell("%1|%2|%3", slice.name, frameAt(slice.beginSeconds, 1'000'000),
                                         frameAt(slice.endSeconds, 1'000'000));
        SoundFile file{
            bakedName(portableStem(slice.name) + '_' + timeInName(slice.beginSeconds), recipe, volume)};
        if (canCut(slice.name))
            addFile(file, slice.name, [bank = bankFor(slice.name), slice, volume] {
                return atVolume(clipToShip(*bank, slice), volume);
            });
        return file;
    }

    SoundFile bakeVoice(const MidiVoice& voice, int volume)
    {
        const std::string readable =
            spell("%1%2_n%3_v%4", voice.channel == MidiVoice::drumChannel ? "drum" : "midi", voice.instrument,
                  voice.pitch, voice.velocity);
        SoundFile file{bakedName(
            readable, spell("%1|%2", voice.durationSeconds, toUtf8(m_options.soundFont.filename())), volume)};
        addFile(file, {},
                [bank = bankFor({}), voice, volume] { return atVolume(clipToShip(*bank, voice), volume); });
        return file;
    }

    void bakeMusic(const SoundFile& music)
    {
        // The note stands on the bar line before the music starts, and the file makes up the difference.
        const Timing& timing = m_chart.timing;
        const Position start =
            Position::floorOf(timing.tempoMap().countsAt(std::max(0.0, -m_chart.musicOffset)));
        const Position bar = timing.measures().start(timing.measures().at(start + Position(1)));
        const double offset = m_chart.musicOffset + timing.seconds(bar);
        SoundFile file = music;
        if (frameAt(offset, defaultSampleRate) != 0 && canCut(music.name)) {
            file.name =
                bakedName(portableStem(music.name), spell("%1|%2", music.name, frameAt(offset, 1'000'000)));
            addFile(file, music.name, [bank = bankFor(music.name), music, offset] {
                return shiftedMusic(clipToShip(*bank, music), offset);
            });
        }
        const int column = std::min(m_chart.notes.backgroundColumns(), limits::backgroundColumns - 1);
        m_notes.push_back({.position = bar,
                           .lane = Lane::background(column),
                           .sound = static_cast<SoundId>(m_sounds.size())});
        m_sounds.push_back({file});

        const auto dropMusic = [](Header& header) { header.erase(Field::Music); };
        Chart& chart = m_baked.project.charts[m_options.chart];
        m_baked.project.song.update(dropMusic);
        chart.header.update(dropMusic);
        chart.musicOffset = 0;
    }

    bool canCut(const std::string& name)
    {
        const auto [known, added] = m_cuttable.try_emplace(name, true);
        if (!added)
            return known->second;
        const auto found = m_folder.findSound(name);
        if (found && (!m_options.insideFolderOnly || m_source.folder.empty() || m_folder.contains(*found)))
            return true;
        m_baked.losses.push_back(
            {.code = found ? "sound-outside-folder" : "missing-sound",
             .message = say(
                 found ? sayLater(
                             "%1 lies outside the song's folder, so it is not cut. Copy it into that folder.")
                       : sayLater("%1 is missing, so it cannot be cut. Put it in the song's folder."),
                 name)});
        return known->second = false;
    }

    /// One for each stem, so that each can be freed alone, and one with no name for all voices.
    const std::shared_ptr<SoundBank>& bankFor(const std::string& stem)
    {
        std::shared_ptr<SoundBank>& bank = m_banks[stem];
        if (!bank)
            bank = std::make_shared<SoundBank>(SoundOptions{m_source.folder, ownSampleRate,
                                                            m_options.soundFont, m_options.insideFolderOnly});
        return bank;
    }

    void addFile(const SoundFile& file, const std::string& stem, const std::function<Clip()>& clip)
    {
        if (m_names.insert(file.name).second)
            m_baked.files.push_back(
                {file.name, stem, clip, [clip] { return encodeSound(clip(), SoundFormat::Wav); }});
    }

    const Project& m_source;
    const Chart& m_chart;
    const BakeOptions& m_options;
    std::map<std::string, std::shared_ptr<SoundBank>> m_banks;
    SongFolder m_folder;
    Baked m_baked;
    SoundTable m_sounds;
    std::vector<Note> m_notes;
    std::map<std::pair<SoundId, int>, SoundId> m_idsAtVolume;
    std::map<SoundId, SoundId> m_fullVolumeIds;
    std::map<std::string, bool> m_cuttable;
    std::set<std::string> m_names;
};

} // namespace

std::string soundFileBytes(SoundBank& bank, const SoundSource& source, SoundFormat format)
{
    return encodeSound(clipToShip(bank, source), format);
}

Baked bakeSounds(const Project& project, const BakeOptions& options)
{
    return Baker(project, options).bake();
}

} // namespace cw
