#include "core/formats/bms/id_pool.h"

#include <algorithm>

namespace cw::bms {

namespace {

bool takesIdsFrom(Channel channel, Command definition)
{
    const Role role = roleOf(channel);
    if (role < Role::Event)
        return role != Role::Mine && definition == Command::Sound;
    const auto event = std::ranges::find(eventChannels(), channel, &EventChannel::channel);
    return event != eventChannels().end() && event->definition == definition;
}

} // namespace

IdPool::IdPool(const Source& source, const Reading& old, Command definition)
    : m_taken(static_cast<std::size_t>(source.base()) * source.base())
{
    for (const Line& line : source.lines()) {
        if (line.isData() && (!line.isActive || old.lanes.useOf(line.channel).role == Role::Unknown) &&
            takesIdsFrom(line.channel, definition))
            forEachPair(line.value, source.base(), [&](auto, int id) { reserve(id); });
    }
    for (const auto* objects : {&old.spellings.dormant, &old.spellings.looseEnds}) {
        for (const Placed& object : *objects) {
            if (takesIdsFrom(object.line->channel, definition))
                reserve(object.id);
        }
    }
    m_usedOutside = m_taken;

    reserve(0);
    for (const Line& line : source.lines()) {
        if (line.command == definition && (!line.isActive || line.branch != sharedBranch))
            reserve(parseId(line.definedId(), source.base()));
        if (line.command == Command::HoldEnd && definition == Command::Sound)
            reserve(parseId(line.value, source.base()));
    }
    for (const HoldSpelling& hold : old.spellings.holds)
        reserve(definition == Command::Sound ? hold.silentEndId : 0);
}

std::size_t IdPool::freeCount() const
{
    return static_cast<std::size_t>(std::count(m_taken.begin(), m_taken.end(), false));
}

void IdPool::reserve(int id)
{
    if (id >= 0 && id < std::ssize(m_taken))
        m_taken[id] = true;
}

int IdPool::take()
{
    while (m_next < m_taken.size() && m_taken[m_next])
        ++m_next;
    if (m_next == m_taken.size())
        return 0;
    m_taken[m_next] = true;
    return static_cast<int>(m_next);
}

} // namespace cw::bms
