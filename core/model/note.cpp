#include "core/model/note.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace cw {

void Note::setDamage(double percent)
{
    constexpr double most = std::numeric_limits<std::uint16_t>::max();
    detail = static_cast<std::uint16_t>(percent > 0 ? std::min(std::round(percent * 100), most) : 0);
}

bool Note::precedesInStack(const Note& other) const
{
    const auto rest = [](const Note& note) {
        return std::tie(note.kind, note.sound, note.length, note.branch, note.volume, note.tailSound,
                        note.detail);
    };
    return rest(*this) < rest(other);
}

} // namespace cw
