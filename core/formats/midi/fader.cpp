#include "core/formats/midi/fader.h"

#include <algorithm>
#include <utility>

namespace cw::smf {

void Fader::set(std::int64_t tick, int volume, int expression)
{
    const int level = m_volume * m_expression;
    m_volume = volume;
    m_expression = expression;
    if (volume * expression == level || tick == m_lastMove)
        return;
    while (!m_peaks.empty() && m_peaks.back().level <= level)
        m_peaks.pop_back();
    m_peaks.push_back({tick, level});
    m_moveBefore = std::exchange(m_lastMove, tick);
}

Fader::Reading Fader::read(std::int64_t begin, std::int64_t now) const
{
    const int present = m_volume * m_expression;
    const auto peak = std::ranges::upper_bound(m_peaks, begin, {}, &Stretch::end);
    if (peak == m_peaks.end())
        return {present};
    // A move on the note's last tick is meant for the next note.
    if (m_lastMove == now)
        return {peak->level, m_moveBefore > begin};
    return {std::max(peak->level, present), true};
}

} // namespace cw::smf
