#include "core/model/bms_ids.h"

#include <algorithm>

namespace cw {

BmsIds::BmsIds(const Chart& chart) : m_idCount(chart.soundByBmsId->size())
{
    for (std::size_t number = 1; number < m_idCount; ++number) {
        const SoundId sound = (*chart.soundByBmsId)[number];
        m_numbers.resize(std::max<std::size_t>(m_numbers.size(), sound + 1));
        if (sound != noSound && m_numbers[sound] == 0)
            m_numbers[sound] = number;
    }
}

std::string BmsIds::of(SoundId sound) const
{
    if (sound >= m_numbers.size() || m_numbers[sound] == 0)
        return {};
    return bms::formatId(static_cast<int>(m_numbers[sound]),
                         m_idCount > bms::usualBase * bms::usualBase ? bms::wideBase : bms::usualBase);
}

} // namespace cw
