#pragma once

#include "core/tempo/find_tempo.h"

namespace cw {

/// Fits even beats to taps. A beat may be left out; a long pause, or a step back in time, starts afresh.
class TapTempo {
public:
    void tap(double seconds);
    [[nodiscard]] std::size_t count() const { return m_taps.size(); }
    /// Empty until the second tap. The offset is that of the first.
    [[nodiscard]] std::optional<Beats> beats() const;

private:
    struct Tap {
        double beat = 0;
        double seconds = 0;
    };
    std::vector<Tap> m_taps;
};

} // namespace cw
