#pragma once

#include <cstdint>
#include <vector>

namespace cw::smf {

/// A channel's volume times its expression, as they change while a file is played through.
class Fader {
public:
    /// General MIDI starts a channel at volume 100 and full expression.
    static constexpr int usualLevel = 100 * 127;

    struct Reading {
        int level = usualLevel; ///< The highest, so that a note which swells from nothing is still heard.
        bool moved = false;
    };

    // Ticks must not fall from one call to the next.
    void setVolume(std::int64_t tick, int volume) { set(tick, volume, m_expression); }
    void setExpression(std::int64_t tick, int expression) { set(tick, m_volume, expression); }
    /// For a note from `begin` until `now`.
    [[nodiscard]] Reading read(std::int64_t begin, std::int64_t now) const;

private:
    struct Stretch {
        std::int64_t end = 0;
        int level = 0;
    };

    void set(std::int64_t tick, int volume, int expression);

    int m_volume = 100;
    int m_expression = 127;
    std::int64_t m_lastMove = 0;
    std::int64_t m_moveBefore = 0;
    std::vector<Stretch> m_peaks; ///< Each past stretch that is louder than all past ones after it.
};

} // namespace cw::smf
