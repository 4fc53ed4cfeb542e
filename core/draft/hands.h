#pragma once

#include "core/model/layout.h"

#include <map>

namespace cw {

/// No key is struck again sooner than this: sixteenths from 104 BPM up never repeat a key.
inline constexpr double fastestRepeatSeconds = 0.145;
/// Notes this close are pressed as one chord.
inline constexpr double chordSeconds = 0.03;

/// When each lane is pressed, and what two hands can do besides. Lanes are the layout's indices.
class Hands {
public:
    static constexpr int fingers = 3;

    explicit Hands(const Layout& layout);

    /// The main lanes, left to right.
    [[nodiscard]] const std::vector<int>& keys() const { return m_keys; }
    /// Scratches and triggers. Each takes a whole hand.
    [[nodiscard]] const std::vector<int>& accents() const { return m_accents; }
    /// -1 for the left hand, 1 for the right, and 0 for a middle key.
    [[nodiscard]] int side(int lane) const { return m_lanes[lane].side; }

    [[nodiscard]] bool canPress(int lane, double seconds) const;
    /// Until when, up to `wanted`, a lane that is pressed at `seconds` can stay down.
    [[nodiscard]] double canHoldUntil(int lane, double seconds, double wanted) const;
    void press(int lane, double seconds, double until);

private:
    struct LaneUse {
        int side = 0;
        bool isAccent = false;
        std::map<double, double> presses; ///< From each start to its end.
    };
    /// A middle key counts with the right hand here.
    [[nodiscard]] bool shareHand(int lane, int other) const { return (side(lane) < 0) == (side(other) < 0); }
    [[nodiscard]] bool isDown(int lane, double seconds, double margin) const;
    [[nodiscard]] bool handReaches(int lane, double seconds) const;

    std::vector<LaneUse> m_lanes;
    std::vector<int> m_keys;
    std::vector<int> m_accents;
    int m_reach; ///< How many lanes apart the keys under one hand may be.
};

} // namespace cw
