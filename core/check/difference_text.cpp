#include "core/check/difference_text.h"

#include "core/model/text.h"
#include "core/model/translation.h"

#include <cmath>

namespace cw {

std::string describeDifference(const SoundDifference& difference, std::string_view first)
{
    const auto inThousandths = [](double value) { return std::round(value * 1000) / 1000; };
    if (difference.kind != SoundDifference::Kind::Moved) {
        return say(difference.second ? sayLater("\"%1\" sounds at %2 s, but not in %3.")
                                     : sayLater("\"%1\" is missing at %2 s, where it sounds in %3."),
                   difference.name, inThousandths(difference.place().seconds), first);
    }
    const double shift = difference.second->seconds - difference.first->seconds;
    return say(shift > 0 ? sayLater("\"%1\" sounds at %2 s, %3 ms later than in %4.")
                         : sayLater("\"%1\" sounds at %2 s, %3 ms earlier than in %4."),
               difference.name, inThousandths(difference.second->seconds),
               inThousandths(std::abs(shift) * 1000), first);
}

} // namespace cw
