#pragma once

#include "core/model/chart.h"

namespace cw {

/// Looks up the `#WAV` id under which a chart's BMS file has a sound.
class BmsIds {
public:
    explicit BmsIds(const Chart& chart);

    /// Empty for a sound that has none.
    [[nodiscard]] std::string of(SoundId sound) const;

private:
    std::vector<std::size_t> m_numbers; ///< By sound; zero for none.
    std::size_t m_idCount;
};

} // namespace cw
