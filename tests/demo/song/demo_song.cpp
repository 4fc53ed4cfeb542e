#include "tests/demo/song/demo_song.h"

#include "core/model/text.h"
#include "tests/demo/song/score.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace cw::demo {

namespace {

/// Gives some of a part's notes to the player.
struct Take {
    Part part;
    std::vector<const char*> lanes; ///< The melody spreads over them by pitch; other parts take turns.
    std::int64_t every = 1;         ///< Only notes on multiples of this many counts, and holds.
};

struct Difficulty {
    const char* name;
    const char* layout;
    int level;
    int rung;
    std::size_t mostAtOnce;
    std::vector<Take> takes; ///< Earlier ones get the lanes first.
};

constexpr Position shortestHold(6 * countsPerMeasure / 16);
/// Time for a finger to come up, at the end of a hold or between two notes.
constexpr Position lift(countsPerBeat / 2);

class Charter {
public:
    Charter(const Score& score, std::vector<Note> notes, const Difficulty& difficulty)
        : m_score(score),
          m_notes(std::move(notes)),
          m_difficulty(difficulty),
          m_layout(*findLayout(difficulty.layout))
    {
    }

    Chart chart()
    {
        for (const Take& take : m_difficulty.takes) {
            std::size_t turn = 0;
            for (std::size_t index = 0; index < m_notes.size(); ++index) {
                const ScoreNote& note = m_score.notes[index];
                if (note.part != take.part || note.chordTone > 0)
                    continue;
                if (note.position.count() % take.every == 0 || holds(note))
                    place(index, take, take.part == Part::Melody ? laneByPitch(note, take) : turn++);
            }
        }
        Chart chart{.layout = m_layout, .timing = m_score.timing, .notes = NoteList(m_notes)};
        chart.header = Header{{Field::ChartName, m_difficulty.name},
                              {Field::Level, std::to_string(m_difficulty.level)},
                              {Field::Difficulty, std::to_string(m_difficulty.rung)},
                              {Field::Rank, "2"},
                              {Field::Total, "300"}};
        chart.bookmarks.update([&](std::vector<Bookmark>& bookmarks) {
            for (const auto& [measure, name] : m_score.sections)
                bookmarks.push_back({Position(measure * countsPerMeasure), name});
        });
        return chart;
    }

private:
    static bool holds(const ScoreNote& note)
    {
        return (note.part == Part::Melody || note.part == Part::Strings) && note.length >= shortestHold;
    }

    /// Higher notes of a measure go further right.
    [[nodiscard]] std::size_t laneByPitch(const ScoreNote& note, const Take& take) const
    {
        const Range bar = m_score.timing.measures().range(m_score.timing.measures().at(note.position));
        std::set<int> pitches;
        for (const ScoreNote& other : m_score.notes) {
            if (other.part == note.part && bar.contains(other.position) &&
                (other.position.count() % take.every == 0 || holds(other)))
                pitches.insert(other.pitch);
        }
        const auto rank = static_cast<std::size_t>(std::distance(pitches.begin(), pitches.find(note.pitch)));
        return pitches.size() > take.lanes.size() ? rank
                                                  : (2 * rank + 1) * take.lanes.size() / (2 * pitches.size());
    }

    [[nodiscard]] bool hasRoomFor(const Note& wanted) const
    {
        std::size_t atOnce = 0;
        for (const Note& other : m_notes) {
            if (other.lane == wanted.lane && other.position < wanted.end() + lift &&
                wanted.position < other.end() + lift)
                return false;
            atOnce +=
                other.lane.isKey() && other.position <= wanted.position && wanted.position <= other.end() ? 1
                                                                                                          : 0;
        }
        return atOnce < m_difficulty.mostAtOnce;
    }

    /// In the first free lane from `first` on; with none free, the note stays in the background.
    void place(std::size_t index, const Take& take, std::size_t first)
    {
        const ScoreNote& source = m_score.notes[index];
        const bool isSideTrack = source.part == Part::Strings;
        if (isSideTrack && source.position.count() % take.every != 0)
            return;
        Note note = m_notes[index];
        note.length = holds(source) ? source.length - lift : Position();
        for (std::size_t step = 0; step < take.lanes.size(); ++step) {
            const std::size_t turn =
                isSideTrack ? static_cast<std::size_t>(source.position.count() / take.every) : first;
            note.lane = Lane::key(*m_layout->laneNamed(take.lanes[(turn + step) % take.lanes.size()]));
            if (hasRoomFor(note)) {
                m_notes[index] = note;
                return;
            }
        }
    }

    const Score& m_score;
    std::vector<Note> m_notes; ///< One for each note of the score.
    const Difficulty& m_difficulty;
    Shared<Layout> m_layout;
};

std::vector<Difficulty> difficulties()
{
    return {
        {"Hyper",
         "beat-7k",
         7,
         3,
         3,
         {{Part::Melody, {"2", "3", "4", "5", "6", "7"}},
          {Part::Kick, {"1"}},
          {Part::Crash, {"S"}},
          {Part::Snare, {"3", "5", "7"}},
          {Part::Chords, {"2", "6", "4"}, countsPerBeat / 2}}},
        {"Side by side",
         "6k",
         6,
         3,
         3,
         {{Part::Melody, {"1", "2", "3", "4", "5", "6"}},
          {Part::Strings, {"SR", "SL"}, 2 * countsPerMeasure},
          {Part::Snare, {"6", "1"}}}},
        {"Easy",
         "4k",
         2,
         1,
         1,
         {{Part::Melody, {"1", "2", "3", "4"}, countsPerBeat}, {Part::Snare, {"1", "4"}, countsPerBeat}}},
    };
}

int columnOf(const ScoreNote& note)
{
    return static_cast<int>(note.part) + note.chordTone + (note.part == Part::Strings ? 2 : 0);
}

} // namespace

Project demoSong()
{
    const Score score = composeScore();
    std::map<MidiVoice, Sound> voices;
    for (const ScoreNote& note : score.notes) {
        const Sound sound = soundOf(note, score.timing);
        voices.emplace(*sound.voice(), sound);
    }
    SoundTable sounds(1);
    for (const auto& [voice, sound] : voices)
        sounds.push_back(sound);
    std::vector<Note> notes;
    for (const ScoreNote& note : score.notes) {
        const auto id = std::ranges::find(sounds, soundOf(note, score.timing)) - sounds.begin();
        notes.push_back({.position = note.position,
                         .lane = Lane::background(columnOf(note)),
                         .sound = static_cast<SoundId>(id)});
    }
    Project project{.song = Header{{Field::Title, "Paper Lanterns"},
                                   {Field::Artist, "Chartwright"},
                                   {Field::Genre, "Flute Pop"},
                                   {Field::Comment, "The demo song. Press Space to hear it."}},
                    .sounds = std::move(sounds)};
    for (const Difficulty& difficulty : difficulties())
        project.addChart(Charter(score, notes, difficulty).chart());
    return project;
}

} // namespace cw::demo
