#include "core/draft/drafting.h"

#include "core/audio/sound_bank.h"
#include "core/draft/cues.h"
#include "core/draft/fingering.h"
#include "core/draft/hands.h"
#include "core/draft/picking.h"
#include "core/draft/precedent.h"
#include "core/edit/header_editing.h"
#include "core/edit/landing.h"
#include "core/edit/note_editing.h"
#include "core/formats/common/meant_for_bms.h"
#include "core/formats/common/usual_total.h"
#include "core/level/level.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw {

namespace {

constexpr double densityTolerance = 0.1;
constexpr double readySeconds = 2;
/// A song with fewer key sounds than this for each second of its backing track is charted like a music file.
constexpr double fewestKeySoundsPerSecond = 0.25;

/// The notes that a draft may use.
struct DraftScope {
    Range range;
    std::optional<NoteList> selected;

    [[nodiscard]] bool isWholeSong() const { return range == Range::everything(); }
    [[nodiscard]] bool holds(const Note& note) const
    {
        return range.contains(note.position) && (!selected || selected->contains(note));
    }
};

DraftScope scopeOf(const Draft& draft, const DraftOptions& options)
{
    if (!options.selectionOnly)
        return {options.range};
    const NoteList& notes = draft.selection.notes;
    if (notes.empty())
        throw Error("nothing-to-draft", say("No notes are selected. Select the sounds to draft from."));
    const Range span{notes.begin()->position, notes.reach() + Position(1)};
    return {span, isKeySounded(draft.project, draft.chart()) ? std::optional(notes) : std::nullopt};
}

/// Sends the playable notes in scope to the background, where they stay in scope.
void clearKeyLanes(Draft& draft, DraftScope& scope)
{
    std::vector<Note> cleared;
    std::vector<Note> sounds;
    NoteList& notes = draft.chart().notes;
    for (const Note& note : notes.startingIn(scope.range)) {
        if (!note.isPlayable() || !scope.holds(note))
            continue;
        cleared.push_back(note);
        if (isKeySounded(draft.project, draft.chart()))
            appendSoundsOf(note, sounds);
    }
    notes = notes.changed({.removed = std::move(cleared)});
    const NoteList placed = landNotes(notes, std::move(sounds));
    if (scope.selected)
        scope.selected = scope.selected->changed({.added = placed.toVector()});
}

/// Leaves the player the first measure to get ready, unless that is all there is.
void dropLeadIn(Candidates& candidates, const Chart& chart)
{
    const auto first = std::ranges::find_if(candidates, [&](const Candidate& candidate) {
        return candidate.measure > 0 ||
               (chart.musicOffset > 0 && chart.musicOffset + candidate.seconds >= readySeconds);
    });
    if (first != candidates.end())
        candidates.erase(candidates.begin(), first);
}

struct Offer {
    Candidates candidates;
    bool areOnsets = false;
};

Offer offerOf(const Draft& draft, const DraftScope& scope, const DraftOptions& options,
              const std::shared_ptr<SoundBank>& bank, Progress& progress)
{
    const Chart& chart = draft.chart();
    Offer offer{.areOnsets = !isKeySounded(draft.project, chart)};
    if (!offer.areOnsets) {
        KeySounds sounds = keySoundsOf(draft.project, chart, *bank, progress);
        offer.areOnsets =
            static_cast<double>(sounds.candidates.size()) < fewestKeySoundsPerSecond * sounds.backingSeconds;
        offer.candidates = std::move(sounds.candidates);
        rateProminence(offer.candidates, chart.timing, options.density);
    } else if (const LoadedSound music = bank->load(musicOf(draft.project, chart)); music.problem) {
        throw Error("nothing-to-draft", say("A draft needs the song's music. %1", music.problem->toText()));
    }
    if (offer.areOnsets)
        offer.candidates = onsetsOfChart(draft.project, draft.chartIndex, scope.range, bank, progress);
    std::erase_if(offer.candidates, [&](const Candidate& candidate) {
        return offer.areOnsets ? !scope.range.contains(candidate.note.position)
                               : !scope.holds(candidate.note);
    });
    if (scope.isWholeSong())
        dropLeadIn(offer.candidates, chart);
    if (offer.candidates.empty()) {
        throw Error(
            "nothing-to-draft",
            offer.areOnsets
                ? say("No beat or note can be heard in the music there. Draft another part of the song.")
                : say("There are no sounds to draft from. Place some in the background, or give "
                      "the song a music file."));
    }
    if (options.followsOthers && !offer.areOnsets)
        followOtherCharts(offer.candidates, draft.project, draft.chartIndex, options.density);
    return offer;
}

/// From background notes to key notes. Where the hands cannot take every pick, it tries again with more.
NoteChanges chooseNotes(const Candidates& candidates, const Chart& chart, const DraftOptions& options,
                        std::size_t wanted, Progress& progress)
{
    constexpr int attempts = 4;
    PickGoal goal{wanted, options.density, static_cast<int>(Hands(*chart.layout).keys().size())};
    NoteChanges changes;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Candidates picked = pickCandidates(candidates, chart.timing, goal, progress);
        const std::vector<Note> notes =
            fingerCandidates(picked, chart, options.range.end, options.seed, progress);
        changes = {};
        for (std::size_t index = 0; index < notes.size(); ++index) {
            if (notes[index].lane.isKey()) {
                changes.removed.push_back(picked[index].note);
                changes.added.push_back(notes[index]);
            }
        }
        const std::size_t placed = changes.added.size();
        if (placed * 20 >= wanted * 19 || placed == picked.size())
            break;
        goal.notes += wanted - placed;
    }
    return changes;
}

void describeDifficulty(Draft& draft, const DraftOptions& options, std::size_t notes)
{
    // These are BMS's fields, which osu!mania would lose.
    const bool takesFields =
        isKeySounded(draft.project, draft.chart()) || (!options.isForOsu && isMeantForBms(draft.chart()));
    if (takesFields || draft.chart().header->contains(Field::Level))
        setChartField(draft, Field::Level, formatNumber(std::round(estimateLevel(draft.chart()).level)));
    if (!takesFields)
        return;
    setChartField(draft, Field::Total, formatNumber(usualTotal(notes)));
    if (draft.project.field(draft.chart(), Field::Rank).empty())
        setChartField(draft, Field::Rank, "2");
}

} // namespace

DraftReport draftChart(Draft& draft, const DraftOptions& options, Progress& progress)
{
    if (!(options.density >= DraftOptions::leastDensity && options.density <= DraftOptions::mostDensity)) {
        throw Error("invalid-density", say("The density must be from %1 to %2 notes a second.",
                                           DraftOptions::leastDensity, DraftOptions::mostDensity));
    }
    DraftScope scope = scopeOf(draft, options);
    clearKeyLanes(draft, scope);
    const auto bank =
        options.sounds ? options.sounds : std::make_shared<SoundBank>(SoundOptions{draft.project.folder});
    const auto [candidates, areOnsets] = offerOf(draft, scope, options, bank, progress);

    const double seconds =
        std::max(candidates.back().seconds - candidates.front().seconds, 1 / options.density);
    const auto wanted = static_cast<std::size_t>(
        std::min(static_cast<double>(candidates.size()), std::round(options.density * seconds)));
    NoteChanges changes = chooseNotes(candidates, draft.chart(), options, wanted, progress);
    if (areOnsets) {
        changes.removed.clear();
        for (Note& note : changes.added)
            note.branch = draft.branch;
    }
    DraftReport report{changes.added.size(), static_cast<double>(changes.added.size()) / seconds};
    draft.selection = {scope.isWholeSong() ? NoteList() : NoteList(changes.added)};
    draft.chart().notes = draft.chart().notes.changed(std::move(changes));
    if (scope.isWholeSong())
        describeDifficulty(draft, options, report.notes);

    if (std::abs(report.density - options.density) > densityTolerance * options.density) {
        report.shortfall =
            say("This music gives %1 playable notes a second in the %2 layout, not the %3 asked for.",
                std::round(report.density * 10) / 10, draft.chart().layout->id, options.density);
    }
    return report;
}

} // namespace cw
