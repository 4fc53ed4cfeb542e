#include "core/audio/render.h"
#include "core/draft/candidate.h"
#include "core/model/grid.h"
#include "core/slicing/onsets.h"
#include "core/slicing/spectrogram.h"

#include <algorithm>

namespace cw {

namespace {

constexpr double spectrumStepSeconds = 0.02;
constexpr double decibelsPerLevel = Spectrogram::decibelsShown / 255.0;
/// An onset may become a chord of this many notes.
constexpr int onsetLayers = 3;

/// What is new in the spectrum at `seconds`, whose sound lasts until `until` at most.
Candidate listenAt(const Spectrogram& spectrogram, double seconds, double until)
{
    const std::span<const std::uint8_t> before = spectrogram.at(seconds - 0.035);
    const std::span<const std::uint8_t> after = spectrogram.at(seconds + 0.03);
    double gain = 1e-9;
    double moment = 0;
    std::pair<double, std::size_t> strongest;
    for (std::size_t band = 0; band < after.size(); ++band) {
        // Tilted by 3 dB an octave, or the bass would drown every tune.
        const auto power = [&](double level) {
            return std::pow(10, (level * decibelsPerLevel + 0.27 * static_cast<double>(band)) / 10);
        };
        const double rise = std::max(0.0, power(after[band]) - power(before.empty() ? 0 : before[band]));
        gain += rise;
        moment += rise * static_cast<double>(band);
        strongest = std::max(strongest, {rise, band});
    }
    double end = seconds + 0.03;
    for (; end < until && !spectrogram.at(end).empty(); end += spectrumStepSeconds) {
        if ((after[strongest.second] - spectrogram.at(end)[strongest.second]) * decibelsPerLevel > 8)
            break;
    }
    return {.seconds = seconds,
            .pitch = std::round(moment / gain),
            .decibels = 10 * std::log10(gain),
            .sustainSeconds = std::min(end, until) - seconds};
}

/// Each measure goes to sixteenths, or to triplets where those fit far better.
void snapOnsets(Candidates& onsets, const Timing& timing)
{
    const auto lineOf = [&](const Candidate& onset, Grid grid) {
        return grid.nearest(timing.measures(), timing.tempoMap().countsAt(onset.seconds));
    };
    const auto errorOf = [&](const Candidate& onset, Grid grid) {
        return std::abs(timing.seconds(lineOf(onset, grid)) - onset.seconds);
    };
    for (Candidate& onset : onsets)
        onset.measure = timing.measures().at(lineOf(onset, {48}));
    for (const auto measure : runsOf(onsets, &Candidate::measure)) {
        double saved = 0;
        for (const Candidate& onset : measure)
            saved += errorOf(onset, {16}) - 2 * errorOf(onset, {24}) - 0.003;
        const Grid grid{saved > 0 ? 24 : 16};
        for (Candidate& onset : measure) {
            onset.note.position = lineOf(onset, grid);
            onset.prominence = -20 * std::max(0.0, errorOf(onset, grid) - 0.02);
            onset.seconds = timing.seconds(onset.note.position);
        }
    }
    for (Candidate& onset : onsets)
        onset.measure = timing.measures().at(onset.note.position);
    std::ranges::stable_sort(
        onsets, {}, [](const Candidate& onset) { return std::pair(onset.note.position, -*onset.decibels); });
    const auto doubled =
        std::ranges::unique(onsets, {}, [](const Candidate& onset) { return onset.note.position; });
    onsets.erase(doubled.begin(), doubled.end());
}

/// A recording never repeats exactly, so measures that come close are given the same timbres.
void matchRepeats(Candidates& onsets, const Measures& measures)
{
    constexpr std::size_t remembered = 32;
    const auto soundsAlike = [](const Candidate& left, const Candidate& right) {
        return std::abs(left.pitch - right.pitch) <= 2 && std::abs(*left.decibels - *right.decibels) <= 4;
    };
    std::map<std::vector<Position>, std::vector<std::span<Candidate>>> byRhythm;
    std::size_t timbres = 0;
    for (const auto measure : runsOf(onsets, &Candidate::measure)) {
        std::vector<Position> rhythm;
        for (const Candidate& onset : measure)
            rhythm.push_back(onset.note.position - measures.start(onset.measure));
        auto& earlier = byRhythm[rhythm];
        const auto twin = std::ranges::find_if(
            earlier, [&](auto other) { return std::ranges::equal(measure, other, soundsAlike); });
        for (std::size_t index = 0; index < measure.size(); ++index)
            measure[index].timbre = twin == earlier.end() ? timbres++ : (*twin)[index].timbre;
        if (twin == earlier.end()) {
            earlier.insert(earlier.begin(), measure);
            earlier.resize(std::min(earlier.size(), remembered));
        }
    }
}

} // namespace

Candidates onsetsOfChart(const Project& project, std::size_t chart, Range range,
                         const std::shared_ptr<SoundBank>& bank, Progress& progress)
{
    const Timing& timing = project.charts[chart].timing;
    // With some music on either side, so that the cut is not taken for an onset.
    RenderOptions options{.chart = chart, .beginSeconds = std::max(0.0, timing.seconds(range.begin) - 1)};
    if (range.end != Position::farthest())
        options.endSeconds = timing.seconds(range.end) + 1;
    const Clip mix(renderSamples(project, bank, options, progress));
    const std::vector<double> times = findOnsets(mix, progress);
    const Spectrogram spectrogram(mix, progress, 0.046, spectrumStepSeconds);

    Candidates onsets;
    for (std::size_t index = 0; index < times.size(); ++index) {
        onsets.push_back(
            listenAt(spectrogram, times[index], index + 1 < times.size() ? times[index + 1] : mix.seconds()));
        onsets.back().seconds += options.beginSeconds;
    }
    snapOnsets(onsets, timing);
    matchRepeats(onsets, timing.measures());

    Candidates candidates;
    for (Candidate& onset : onsets) {
        const std::int64_t value = noteValue(timing.measures(), onset.note.position);
        const bool startsMeasure = timing.measures().start(onset.measure) == onset.note.position;
        onset.prominence +=
            0.08 * *onset.decibels - 0.5 * std::log(static_cast<double>(value)) + (startsMeasure ? 0.2 : 0);
        for (int layer = 0; layer < onsetLayers; ++layer) {
            candidates.push_back(onset);
            onset.prominence -= 1.2;
            onset.part = layer + 1;
            onset.sustainSeconds = 0;
            onset.isAccent = startsMeasure && layer == 0 && onset.measure % 2 == 1;
        }
    }
    return candidates;
}

} // namespace cw
