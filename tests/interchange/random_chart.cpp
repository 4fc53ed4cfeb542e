#include "tests/interchange/random_chart.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace cw::test {

Project randomProject(unsigned seed, const ChartRecipe& recipe)
{
    constexpr int measureCount = 12;
    constexpr SoundId soundCount = 6;
    std::mt19937 random(seed);
    const auto pick = [&](const auto& values) { return values[random() % values.size()]; };
    Chart chart{.layout = *findLayout(pick(std::array{"4k", "7k", "8k", "beat-7k", "beat-10k", "popn-9k"}))};

    std::vector<MeasureLength> lengths;
    for (int measure = 0; measure < measureCount; ++measure) {
        if (const double factor = pick(recipe.measureLengths); factor != 1)
            lengths.push_back({measure, factor});
    }
    const Measures measures(lengths);
    const auto somePositions = [&](int count) {
        std::set<Position> positions;
        for (int index = 0; index < count; ++index) {
            const int division = pick(recipe.divisions);
            positions.insert(measures.position({static_cast<int>(random() % measureCount),
                                                static_cast<int>(random() % division), division}));
        }
        return std::vector(positions.begin(), positions.end());
    };
    std::vector<Event> events;
    for (const Position position : somePositions(6))
        events.push_back({position, EventKind::Tempo, pick(recipe.tempos)});
    for (const Position position : somePositions(recipe.stops.empty() ? 0 : 4))
        events.push_back({position, EventKind::Stop, pick(recipe.stops)});
    chart.timing = Timing(150, measures, events);

    std::vector<Note> notes;
    const auto someSound = [&] { return static_cast<SoundId>(random() % soundCount); };
    for (const int lane : chart.layout->mainLanes()) {
        const std::vector<Position> positions = somePositions(20);
        for (std::size_t index = 0; index + 1 < positions.size(); index += 2) {
            const Position length = random() % 3 == 0 ? positions[index + 1] - positions[index] : Position();
            notes.push_back({.position = positions[index],
                             .length = length,
                             .lane = Lane::key(lane),
                             .sound = someSound()});
        }
    }
    for (const Position position : somePositions(40))
        notes.push_back({.position = position, .sound = std::max<SoundId>(1, someSound())});
    chart.notes = NoteList(notes);
    SoundTable sounds(1);
    for (SoundId id = 1; id < soundCount; ++id)
        sounds.push_back({SoundFile{"sound " + std::to_string(id) + ".wav"}});
    return projectOf(chart, sounds);
}

double worstDrift(const Project& before, const Project& after)
{
    // Lanes are told by their order, since a format may give the layout another name.
    const auto timesOf = [](const Project& project) {
        const Chart& chart = project.charts.front();
        std::map<Lane, int> order;
        for (const Note& note : chart.notes)
            order.emplace(note.lane.isKey() ? note.lane : Lane::background(), 0);
        std::map<std::tuple<std::ptrdiff_t, SoundSource, bool>, std::vector<double>> times;
        for (const Note& note : chart.notes) {
            const auto lane =
                std::distance(order.begin(), order.find(note.lane.isKey() ? note.lane : Lane::background()));
            for (const Position position : {note.position, note.end()})
                times[{lane, project.sound(note.sound).source, note.isHold()}].push_back(
                    chart.timing.seconds(position) + chart.musicOffset);
        }
        return times;
    };
    const auto old = timesOf(before);
    auto now = timesOf(after);
    double worst = 0;
    for (const auto& [key, times] : old) {
        if (now.size() != old.size() || now[key].size() != times.size())
            return std::numeric_limits<double>::infinity();
        for (std::size_t index = 0; index < times.size(); ++index)
            worst = std::max(worst, std::abs(times[index] - now[key][index]));
    }
    return worst;
}

} // namespace cw::test
