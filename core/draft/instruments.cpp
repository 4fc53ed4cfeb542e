#include "core/draft/instruments.h"

#include "core/model/translation.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace cw {

namespace {

using enum Instrument;

/// The first that fits wins. A word of two letters must stand alone, and one of three must start a word.
Instrument instrumentNamed(QString name)
{
    static const std::vector<std::pair<Instrument, QStringList>> vocabulary{
        {Kick, {"kick", "kik", "kck", "bd", "bassdrum"}},
        {Snare, {"snare", "snr", "sd", "sn", "sne", "clap", "clp", "cp", "rim"}},
        {HiHat, {"hat", "hh", "chh", "ohh", "hc", "ho", "hihat", "hhc", "hho", "ride", "shaker", "tamb"}},
        {Cymbal, {"cym", "crash", "cr"}},
        {Percussion, {"perc", "conga", "tom", "bongo", "drum", "dr", "loop", "break", "beat"}},
        {Bass, {"bass", "ba", "bs", "sub"}},
        {Lead, {"lead", "melo", "main", "solo", "me", "ld", "flute", "trumpet", "sax", "violin"}},
        {Keys, {"piano", "pf", "pi", "ep", "key", "organ", "bell", "rhodes"}},
        {Pad, {"pad", "str", "string", "chord", "cho", "back"}},
        {Voice, {"voice", "vo", "vocal", "vox"}},
        {Effect, {"fx", "se", "sfx", "noise", "rev", "sweep", "riser"}},
        {Scratch, {"scratch", "scr", "sc"}},
        {Guitar, {"guitar", "gt", "gtr"}},
        {Synth, {"syn", "sy", "arp", "seq", "pluck"}},
        {Backing, {"bgm", "bg", "mr"}},
    };
    static const QRegularExpression wordBreak("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    name = ' ' + name.replace(wordBreak, " ").toLower() + ' ';
    const auto isInName = [&](const QString& word) {
        return name.contains(word) &&
               (word.size() > 3 ||
                name.contains(word.size() == 3 ? QString(' ' + word) : QString(' ' + word + ' ')));
    };
    for (const auto& [instrument, words] : vocabulary) {
        if (std::ranges::any_of(words, isInName))
            return instrument;
    }
    return Unknown;
}

/// "o5c#" and "o5cp" as MIDI splitters write it, or "C#5" as people do.
std::optional<double> pitchNamed(const QString& name)
{
    static const std::array spellings{
        QRegularExpression("(?<![a-z])o(?<octave>\\d)(?<letter>[a-g])(?<sharp>[#+p]?)"),
        QRegularExpression("(?<![a-z])(?<letter>[a-g])(?<sharp>[#+]?)(?<octave>\\d)$")};
    for (const QRegularExpression& spelling : spellings) {
        if (const QRegularExpressionMatch match = spelling.match(name); match.hasMatch()) {
            return 12 * (match.captured("octave").toInt() + 1) +
                   QStringView(u"c d ef g a b").indexOf(match.captured("letter")) +
                   match.capturedLength("sharp");
        }
    }
    return std::nullopt;
}

/// The name without the pitch, chord or number at its end.
std::string partNamed(const QString& name)
{
    static const std::array endings{QRegularExpression("_?v\\d+l.*$"),
                                    QRegularExpression("_\\d{3,}+_[a-gp]+$"),
                                    QRegularExpression("(?<!\\d)\\d++(_\\d)?_[a-g]#?\\d$"),
                                    QRegularExpression("(?<![a-z])o?\\d?[a-g][#+p]?\\d?$"),
                                    QRegularExpression("(?<![\\d#])[\\d#]++\\D{0,2}$"),
                                    QRegularExpression("[a-g]$")};
    for (const QRegularExpression& ending : endings) {
        if (const QRegularExpressionMatch match = ending.match(name); match.hasMatch())
            return name.left(match.capturedStart())
                .replace('_', ' ')
                .replace('-', ' ')
                .trimmed()
                .toStdString();
    }
    return name.toStdString();
}

Instrument drumOfKey(int key)
{
    static const std::vector<std::pair<Instrument, std::vector<int>>> kit{
        {Kick, {35, 36}},
        {Snare, {37, 38, 39, 40}},
        {HiHat, {42, 44, 46, 51, 53, 54, 59, 69, 70}},
        {Cymbal, {49, 52, 55, 57}}};
    for (const auto& [instrument, keys] : kit) {
        if (std::ranges::count(keys, key) > 0)
            return instrument;
    }
    return Percussion;
}

SoundGuess guessVoice(const MidiVoice& voice)
{
    // General MIDI's families of eight programs.
    static constexpr std::array families{Keys, Keys, Synth, Guitar, Bass,   Lead,   Pad,        Lead,
                                         Lead, Lead, Lead,  Pad,    Effect, Guitar, Percussion, Effect};
    const bool isDrum = voice.channel == MidiVoice::drumChannel;
    const Instrument instrument =
        isDrum ? drumOfKey(voice.pitch) : families[voice.instrument / 8 % families.size()];
    return {spell("%1/%2", voice.channel, isDrum ? static_cast<int>(instrument) : voice.instrument),
            instrument, voice.pitch};
}

} // namespace

SoundGuess guessSound(const Sound& sound)
{
    if (const MidiVoice* voice = sound.voice())
        return guessVoice(*voice);
    constexpr int longestName = 200;
    QString written = QString::fromStdString(sound.fileName() ? *sound.fileName() : std::string());
    written = written.left(written.lastIndexOf('.')).right(longestName);
    const QString name = written.toLower();
    SoundGuess guess{.instrument = instrumentNamed(written)};
    if (guess.instrument == Unknown && !sound.group.empty())
        guess.instrument = instrumentNamed(QString::fromStdString(sound.group));
    if (const auto* slice = std::get_if<SoundSlice>(&sound.source)) {
        guess.part = name.toStdString();
        guess.serial = slice->beginSeconds;
    } else {
        static const QRegularExpression lastNumber("(?<!\\d)(\\d++)\\D*$");
        guess.part = partNamed(name);
        guess.pitch = pitchNamed(name);
        guess.serial = lastNumber.match(name).captured(1).toDouble();
    }
    return guess;
}

} // namespace cw
