#include "tests/support/print.h"

#include "core/model/text.h"

namespace cw {

namespace {

template <typename Item>
char* describeAll(const std::vector<Item>& items)
{
    std::string text;
    for (const Item& item : items)
        text += '[' + describe(item) + ']';
    return qstrdup(text.c_str());
}

} // namespace

std::string describe(const Position& position)
{
    return position.isWhole()
               ? say("%1", position.count())
               : say("%1+%2/%3", position.count(), position.numerator(), position.denominator());
}

std::string describe(const Note& note)
{
    return say("at %1 length %2 %3 %4 sound %5 kind %6 branch %7 volume %8", describe(note.position),
               describe(note.length), note.lane.isKey() ? "key" : "background", note.lane.index(), note.sound,
               static_cast<int>(note.kind), note.branch, note.volume);
}

char* toString(const Position& position)
{
    return qstrdup(describe(position).c_str());
}

char* toString(const Note& note)
{
    return qstrdup(describe(note).c_str());
}

char* toString(const std::vector<Position>& positions)
{
    return describeAll(positions);
}

char* toString(const std::vector<Note>& notes)
{
    return describeAll(notes);
}

} // namespace cw
