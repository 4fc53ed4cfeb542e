#include "core/edit/lane_editing.h"

#include "core/edit/landing.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace cw {

namespace {

std::vector<int> lanesWithRole(const Layout& layout, LaneRole role)
{
    std::vector<int> lanes;
    for (int index = 0; index < layout.laneCount(); ++index) {
        if (layout.lanes[index].role == role)
            lanes.push_back(index);
    }
    return lanes;
}

constexpr std::array specialRoles{LaneRole::Trigger, LaneRole::Scratch, LaneRole::SideTrack};

/// Takes selected notes from each lane of `from` to the lane at the same place in `to`.
void permuteLanes(Draft& draft, const std::vector<int>& from, const std::vector<int>& to)
{
    std::vector<int> target(draft.chart().layout->lanes.size());
    std::iota(target.begin(), target.end(), 0);
    for (std::size_t index = 0; index < from.size(); ++index)
        target[from[index]] = to[index];
    changeSelectedNotes(draft, [&](Note note) {
        if (note.lane.isKey() && note.lane.index() < std::ssize(target))
            note.lane = Lane::key(target[note.lane.index()]);
        return note;
    });
}

void sendToBackground(Draft& draft)
{
    std::vector<Note> sent;
    std::vector<Note> sounds;
    std::vector<Note> tails;
    for (const Note& note : draft.selection.notes) {
        if (!note.isPlayable())
            continue;
        sent.push_back(note);
        sounds.push_back(asBackground(note));
        appendTailSoundOf(note, tails);
    }
    const NoteList placed = replaceNotes(draft, {sent, std::move(sounds)}, std::move(tails));
    draft.selection.notes = draft.selection.notes.changed({std::move(sent), placed.toVector()});
}

void sendToKeyLane(Draft& draft, Lane lane)
{
    NoteChanges changes;
    std::array<std::optional<Note>, 2> lastSent; // Invisible notes pass through the others.
    for (const Note& note : draft.selection.notes) {
        Note sent = note;
        sent.lane = lane;
        std::optional<Note>& last = lastSent.at(note.kind == NoteKind::Invisible ? 1 : 0);
        if (last && collide(*last, sent))
            continue;
        last = sent;
        changes.removed.push_back(note);
        changes.added.push_back(sent);
    }
    // A selected note that stayed behind in this very lane is displaced like any other.
    std::vector<Note> rest = draft.selection.notes.changed({.removed = changes.removed}).toVector();
    std::erase_if(rest, [&](const Note& note) { return note.lane == lane; });
    const NoteList placed = replaceNotes(draft, std::move(changes));
    draft.selection.notes = placed.changed({.added = std::move(rest)});
}

} // namespace

std::optional<Lane> laneOfDigit(const Layout& layout, int digit)
{
    std::vector<int> lanes = layout.mainLanes();
    for (const LaneRole role : specialRoles)
        std::ranges::copy(lanesWithRole(layout, role), std::back_inserter(lanes));
    if (digit < 1 || digit > std::ssize(lanes))
        return std::nullopt;
    return Lane::key(lanes[digit - 1]);
}

void sendToLane(Draft& draft, Lane lane)
{
    if (lane.isBackground())
        sendToBackground(draft);
    else if (lane.index() < draft.chart().layout->laneCount())
        sendToKeyLane(draft, lane);
}

std::optional<Note> sendEarliestToLane(Draft& draft, Lane lane)
{
    if (draft.selection.notes.empty())
        return std::nullopt;
    const Note earliest = draft.selection.notes.front();
    const NoteList before = draft.chart().notes;
    const NoteList rest = draft.selection.notes.changed({.removed = {earliest}});
    draft.selection.notes = NoteList({earliest});
    sendToLane(draft, lane);
    const Note placed = draft.selection.notes.front();
    std::vector<Note> displaced =
        before.changed({.removed = {earliest}}).changesTo(draft.chart().notes).removed;
    draft.selection.notes = rest.changed({.removed = std::move(displaced)});
    return placed;
}

void mirrorSelection(Draft& draft)
{
    const Layout& layout = *draft.chart().layout;
    std::vector<int> from = layout.mainLanes();
    std::vector<int> to(from.rbegin(), from.rend());
    for (const LaneRole role : specialRoles) {
        const std::vector<int> lanes = lanesWithRole(layout, role);
        from.insert(from.end(), lanes.begin(), lanes.end());
        to.insert(to.end(), lanes.rbegin(), lanes.rend());
    }
    permuteLanes(draft, from, to);
}

void shuffleSelection(Draft& draft, std::uint32_t seed)
{
    const std::vector<int> from = draft.chart().layout->mainLanes();
    std::vector<int> to = from;
    std::mt19937 random(seed);
    // Sattolo's shuffle leaves no lane where it was.
    for (std::size_t count = to.size(); count > 1; --count)
        std::swap(to[count - 1], to[random() % (count - 1)]);
    permuteLanes(draft, from, to);
}

void shiftSelectionLanes(Draft& draft, int lanes)
{
    const std::vector<int> from = draft.chart().layout->mainLanes();
    if (from.empty())
        return;
    std::vector<int> to = from;
    const auto count = std::ssize(to);
    std::rotate(to.begin(), to.begin() + (lanes % count + count) % count, to.end());
    permuteLanes(draft, from, to);
}

std::vector<std::optional<int>> matchingLanes(const Layout& from, const Layout& to)
{
    std::vector<std::optional<int>> lanes;
    lanes.reserve(from.lanes.size());
    for (const LaneInfo& lane : from.lanes)
        lanes.push_back(to.laneNamed(lane.name));
    return lanes;
}

void appendInMatchingLane(Note note, const std::vector<std::optional<int>>& lanes, std::vector<Note>& notes)
{
    if (note.lane.isBackground()) {
        notes.push_back(note);
    } else if (note.lane.index() < std::ssize(lanes) && lanes[note.lane.index()]) {
        note.lane = Lane::key(*lanes[note.lane.index()]);
        notes.push_back(note);
    } else if (note.kind == NoteKind::Normal) {
        notes.push_back(asBackground(note));
        appendTailSoundOf(note, notes);
    }
}

} // namespace cw
