#include "core/formats/clipboard/records.h"

namespace cw::clipboard {

SoundNumbers::SoundNumbers(const Chart& chart) : m_sounds(*chart.soundByBmsId)
{
    for (std::uint32_t number = 0; number < m_sounds.size(); ++number)
        m_numbers.try_emplace(m_sounds[number], number);
}

SoundId SoundNumbers::listedSound(std::uint32_t number) const
{
    return number < m_sounds.size() ? m_sounds[number] : noSound;
}

SoundId SoundNumbers::soundOf(std::uint32_t number) const
{
    return listedSound(number) != noSound || m_numbers.contains(number) ? listedSound(number) : number;
}

std::uint32_t SoundNumbers::numberOf(SoundId sound) const
{
    if (const auto found = m_numbers.find(sound); found != m_numbers.end())
        return found->second;
    return listedSound(sound) == noSound ? sound : 0;
}

} // namespace cw::clipboard
