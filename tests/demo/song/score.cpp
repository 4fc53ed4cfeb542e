#include "tests/demo/song/score.h"

#include <array>
#include <cmath>
#include <sstream>

namespace cw::demo {

namespace {

constexpr std::int64_t sixteenth = countsPerMeasure / 16;

struct Chord {
    int bass;
    std::array<int, 3> tones;
};

constexpr Chord dMajor{38, {57, 62, 66}};
constexpr Chord eMinor{40, {59, 64, 67}};
constexpr Chord fSharpMinor{42, {57, 61, 66}};
constexpr Chord gMajor{31, {59, 62, 67}};
constexpr Chord aMajor{33, {57, 61, 64}};
constexpr Chord bMinor{35, {59, 62, 66}};

/// One letter a sixteenth: x strikes, - holds on, o is the octave (or an open hi-hat), f the fifth.
struct Groove {
    std::string_view kick, snare, hiHat, bass, chords;
};

constexpr Groove driving{"x...x...x...x...", "....x.......x...", "x.o.x.o.x.o.x.ox", "x-.xo-x-.xx-f-o-",
                         "x--x--x-..x--x--"};
constexpr Groove filling{"x...x...x.......", "....x...x.xx....", "x.o.x.o.........", "x-.xo-x-x---....",
                         "x--x--x-----...."};
constexpr Groove walking{"x.....x.x.......", "....x.......x...", "x.x.x.x.x.x.x.x.", "x-----x-f---o-f-",
                         "..x-..x-..x-..x-"};
constexpr Groove floating{"x...............", "", "....x.......x...", "x-----------f---", "x-------x-------"};
constexpr Groove closing{"x", "", "", "x-----------", "x-----------"};

/// The melody is pairs of a note (or r, a rest) and its length in sixteenths, such as 2 or 4/3.
struct Bar {
    Chord chord;
    Groove groove;
    const char* melody;
};

struct Section {
    const char* name;
    double bpm;
    std::vector<Bar> bars;
};

std::vector<Section> sections()
{
    const std::vector<Bar> theme{
        {gMajor, driving, "B4 2 D5 2 F#5 3 G5 3 F#5 2 D5 2 B4 2"},
        {aMajor, driving, "C#5 3 E5 3 A5 6 G5 2 E5 2"},
        {fSharpMinor, driving, "F#5 3 E5 3 C#5 2 A4 2 C#5 2 E5 2 A5 2"},
        {bMinor, driving, "F#5 8 r 2 D5 1 E5 1 F#5 2 A5 2"},
        {eMinor, driving, "B5 3 A5 3 G5 2 F#5 2 G5 2 E5 2 B4 2"},
        {aMajor, driving, "C#5 2 D5 2 E5 2 A5 6 G5 2 E5 2"},
        {dMajor, driving, "F#5 3 E5 3 D5 2 E5 3 F#5 3 A4 2"},
        {dMajor, filling, "D5 8 r 4 G4 4/6 A4 4/6 B4 4/6 C#5 4/6 D5 4/6 E5 4/6"},
    };
    const std::vector<Bar> verse{
        {bMinor, walking, "F#5 2 r 2 F#5 1 E5 1 D5 2 B4 4 D5 2 E5 2"},
        {gMajor, walking, "D5 6 B4 2 G4 2 A4 2 B4 2 D5 2"},
        {dMajor, walking, "A4 2 r 2 D5 1 E5 1 F#5 2 A5 4 F#5 2 D5 2"},
        {aMajor, walking, "E5 8 r 2 C#5 2 D5 2 E5 2"},
        {bMinor, walking, "F#5 2 r 2 F#5 1 E5 1 D5 2 B4 4 D5 2 F#5 2"},
        {gMajor, walking, "G5 6 F#5 2 D5 2 B4 2 D5 2 F#5 2"},
        {eMinor, walking, "G5 4/3 F#5 4/3 E5 4/3 B4 4 E5 4/3 F#5 4/3 G5 4/3 B5 4"},
        {fSharpMinor, filling, "A5 6 F#5 2 E5 4 C#5 4"},
    };
    const std::vector<Bar> bridge{
        {gMajor, floating, "D5 8 B4 4 D5 4"},
        {fSharpMinor, floating, "C#5 8 A4 4 E5 4"},
        {eMinor, floating, "G5 8 F#5 4 G5 4"},
        {aMajor, floating,
         "E5 8 C#5 4/5 D5 4/5 E5 4/5 F#5 4/5 G5 4/5 A5 4/6 G5 4/6 F#5 4/6 E5 4/6 D5 4/6 C#5 4/6"},
    };
    const std::vector<Bar> ending{
        {gMajor, driving, "G5 2 D5 2 F#5 3 G5 3 F#5 2 D5 2 B4 2"},
        {aMajor, driving, "C#5 3 E5 3 A5 6 B5 2 C#6 2"},
        {gMajor, walking, "D6 6 B5 2 G5 4 B5 4"},
        {aMajor, filling, "A5 8 G5 8/3 F#5 8/3 E5 8/3"},
        {dMajor, closing, "D5 12"},
    };
    return {{"Theme", 140, theme},
            {"Verse", 140, verse},
            {"Bridge", 112, bridge},
            {"Theme again", 140, theme},
            {"Ending", 140, ending}};
}

void addMelody(Score& score, Position position, const char* melody)
{
    std::istringstream words(melody);
    for (std::string name, length; words >> name >> length;) {
        const std::size_t slash = length.find('/');
        const Position counts =
            Position::ratio(std::stoi(length) * sixteenth,
                            slash == std::string::npos ? 1 : std::stoi(length.substr(slash + 1)));
        for (int pitch = 0; pitch < 128; ++pitch) {
            if (pitchName(pitch) == name)
                score.notes.push_back({Part::Melody, position, counts, pitch, 104});
        }
        position = position + counts;
    }
}

/// `strike` gets the letter, the place and the length of each note of the pattern.
template <typename Strike>
void playPattern(std::string_view pattern, Position bar, Strike strike)
{
    for (std::size_t step = 0; step < pattern.size(); ++step) {
        const std::size_t end = std::min(pattern.find_first_not_of('-', step + 1), pattern.size());
        if (pattern[step] != '.' && pattern[step] != '-')
            strike(pattern[step], bar + Position(std::int64_t(step) * sixteenth),
                   Position(std::int64_t(end - step) * sixteenth));
    }
}

void addBand(Score& score, Position start, const Bar& bar, bool crashes)
{
    const auto simple = [&](Part part, std::string_view pattern, int pitch, int velocity, int tone = 0) {
        playPattern(pattern, start, [&](char, Position position, Position length) {
            score.notes.push_back({part, position, length, pitch, velocity, tone});
        });
    };
    playPattern(bar.groove.bass, start, [&](char letter, Position position, Position length) {
        const int interval = letter == 'o' ? 12 : letter == 'f' ? 7 : 0;
        score.notes.push_back({Part::Bass, position, length, bar.chord.bass + interval, 96});
    });
    simple(Part::Kick, bar.groove.kick, 36, 104);
    simple(Part::Snare, bar.groove.snare, 38, 88);
    playPattern(bar.groove.hiHat, start, [&](char letter, Position position, Position length) {
        score.notes.push_back({Part::HiHat, position, length, letter == 'o' ? 46 : 42, 62});
    });
    simple(Part::Crash, crashes ? "x" : "", 49, 80);
    for (int tone = 0; tone < 3; ++tone)
        simple(Part::Chords, bar.groove.chords, bar.chord.tones[tone], 68, tone);
    simple(Part::Strings, "x---------------", bar.chord.tones[1] + 12, 56);
}

} // namespace

Score composeScore()
{
    Score score;
    const std::vector<Section> form = sections();
    std::vector<Event> tempos;
    double bpm = form.front().bpm;
    int measure = 1;
    for (const Section& section : form) {
        score.sections.emplace_back(measure, section.name);
        if (std::exchange(bpm, section.bpm) != section.bpm)
            tempos.push_back({Position(measure * countsPerMeasure), EventKind::Tempo, bpm});
        for (std::size_t index = 0; index < section.bars.size(); ++index) {
            const Position start(measure++ * countsPerMeasure);
            addMelody(score, start, section.bars[index].melody);
            addBand(score, start, section.bars[index], index % 4 == 0);
        }
    }
    score.timing = Timing(form.front().bpm, {}, tempos);
    return score;
}

Sound soundOf(const ScoreNote& note, const Timing& timing)
{
    struct Player {
        const char* group;
        std::uint32_t colour;
        std::uint8_t channel;
        std::uint8_t instrument;
    };
    constexpr Player drums{"Drums", 0xffe8875f, MidiVoice::drumChannel, 0};
    constexpr auto players = std::to_array<Player>({{"Melody", 0xff62c9e8, 1, 73},
                                                    {"Bass", 0xffa98be8, 2, 33},
                                                    drums,
                                                    drums,
                                                    drums,
                                                    drums,
                                                    {"Chords", 0xff7fcf8a, 3, 4},
                                                    {"Strings", 0xffe0c069, 4, 48}});
    const Player& player = players.at(static_cast<std::size_t>(note.part));
    // Let go a little early, so that a repeated note is heard as two.
    const double seconds =
        0.94 * (timing.seconds(note.position + note.length) - timing.seconds(note.position));
    const MidiVoice voice{player.channel, player.instrument, static_cast<std::uint8_t>(note.pitch),
                          static_cast<std::uint8_t>(note.velocity),
                          player.channel == MidiVoice::drumChannel ? 0.1 : std::round(seconds * 1000) / 1000};
    return {voice, player.group, player.colour};
}

} // namespace cw::demo
