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

bool Note::precedesByEveryField(const Note& other) const
{
    const auto fields = [](const Note& note) {
        return std::tie(note.position, note.lane, note.kind, note.sound, note.length, note.branch,
                        note.volume, note.tailSound, note.detail);
    };
    return fields(*this) < fields(other);
}

} // namespace cw
