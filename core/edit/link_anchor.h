#pragma once

#include "core/edit/sound_keys.h"

#include <vector>

namespace cw {

/// One chart's music, worked out once, to hold any number of others against. The chart and its project must
/// outlive it.
class LinkAnchor {
public:
    LinkAnchor(const Project& project, const Chart& chart);

    /// Whether the two charts have the same timing and sound the same. Any threads may ask.
    [[nodiscard]] bool matches(const Project& project, const Chart& chart) const;

private:
    const Chart& m_chart;
    SoundKeys m_keys;
    SoundKey m_music;
    std::vector<Strike> m_strikes; ///< Only of a key-sounded chart.
};

} // namespace cw
