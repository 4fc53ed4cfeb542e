#include "core/edit/sound_change.h"

#include "core/edit/landing.h"
#include "core/edit/note_walk.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace cw {

namespace {

using Replacement = SoundChangePlan::Replacement;

std::pair<Position, SoundKey> spotOf(const Strike& strike)
{
    return {strike.position, strike.key};
}

/// Takes strikes that agree in `trait`, by which both lists are sorted, out of `change` in pairs.
template <typename Trait>
void pairOff(SoundChange& change, Trait trait, std::vector<Replacement>& pairs)
{
    if (change.removed.empty() || change.added.empty())
        return;
    SoundChange rest;
    auto added = change.added.begin();
    for (const Strike& strike : change.removed) {
        for (; added != change.added.end() && std::invoke(trait, *added) < std::invoke(trait, strike);
             ++added)
            rest.added.push_back(*added);
        if (added != change.added.end() && std::invoke(trait, *added) == std::invoke(trait, strike))
            pairs.push_back({strike, *added++});
        else
            rest.removed.push_back(strike);
    }
    rest.added.insert(rest.added.end(), added, change.added.end());
    change = std::move(rest);
}

/// Takes every removed strike out of `change`: each with the earliest added one of its sound, while any last.
void pairOffMoves(SoundChange& change, std::vector<Replacement>& pairs)
{
    std::vector<std::vector<Strike>> waiting; // For each key, the latest first.
    std::ranges::reverse(change.added);
    for (const Strike& strike : change.added) {
        waiting.resize(std::max<std::size_t>(waiting.size(), strike.key + 1));
        waiting[strike.key].push_back(strike);
    }
    pairs.reserve(pairs.size() + change.removed.size());
    for (const Strike& strike : change.removed) {
        pairs.push_back({strike});
        if (strike.key < waiting.size() && !waiting[strike.key].empty()) {
            pairs.back().to = waiting[strike.key].back();
            waiting[strike.key].pop_back();
        }
    }
    change = {};
    for (const std::vector<Strike>& rest : waiting)
        change.added.insert(change.added.end(), rest.begin(), rest.end());
}

/// Sorted by spot. Leaves in `change` the sounds that replace none.
std::vector<Replacement> replacementsOf(SoundChange& change)
{
    std::vector<Replacement> pairs;
    if (!change.onlyMoves()) {
        pairOff(change, spotOf, pairs);
        pairOff(change, &Strike::position, pairs);
    }
    pairOffMoves(change, pairs);
    const auto spot = [](const Replacement& pair) { return spotOf(pair.from); };
    if (!std::ranges::is_sorted(pairs, {}, spot))
        std::ranges::sort(pairs, {}, spot);
    return pairs;
}

Note backgroundNoteOf(const Strike& strike)
{
    return {.position = strike.position,
            .lane = strike.lane.isBackground() ? strike.lane : Lane::background(),
            .branch = strike.branch,
            .sound = strike.sound,
            .volume = strike.volume};
}

/// Gives tail sounds background notes of their own where the change would part them from their heads.
void detachTails(const Project& project, NoteList& notes, const std::vector<Strike>& removed, SoundKeys& keys)
{
    const auto isRemoved = [&](Position position, SoundId sound) {
        return std::ranges::binary_search(removed, std::pair(position, keys.of(project, sound)), {}, spotOf);
    };
    NoteChanges changes;
    const auto visit = [&](Note note) {
        if (note.tailSound == noSound || !note.isHold() ||
            !(isRemoved(note.position, note.sound) || isRemoved(note.end(), note.tailSound)))
            return;
        changes.removed.push_back(note);
        appendTailSoundOf(note, changes.added);
        note.tailSound = noSound;
        changes.added.push_back(note);
    };
    std::ranges::for_each(notes.heldAcross(removed.front().position), visit);
    for (const Note& note :
         notes.startingIn({removed.front().position, removed.back().position + Position(1)}))
        visit(note);
    notes = notes.changed({.removed = std::move(changes.removed)});
    addNotes(notes, std::move(changes.added));
}

/// Calls `visit` with each note that plays a sound that is replaced, and its replacement, in the notes'
/// order. Of notes that play one sound at once, those in the background are taken first.
template <typename Visit>
void visitPerformers(const Project& project, const NoteList& notes,
                     const std::vector<Replacement>& replacements, SoundKeys& keys, Visit visit)
{
    NoteWalk walk(notes);
    std::vector<const Replacement*> nextOfKey(keys.size());
    std::vector<std::pair<const Note*, const Replacement*>> here;
    for (auto first = replacements.begin(), last = first; first != replacements.end(); first = last) {
        for (; last != replacements.end() && last->from.position == first->from.position; ++last) {
            if (!nextOfKey[last->from.key])
                nextOfKey[last->from.key] = &*last;
        }
        const auto take = [&](const Note& note) -> const Replacement* {
            const SoundKey key = keys.of(project, note.sound);
            if (key >= nextOfKey.size() || !nextOfKey[key])
                return nullptr;
            const Replacement* following = nextOfKey[key] + 1;
            const bool hasMore = following != std::to_address(last) && following->from.key == key;
            return std::exchange(nextOfKey[key], hasMore ? following : nullptr);
        };
        here.clear();
        for (const Note& note : walk.at(first->from.position)) {
            if (note.sounds())
                here.emplace_back(&note, note.lane.isKey() ? nullptr : take(note));
        }
        for (const auto& [note, taken] : here) {
            if (const Replacement* replacement = note->lane.isKey() ? take(*note) : taken)
                visit(*note, *replacement);
        }
        for (const Replacement& replacement : std::span(first, last))
            nextOfKey[replacement.from.key] = nullptr;
    }
}

void replaceStrike(Note& note, const Strike& from, const Strike& to)
{
    note.position = to.position;
    if (to.key != from.key)
        note.sound = to.sound;
    if (to.volume != from.volume)
        note.volume = to.volume;
}

NoteList without(const NoteList& notes, const std::vector<const Note*>& members)
{
    if (members.size() == notes.size())
        return {};
    NoteChanges changes;
    changes.removed.reserve(members.size());
    for (const Note* note : members)
        changes.removed.push_back(*note);
    return notes.changed(std::move(changes));
}

std::vector<Strike> mergedStrikes(const std::vector<Strike>& left, const std::vector<Strike>& right)
{
    std::vector<Strike> strikes;
    strikes.reserve(left.size() + right.size());
    std::ranges::merge(left, right, std::back_inserter(strikes), soundsBefore);
    return strikes;
}

} // namespace

void SoundChange::combine(const SoundChange& other)
{
    if (!other.empty())
        *this = changeBetween(mergedStrikes(removed, other.removed), mergedStrikes(added, other.added));
}

bool SoundChange::soundsLike(const SoundChange& other) const
{
    const auto isAlike = [](const Strike& left, const Strike& right) {
        return !soundsBefore(left, right) && !soundsBefore(right, left);
    };
    return std::ranges::equal(removed, other.removed, isAlike) &&
           std::ranges::equal(added, other.added, isAlike);
}

bool SoundChange::onlyMoves() const
{
    if (removed.size() != added.size())
        return false;
    std::vector<std::ptrdiff_t> balance;
    for (std::size_t index = 0; index < removed.size(); ++index) {
        balance.resize(std::max<std::size_t>({balance.size(), removed[index].key + 1, added[index].key + 1}));
        --balance[removed[index].key];
        ++balance[added[index].key];
    }
    return std::ranges::all_of(balance, [](std::ptrdiff_t each) { return each == 0; });
}

SoundChange changeBetween(const std::vector<Strike>& from, const std::vector<Strike>& to)
{
    SoundChange change;
    change.removed.reserve(from.size());
    change.added.reserve(to.size());
    std::ranges::set_difference(from, to, std::back_inserter(change.removed), soundsBefore);
    std::ranges::set_difference(to, from, std::back_inserter(change.added), soundsBefore);
    return change;
}

SoundChangePlan::SoundChangePlan(SoundChange change)
    : m_removed(change.removed), m_replacements(replacementsOf(change)), m_fresh(std::move(change.added))
{
}

void SoundChangePlan::applyTo(const Project& project, NoteList& notes, SoundKeys& keys) const
{
    if (!m_removed.empty())
        detachTails(project, notes, m_removed, keys);
    std::vector<const Note*> removed;
    std::vector<Note> added;
    std::vector<Note> moved;
    removed.reserve(m_removed.size());
    moved.reserve(m_removed.size());
    visitPerformers(
        project, notes, m_replacements, keys, [&](const Note& note, const Replacement& replacement) {
            const auto& [from, to] = replacement;
            removed.push_back(&note);
            if (to)
                replaceStrike((to->position == from.position ? added : moved).emplace_back(note), from, *to);
        });
    std::ranges::transform(m_fresh, std::back_inserter(added), backgroundNoteOf);
    notes = without(notes, removed);
    addNotes(notes, std::move(added));

    for (const std::vector<Note>& crowded : {extractBlocked(moved, notes), extractOverlapping(moved)}) {
        for (const Note& note : crowded)
            appendSoundsOf(note, moved);
    }
    addNotes(notes, std::move(moved));
}

} // namespace cw
