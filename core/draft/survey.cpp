#include "core/draft/survey.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace cw {

namespace {

bool isBetweenEighths(std::int64_t place)
{
    return place % (countsPerBeat / 2) != 0;
}

class Surveyor {
public:
    Surveyor(const Candidates& candidates, const Timing& timing) : m_candidates(candidates)
    {
        m_survey.sounds.resize(std::ranges::max(candidates, {}, &Candidate::timbre).timbre + 1);
        m_survey.parts.resize(std::ranges::max(candidates, {}, &Candidate::part).part + 1);
        m_survey.situations.resize(candidates.size());
        m_survey.notesPerSecond = static_cast<double>(candidates.size()) /
                                  std::max(1.0, candidates.back().seconds - candidates.front().seconds);
        m_histories.resize(m_survey.parts.size());
        m_lastOfSound.resize(m_survey.sounds.size());
        for (const auto measure : runsOf(candidates, &Candidate::measure)) {
            const Range range = timing.measures().range(measure.front().measure);
            readMeasure(measure, range.begin, timing.seconds(range.end) - timing.seconds(range.begin));
        }
    }

    [[nodiscard]] Survey finish() &&;

private:
    using Notes = std::span<const Candidate>;

    /// What has been read of a part.
    struct History {
        Notes lastChord;
        double entrySeconds = 0;
        std::unordered_map<std::int64_t, double> measuresWithPlace;
        std::unordered_set<std::uint64_t> rhythms;
    };

    Situation& situationOf(const Candidate& note) { return m_survey.situations[&note - m_candidates.data()]; }
    void readMeasure(Notes measure, Position start, double seconds);
    void readChord(Notes chord, std::size_t rowSize, std::size_t stintIndex, std::int64_t place);
    void link(Notes earlier, Notes later, Gaps Situation::*gaps);

    const Candidates& m_candidates;
    Survey m_survey;
    std::vector<History> m_histories;
    std::vector<double> m_notesInStint;
    std::vector<const double*> m_measuresWithPlace; ///< For each candidate, its entry in the history.
    Notes m_lastRow;
    std::vector<Notes> m_lastOfSound;
};

void Surveyor::link(Notes earlier, Notes later, Gaps Situation::*gaps)
{
    if (earlier.empty())
        return;
    const double seconds = later.front().seconds - earlier.front().seconds;
    for (const Candidate& note : earlier)
        (situationOf(note).*gaps).after = seconds;
    for (const Candidate& note : later)
        (situationOf(note).*gaps).before = seconds;
}

void Surveyor::readChord(Notes chord, std::size_t rowSize, std::size_t stintIndex, std::int64_t place)
{
    const Candidate& lowest = chord.front();
    History& history = m_histories[lowest.part];
    link(history.lastChord, chord, &Situation::inPart);
    if (situationOf(lowest).inPart.before > restSeconds)
        history.entrySeconds = lowest.seconds;
    const bool isNext = !history.lastChord.empty() && history.lastChord.front().timbre + 1 == lowest.timbre;
    history.lastChord = chord;
    const double& measuresWithPlace = ++history.measuresWithPlace[place];

    const auto notes = static_cast<double>(chord.size());
    PartTally& part = m_survey.parts[lowest.part];
    ++part.rows;
    part.notes += notes;
    part.onBarLines += place == 0 ? notes : 0;
    Stint& stint = m_survey.stints[stintIndex];
    m_notesInStint[stintIndex] += notes;
    stint.rhythm = (stint.rhythm + static_cast<std::uint64_t>(place) + 1) * 0x9E37'79B9'7F4A'7C15;
    stint.betweenEighths += isBetweenEighths(place) ? notes : 0;
    stint.nextInSeries += isNext ? notes : 0;
    stint.thickness += notes * std::log(notes);
    stint.crowding += notes * std::log(static_cast<double>(rowSize));

    for (const Candidate& note : chord) {
        Situation& situation = situationOf(note);
        situation.stint = stintIndex;
        situation.place = place;
        m_measuresWithPlace.push_back(&measuresWithPlace);
        situation.notesAbove = note.hasPitch ? static_cast<double>(&chord.back() - &note) : 0;
        situation.secondsSinceEntry = note.seconds - history.entrySeconds;
        situation.secondsIntoSong = note.seconds - m_candidates.front().seconds;
        link(std::exchange(m_lastOfSound[note.timbre], {&note, 1}), {&note, 1}, &Situation::inSound);
        SoundTally& sound = m_survey.sounds[note.timbre];
        ++sound.notes;
        sound.onOffbeats += place % countsPerBeat == countsPerBeat / 2 ? 1 : 0;
        sound.betweenEighths += isBetweenEighths(place) ? 1 : 0;
    }
}

void Surveyor::readMeasure(Notes measure, Position start, double seconds)
{
    std::map<std::size_t, std::size_t> stintOfPart;
    for (const auto row : runsOf(measure, [](const Candidate& each) { return each.note.position; })) {
        link(std::exchange(m_lastRow, row), row, &Situation::inSong);
        for (const auto chord : runsOf(row, &Candidate::part)) {
            const auto [entry, isNew] = stintOfPart.try_emplace(chord.front().part, m_survey.stints.size());
            if (isNew) {
                m_survey.stints.push_back({.part = chord.front().part});
                m_notesInStint.push_back(0);
            }
            readChord(chord, row.size(), entry->second, (chord.front().note.position - start).count());
            m_survey.stints[entry->second].rowsPerSecond += 1 / std::max(1.0, seconds);
        }
    }
    std::map<std::uint64_t, double> partsWithRhythm;
    for (const auto& [part, stint] : stintOfPart)
        ++partsWithRhythm[m_survey.stints[stint].rhythm];
    for (const auto& [part, stint] : stintOfPart) {
        const std::uint64_t rhythm = m_survey.stints[stint].rhythm;
        PartTally& tally = m_survey.parts[part];
        ++tally.measures;
        tally.rhythms += m_histories[part].rhythms.insert(rhythm).second ? 1 : 0;
        tally.doubling += m_notesInStint[stint] * std::log(partsWithRhythm[rhythm]);
    }
    for (const Candidate& note : measure) {
        situationOf(note).notesInMeasure = static_cast<double>(measure.size());
        situationOf(note).partsInMeasure = static_cast<double>(stintOfPart.size());
    }
}

/// Adds what needs the whole song to have been read, and turns sums into means.
Survey Surveyor::finish() &&
{
    for (const Candidate& note : m_candidates) {
        const Situation& situation = situationOf(note);
        PartTally& part = m_survey.parts[note.part];
        part.reuse += std::log(m_survey.sounds[note.timbre].notes) / part.notes;
        m_survey.stints[situation.stint].routine +=
            std::log(*m_measuresWithPlace[&note - m_candidates.data()] / part.measures);
    }
    for (PartTally& part : m_survey.parts)
        part.doubling /= std::max(1.0, part.notes);
    for (std::size_t index = 0; index < m_survey.stints.size(); ++index) {
        for (const auto mean : {&Stint::betweenEighths, &Stint::nextInSeries, &Stint::thickness,
                                &Stint::crowding, &Stint::routine})
            m_survey.stints[index].*mean /= m_notesInStint[index];
    }
    return std::move(m_survey);
}

} // namespace

Survey surveyOf(const Candidates& candidates, const Timing& timing)
{
    return Surveyor(candidates, timing).finish();
}

} // namespace cw
