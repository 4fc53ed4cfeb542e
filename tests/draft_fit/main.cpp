#include "core/audio/sound_bank.h"
#include "core/draft/cues.h"
#include "core/draft/hands.h"
#include "core/draft/picking.h"
#include "core/edit/chart_editing.h"
#include "core/io/files.h"
#include "core/model/parallel_for.h"
#include "core/storage/open_project.h"
#include "tests/draft_fit/logistic_fit.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>
#include <iterator>
#include <map>
#include <set>

// Fits the weights of core/draft/cues.cpp to the charts that it is given, which are named SONG__CHART, and
// cross-validates them by song. `tests/bench/measure_drafts.py --fit` runs it on the tuning songs.

namespace cw::fit {

namespace {

constexpr double cueShrinkage = 0.003;
constexpr std::size_t folds = 6;

using Sounds = std::multiset<std::pair<Position, SoundId>>;

/// A person's chart, sent to the background.
struct Example {
    Timing timing;
    Candidates candidates;
    Sounds played;
    PickGoal goal;
    std::vector<Observation> observations;
};
using Song = std::vector<Example>;

Example exampleOf(Draft draft, SoundBank& bank)
{
    Example example{.timing = draft.chart().timing};
    for (const Note& note : draft.chart().notes) {
        if (note.isPlayable() && note.sounds())
            example.played.emplace(note.position, note.sound);
    }
    addChart(draft, draft.chart().layout, {});
    Progress progress;
    example.candidates = keySoundsOf(draft.project, draft.chart(), bank, progress).candidates;
    const double seconds = example.candidates.back().seconds - example.candidates.front().seconds;
    example.goal = {example.played.size(), static_cast<double>(example.played.size()) / seconds,
                    static_cast<int>(Hands(*draft.chart().layout).keys().size())};
    return example;
}

/// Only the order within a chart matters, so each cue is taken from its mean there, and two more values stand
/// for how full the chart is.
void observe(Example& example, double importance)
{
    const Evidence evidence(example.candidates, example.timing);
    const auto count = static_cast<double>(example.candidates.size());
    const auto played = static_cast<double>(example.played.size());
    std::vector<double> means(fittedCues().size());
    for (std::size_t index = 0; index < example.candidates.size(); ++index) {
        const Setting setting(evidence, index, example.goal.density);
        const Note& note = example.candidates[index].note;
        Observation seen{{}, example.played.contains({note.position, note.sound}), importance / count};
        for (const PickCue& cue : fittedCues()) {
            seen.values.push_back(cue.valueIn(setting));
            means[seen.values.size() - 1] += seen.values.back() / count;
        }
        example.observations.push_back(std::move(seen));
    }
    for (Observation& seen : example.observations) {
        std::ranges::transform(seen.values, means, seen.values.begin(), std::minus());
        seen.values.insert(seen.values.end(), {1, std::log(played / std::max(1.0, count - played))});
    }
}

/// Both weights of a cue are set, as the songs are all heard or all unheard.
std::vector<PickCue> cuesFittedTo(const std::vector<Song>& songs, std::optional<std::size_t> withoutFold)
{
    std::vector<const Observation*> observations;
    for (std::size_t song = 0; song < songs.size(); ++song) {
        if (song % folds == withoutFold)
            continue;
        for (const Example& example : songs[song]) {
            for (const Observation& seen : example.observations)
                observations.push_back(&seen);
        }
    }
    std::vector<PickCue> cues(fittedCues().begin(), fittedCues().end());
    std::vector shrinkage(cues.size(), cueShrinkage);
    shrinkage.resize(cues.size() + 2);
    const std::vector<double> weights = logisticFit(observations, shrinkage);
    for (std::size_t index = 0; index < cues.size(); ++index)
        cues[index].weightIfHeard = cues[index].weightIfUnheard = weights[index];
    return cues;
}

double shareFound(const Example& example, std::span<const PickCue> cues)
{
    Candidates candidates = example.candidates;
    rateProminence(candidates, example.timing, example.goal.density, cues);
    Progress progress;
    Sounds missed = example.played;
    for (const Candidate& pick : pickCandidates(candidates, example.timing, example.goal, progress))
        std::ignore = missed.extract({pick.note.position, pick.note.sound});
    return 1 - static_cast<double>(missed.size()) / static_cast<double>(example.played.size());
}

/// Prints how well the fit does on songs that it has not seen.
std::vector<PickCue> fitAndValidate(std::map<QString, Song>&& byName, const char* condition)
{
    std::vector<Song> songs;
    for (auto& [name, song] : byName) {
        for (Example& example : song)
            observe(example, 1 / static_cast<double>(song.size()));
        songs.push_back(std::move(song));
    }
    std::atomic<double> found = 0;
    forEachInParallel(folds, [&](std::size_t fold) {
        const std::vector<PickCue> cues = cuesFittedTo(songs, fold);
        for (std::size_t song = fold; song < songs.size(); song += folds) {
            for (const Example& example : songs[song])
                found += shareFound(example, cues) / static_cast<double>(songs[song].size() * songs.size());
        }
    });
    std::printf("%zu songs, %s: fitted without a sixth of them, it picks %.1f%% of their charters' sounds.\n",
                songs.size(), condition, 100 * found);
    return cuesFittedTo(songs, std::nullopt);
}

void fitAndReport(const QStringList& files)
{
    std::map<QString, Song> heard;
    std::map<QString, Song> unheard;
    std::optional<SoundBank> bank;
    for (const QString& file : files) {
        const Draft draft{openProject(toPath(file)).project};
        const QString song = toQString(toPath(file).filename()).section("__", 0, 0);
        if (!bank || bank->options().folder != draft.project.folder)
            bank.emplace(SoundOptions{draft.project.folder});
        if (Example example = exampleOf(draft, *bank); Evidence(example.candidates, example.timing).isHeard())
            heard[song].push_back(std::move(example));
        SoundBank withoutFiles(SoundOptions{draft.project.folder / "no such folder"});
        unheard[song].push_back(exampleOf(draft, withoutFiles));
    }
    if (heard.size() < folds)
        throw Error("too-few-songs", "Too few of the songs have their sound files.");
    const std::vector<PickCue> ifHeard = fitAndValidate(std::move(heard), "heard");
    const std::vector<PickCue> ifUnheard = fitAndValidate(std::move(unheard), "unheard");
    for (std::size_t index = 0; index < ifHeard.size(); ++index) {
        std::printf("%5.2f %5.2f %s\n", ifHeard[index].weightIfHeard, ifUnheard[index].weightIfUnheard,
                    std::string(ifHeard[index].name).c_str());
    }
}

} // namespace

} // namespace cw::fit

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        cw::fit::fitAndReport(QCoreApplication::arguments().mid(1));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
