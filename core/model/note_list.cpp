#include "core/model/note_list.h"

#include "core/model/sorting.h"

#include <algorithm>
#include <set>
#include <span>
#include <utility>

namespace cw {

void NoteList::Builder::closeChunk()
{
    if (m_open.empty())
        return;
    Chunk chunk{.reach = m_open.back().position};
    for (const Note& note : m_open) {
        if (note.isHold())
            chunk.reach = std::max(chunk.reach, note.end());
        if (note.lane.isBackground())
            chunk.backgroundColumns = std::max(chunk.backgroundColumns, note.lane.index() + 1);
    }
    if (m_open.size() == chunkSize && m_open.capacity() == chunkSize) {
        chunk.notes = std::make_shared<const std::vector<Note>>(std::exchange(m_open, {}));
        m_open.reserve(chunkSize);
    } else {
        chunk.notes = std::make_shared<const std::vector<Note>>(m_open);
        m_open.clear();
    }
    share(chunk);
}

void NoteList::Builder::share(const Chunk& chunk)
{
    m_index.size += chunk.notes->size();
    m_index.reach = std::max(m_index.reach, chunk.reach);
    m_index.backgroundColumns = std::max(m_index.backgroundColumns, chunk.backgroundColumns);
    m_index.chunks.push_back(chunk);
}

NoteList NoteList::Builder::finish()
{
    closeChunk();
    NoteList list;
    list.m_index = std::move(m_index);
    m_index = {};
    return list;
}

NoteList::NoteList(std::vector<Note> notes)
{
    sortByPosition(notes);
    Builder builder;
    for (std::span<const Note> rest = notes; !rest.empty();) {
        const std::span<const Note> next = rest.first(std::min(rest.size(), chunkSize));
        builder.m_open.assign(next.begin(), next.end());
        builder.closeChunk();
        rest = rest.subspan(next.size());
    }
    *this = builder.finish();
}

std::vector<Note> NoteList::toVector() const
{
    std::vector<Note> notes;
    notes.reserve(size());
    for (const Chunk& chunk : m_index->chunks)
        notes.insert(notes.end(), chunk.notes->begin(), chunk.notes->end());
    return notes;
}

template <typename IsBefore>
NoteList::Iterator NoteList::partitionPoint(IsBefore isBefore) const
{
    const std::vector<Chunk>& chunks = m_index->chunks;
    const auto chunk = std::partition_point(chunks.begin(), chunks.end(),
                                            [&](const Chunk& each) { return isBefore(each.notes->back()); });
    if (chunk == chunks.end())
        return end();
    const auto note = std::partition_point(chunk->notes->begin(), chunk->notes->end(), isBefore);
    return {&*chunk, static_cast<std::size_t>(note - chunk->notes->begin())};
}

NoteList::Run NoteList::startingIn(Range range) const
{
    const auto from = [this](Position position) {
        return partitionPoint([&](const Note& note) { return note.position < position; });
    };
    return {from(range.begin), from(std::max(range.begin, range.end))};
}

NoteList::Run NoteList::startingAt(Position position) const
{
    return {partitionPoint([&](const Note& note) { return note.position < position; }),
            partitionPoint([&](const Note& note) { return note.position <= position; })};
}

std::vector<Note> NoteList::heldAcross(Position position) const
{
    std::vector<Note> holds;
    for (const Chunk& chunk : m_index->chunks) {
        if (chunk.reach < position)
            continue;
        for (const Note& note : *chunk.notes) {
            if (note.position >= position)
                return holds;
            if (note.isHold() && note.end() >= position)
                holds.push_back(note);
        }
    }
    return holds;
}

std::vector<Note> NoteList::overlapping(Range range) const
{
    std::vector<Note> notes = heldAcross(range.begin);
    const Run starting = startingIn(range);
    notes.insert(notes.end(), starting.begin(), starting.end());
    return notes;
}

bool NoteList::contains(const Note& note) const
{
    const Iterator found = partitionPoint([&](const Note& each) { return each < note; });
    return found != end() && *found == note;
}

NoteList NoteList::changed(NoteChanges changes) const
{
    if (changes.empty())
        return *this;
    if (empty())
        return NoteList(std::move(changes.added));
    sortByPosition(changes.removed);
    sortByPosition(changes.added);
    auto removed = changes.removed.cbegin();
    auto added = changes.added.cbegin();
    Builder builder;
    builder.m_index.chunks.reserve(m_index->chunks.size() + 1);
    for (const Chunk& chunk : m_index->chunks) {
        const Note& last = chunk.notes->back();
        const bool touched = (removed != changes.removed.end() && !(last < *removed)) ||
                             (added != changes.added.end() && *added < last);
        // A small remainder joins the next chunk, so that edits cannot crumble the list.
        const bool joins =
            !builder.m_open.empty() && builder.m_open.size() + chunk.notes->size() <= chunkSize;
        if (!touched && !joins) {
            builder.closeChunk();
            builder.share(chunk);
            continue;
        }
        for (const Note& note : *chunk.notes) {
            for (; added != changes.added.end() && *added < note; ++added)
                builder.append(*added);
            while (removed != changes.removed.end() && *removed < note)
                ++removed;
            if (removed != changes.removed.end() && *removed == note)
                ++removed;
            else
                builder.append(note);
        }
    }
    std::vector<Chunk>& built = builder.m_index.chunks;
    if (added != changes.added.end() && builder.m_open.empty() && !built.empty()) {
        // Notes past the end extend the last chunk, rather than each starting one.
        builder.m_open = *built.back().notes;
        builder.m_index.size -= builder.m_open.size();
        built.pop_back();
    }
    for (; added != changes.added.end(); ++added)
        builder.append(*added);
    return builder.finish();
}

NoteChanges NoteList::changesTo(const NoteList& after) const
{
    NoteChanges changes;
    if (&*m_index == &*after.m_index)
        return changes;
    Iterator old = begin();
    Iterator now = after.begin();
    const Iterator oldEnd = end();
    const Iterator nowEnd = after.end();
    while (old != oldEnd && now != nowEnd) {
        if (old.m_chunk->notes == now.m_chunk->notes && old.m_offset == now.m_offset) {
            old.skipChunk();
            now.skipChunk();
        } else if (*old == *now) {
            ++old;
            ++now;
        } else if (*old < *now) {
            changes.removed.push_back(*old++);
        } else {
            changes.added.push_back(*now++);
        }
    }
    changes.removed.insert(changes.removed.end(), old, oldEnd);
    changes.added.insert(changes.added.end(), now, nowEnd);
    return changes;
}

std::size_t NoteList::chunksNotIn(const NoteList& other) const
{
    std::set<const void*> theirs;
    for (const Chunk& chunk : other.m_index->chunks)
        theirs.insert(chunk.notes.get());
    return std::ranges::count_if(m_index->chunks,
                                 [&](const Chunk& chunk) { return !theirs.contains(chunk.notes.get()); });
}

} // namespace cw
