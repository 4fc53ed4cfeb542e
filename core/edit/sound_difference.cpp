#include "core/edit/sound_difference.h"

#include "core/edit/link_anchor.h"
#include "core/edit/note_editing.h"
#include "core/edit/sound_keys.h"
#include "core/model/translation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace cw {

namespace {

using Place = SoundDifference::Place;
using Places = std::vector<Place>;

constexpr double farthestMoveSeconds = 1;

SoundKey musicKey(const Project& project, const Chart& chart, SoundKeys& keys)
{
    return isKeySounded(project, chart) ? silence : keys.of(SoundFile{project.field(chart, Field::Music)});
}

/// For each key, where it sounds, in order of time.
std::vector<Places> placesByKey(const Project& project, const Chart& chart, SoundKeys& keys)
{
    const std::vector<Strike> strikes = strikesOf(project, chart.notes, keys);
    const SoundKey music = musicKey(project, chart, keys);
    std::vector<Places> places(keys.size());
    for (const Strike& strike : strikes)
        places[strike.key].push_back(
            {chart.timing.seconds(strike.position), strike.position, strike.lane, strike.sound});
    if (music != silence) {
        places[music].push_back({.seconds = -chart.musicOffset});
        std::ranges::stable_sort(places[music], {}, &Place::seconds);
    }
    return places;
}

void dropSimultaneous(Places& first, Places& second)
{
    Places onlyFirst;
    Places onlySecond;
    auto other = second.begin();
    for (const Place& place : first) {
        for (; other != second.end() && place.seconds - other->seconds >= sameTimeSeconds; ++other)
            onlySecond.push_back(*other);
        if (other != second.end() && other->seconds - place.seconds < sameTimeSeconds)
            ++other;
        else
            onlyFirst.push_back(place);
    }
    onlySecond.insert(onlySecond.end(), other, second.end());
    first = std::move(onlyFirst);
    second = std::move(onlySecond);
}

/// Pairs what is left of one sound into moves. Where one side has more, those that fit worst stay single.
void appendDifferences(std::span<const Place> first, std::span<const Place> second,
                       std::vector<SoundDifference>& differences)
{
    using Kind = SoundDifference::Kind;
    const auto apart = [&](std::size_t left, std::size_t right) {
        return std::abs(first[left].seconds - second[right].seconds);
    };
    const auto isMove = [&] {
        if (first.empty() || second.empty() || apart(0, 0) > farthestMoveSeconds)
            return false;
        return first.size() == second.size() ||
               apart(0, 0) <= (first.size() > second.size() ? apart(1, 0) : apart(0, 1));
    };
    while (!first.empty() || !second.empty()) {
        SoundDifference difference{.kind = Kind::Added};
        if (isMove())
            difference.kind = Kind::Moved;
        else if (second.empty() || (!first.empty() && first[0].seconds < second[0].seconds))
            difference.kind = Kind::Missing;
        if (difference.kind != Kind::Added) {
            difference.first = first[0];
            first = first.subspan(1);
        }
        if (difference.kind != Kind::Missing) {
            difference.second = second[0];
            second = second.subspan(1);
        }
        differences.push_back(std::move(difference));
    }
}

} // namespace

std::string_view kindName(SoundDifference::Kind kind)
{
    static constexpr std::array names{"added", "missing", "moved"};
    return names.at(static_cast<std::size_t>(kind));
}

std::vector<SoundDifference> soundDifferences(const Project& firstProject, const Chart& first,
                                              const Project& secondProject, const Chart& second)
{
    SoundKeys keys;
    std::vector<Places> firstPlaces = placesByKey(firstProject, first, keys);
    std::vector<Places> secondPlaces = placesByKey(secondProject, second, keys);
    firstPlaces.resize(keys.size());

    std::vector<SoundDifference> differences;
    for (std::size_t key = 0; key < keys.size(); ++key) {
        dropSimultaneous(firstPlaces[key], secondPlaces[key]);
        appendDifferences(firstPlaces[key], secondPlaces[key], differences);
    }
    for (SoundDifference& difference : differences) {
        const Project& project = difference.first ? firstProject : secondProject;
        const SoundId sound = difference.place().sound;
        difference.name = sound == noSound ? project.field(difference.first ? first : second, Field::Music)
                                           : project.sound(sound).displayName();
        // Or a voice that is only softer or shorter would be both missing and added, under one name.
        if (const MidiVoice* voice = project.sound(sound).voice())
            difference.name +=
                spell(" v%1 %2s", int{voice->velocity}, std::round(voice->durationSeconds * 1000) / 1000);
    }
    std::ranges::stable_sort(differences, {},
                             [](const SoundDifference& each) { return each.place().seconds; });
    return differences;
}

bool haveSameTiming(const Chart& first, const Chart& second)
{
    const auto timeEvents = [](const Chart& chart) {
        std::vector<Event> events;
        for (const Event& event : chart.timing.events()) {
            if (event.changesTime())
                events.push_back({event.position, event.kind, event.value});
        }
        return events;
    };
    const auto factors = [](const Chart& chart) {
        std::vector<std::pair<int, double>> lengths;
        for (const MeasureLength& length : chart.timing.measures().lengths()) {
            if (length.factor != 1)
                lengths.emplace_back(length.measure, length.factor);
        }
        return lengths;
    };
    return first.musicOffset == second.musicOffset &&
           first.timing.initialBpm() == second.timing.initialBpm() &&
           timeEvents(first) == timeEvents(second) && factors(first) == factors(second);
}

LinkAnchor::LinkAnchor(const Project& project, const Chart& chart)
    : m_chart(chart), m_music(musicKey(project, chart, m_keys))
{
    if (m_music == silence)
        m_strikes = strikesOf(project, chart.notes, m_keys);
}

bool LinkAnchor::matches(const Project& project, const Chart& chart) const
{
    SoundKeys keys = m_keys;
    if (!haveSameTiming(m_chart, chart) || m_music != musicKey(project, chart, keys))
        return false;
    const auto isSame = [](const Strike& left, const Strike& right) {
        return left.position == right.position && left.key == right.key;
    };
    return m_music != silence || std::ranges::equal(m_strikes, strikesOf(project, chart.notes, keys), isSame);
}

bool canLink(const Project& firstProject, const Chart& first, const Project& secondProject,
             const Chart& second)
{
    return LinkAnchor(firstProject, first).matches(secondProject, second);
}

} // namespace cw
