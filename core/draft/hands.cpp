#include "core/draft/hands.h"

#include <algorithm>
#include <numeric>

namespace cw {

namespace {

constexpr double fastestAccentSeconds = 0.3;
/// For a hand to get from its keys to a scratch, or back.
constexpr double handTravelSeconds = 0.07;
constexpr int reachOnKeys = 7;
constexpr int reachOnLargeButtons = 2;

} // namespace

Hands::Hands(const Layout& layout)
    : m_lanes(layout.lanes.size()),
      m_keys(layout.mainLanes()),
      m_reach(layout.id.starts_with("popn-") ? reachOnLargeButtons : reachOnKeys)
{
    if (m_keys.empty()) {
        m_keys.resize(m_lanes.size());
        std::iota(m_keys.begin(), m_keys.end(), 0);
    }
    for (int lane = 0; lane < layout.laneCount(); ++lane) {
        const auto [first, last] = std::ranges::equal_range(m_keys, lane);
        const auto keysToTheLeft = first - m_keys.begin();
        const auto keysToTheRight = m_keys.end() - last;
        m_lanes[lane].side =
            static_cast<int>(std::clamp<std::ptrdiff_t>(keysToTheLeft - keysToTheRight, -1, 1));
        // Side tracks stay empty: they are a flourish, and most formats cannot hold them.
        m_lanes[lane].isAccent = first == last && layout.lanes[lane].role != LaneRole::SideTrack;
        if (m_lanes[lane].isAccent)
            m_accents.push_back(lane);
    }
}

bool Hands::isDown(int lane, double seconds, double margin) const
{
    const std::map<double, double>& presses = m_lanes[lane].presses;
    const auto later = presses.lower_bound(seconds + margin);
    return later != presses.begin() && std::prev(later)->second > seconds - margin;
}

bool Hands::handReaches(int lane, double seconds) const
{
    int busyFingers = 0;
    for (int other = 0; other < std::ssize(m_lanes); ++other) {
        if (other == lane || !shareHand(lane, other))
            continue;
        const bool takesHand = m_lanes[lane].isAccent || m_lanes[other].isAccent;
        if (isDown(other, seconds, takesHand ? handTravelSeconds : chordSeconds) &&
            (takesHand || std::abs(other - lane) > m_reach || ++busyFingers == fingers))
            return false;
    }
    return true;
}

bool Hands::canPress(int lane, double seconds) const
{
    return !isDown(lane, seconds, m_lanes[lane].isAccent ? fastestAccentSeconds : fastestRepeatSeconds) &&
           handReaches(lane, seconds);
}

double Hands::canHoldUntil(int lane, double seconds, double wanted) const
{
    for (int other = 0; other < std::ssize(m_lanes); ++other) {
        if (!shareHand(lane, other))
            continue;
        const std::map<double, double>& presses = m_lanes[other].presses;
        auto press = presses.upper_bound(seconds);
        // One hold to a hand.
        if (press != presses.begin() && std::prev(press)->second > seconds)
            return seconds;
        for (; press != presses.end() && press->first < wanted + fastestRepeatSeconds; ++press) {
            if (other == lane || press->second > press->first || !handReaches(lane, press->first))
                wanted = std::min(wanted, press->first - fastestRepeatSeconds);
        }
    }
    return wanted;
}

void Hands::press(int lane, double seconds, double until)
{
    double& end = m_lanes[lane].presses.try_emplace(seconds, until).first->second;
    end = std::max(end, until);
}

} // namespace cw
