#pragma once

#include "core/model/note.h"
#include "core/model/shared.h"

#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

namespace cw {

/// Notes taken out of a list and notes put in.
struct NoteChanges {
    std::vector<Note> removed;
    std::vector<Note> added;

    [[nodiscard]] bool empty() const { return removed.empty() && added.empty(); }
};

/// A sorted, immutable multiset of notes, kept in shared chunks: a copy costs one pointer, and a small change
/// copies one chunk.
class NoteList {
    struct Chunk {
        std::shared_ptr<const std::vector<Note>> notes; ///< Never empty.
        Position reach;                                 ///< The furthest end of its notes.
        int backgroundColumns = 0;
    };
    struct Index {
        std::vector<Chunk> chunks;
        std::size_t size = 0;
        Position reach;
        int backgroundColumns = 0;
    };

public:
    static constexpr std::size_t chunkSize = 512;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Note;
        using difference_type = std::ptrdiff_t;
        using pointer = const Note*;
        using reference = const Note&;

        Iterator() = default;
        const Note& operator*() const { return (*m_chunk->notes)[m_offset]; }
        const Note* operator->() const { return &**this; }
        Iterator& operator++()
        {
            if (++m_offset == m_chunk->notes->size())
                skipChunk();
            return *this;
        }
        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        friend NoteList;
        Iterator(const Chunk* chunk, std::size_t offset) : m_chunk(chunk), m_offset(offset) {}
        void skipChunk() { *this = {m_chunk + 1, 0}; }

        const Chunk* m_chunk = nullptr;
        std::size_t m_offset = 0;
    };

    /// A run of the list's notes, valid for as long as the list is.
    struct Run {
        Iterator first;
        Iterator last;

        [[nodiscard]] Iterator begin() const { return first; }
        [[nodiscard]] Iterator end() const { return last; }
        [[nodiscard]] bool empty() const { return first == last; }
    };

    /// Makes a list from notes that arrive in sorted order, with no second copy.
    class Builder {
    public:
        void append(const Note& note)
        {
            if (m_open.size() == chunkSize)
                closeChunk();
            m_open.push_back(note);
        }
        [[nodiscard]] NoteList finish();

    private:
        friend NoteList;
        void closeChunk();
        void share(const Chunk& chunk);

        Index m_index;
        std::vector<Note> m_open;
    };

    NoteList() = default;
    /// The notes may come in any order.
    explicit NoteList(std::vector<Note> notes);

    [[nodiscard]] std::size_t size() const { return m_index->size; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] Iterator begin() const { return {m_index->chunks.data(), 0}; }
    [[nodiscard]] Iterator end() const { return {m_index->chunks.data() + m_index->chunks.size(), 0}; }
    [[nodiscard]] const Note& front() const { return *begin(); }
    [[nodiscard]] const Note& back() const { return m_index->chunks.back().notes->back(); }
    [[nodiscard]] std::vector<Note> toVector() const;

    /// The furthest end of any note.
    [[nodiscard]] Position reach() const { return m_index->reach; }
    /// One more than the rightmost background column in use.
    [[nodiscard]] int backgroundColumns() const { return m_index->backgroundColumns; }

    [[nodiscard]] Run startingIn(Range range) const;
    [[nodiscard]] Run startingAt(Position position) const;
    /// Holds that start before `position` and end at or after it.
    [[nodiscard]] std::vector<Note> heldAcross(Position position) const;
    /// The notes that start in `range`, after the holds that reach into it.
    [[nodiscard]] std::vector<Note> overlapping(Range range) const;
    [[nodiscard]] bool contains(const Note& note) const;

    /// The changes may come in any order. Removing a note that is not in the list does nothing.
    [[nodiscard]] NoteList changed(NoteChanges changes) const;
    /// What turns this list into `after`, sorted. Chunks that both share are skipped unread.
    [[nodiscard]] NoteChanges changesTo(const NoteList& after) const;
    /// How many of this list's chunks `other` does not share.
    [[nodiscard]] std::size_t chunksNotIn(const NoteList& other) const;

    bool operator==(const NoteList& other) const
    {
        return size() == other.size() && changesTo(other).empty();
    }

private:
    template <typename IsBefore>
    [[nodiscard]] Iterator partitionPoint(IsBefore isBefore) const;

    Shared<Index> m_index;
};

} // namespace cw
