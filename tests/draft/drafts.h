#pragma once

#include "core/draft/drafting.h"
#include "core/edit/chart_editing.h"
#include "tests/edit/songs.h"

namespace cw::test {

inline constexpr std::int64_t eighth = countsPerBeat / 2;

/// The song with a drafted chart in view, after its first.
inline Draft drafted(Project song, std::string_view layout, const DraftOptions& options)
{
    Draft draft{std::move(song)};
    addChart(draft, *findLayout(layout), "Draft");
    Progress progress;
    draftChart(draft, options, progress);
    return draft;
}

inline Notes playableIn(const Draft& draft, Range range = Range::everything())
{
    Notes notes;
    std::ranges::copy_if(draft.chart().notes.startingIn(range), std::back_inserter(notes), &Note::isPlayable);
    return notes;
}

inline Notes playableInMeasure(const Draft& draft, int measure)
{
    return playableIn(draft, draft.chart().timing.measures().range(measure));
}

/// The lanes of a measure's notes, in order of time.
inline std::vector<int> lanesInMeasure(const Draft& draft, int measure)
{
    std::vector<int> lanes;
    for (const Note& note : playableInMeasure(draft, measure))
        lanes.push_back(note.lane.index());
    return lanes;
}

} // namespace cw::test
