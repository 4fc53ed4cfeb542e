#include "ui/session/position_text.h"

#include <algorithm>
#include <cmath>

namespace cw {

QString positionText(const Measures& measures, Position position)
{
    const MeasureSlot place = measures.slotOf(position);
    const QString measure = QString::number(place.measure).rightJustified(3, '0');
    return place.slot == 0 ? measure
                           : QString("%1 + %2/%3").arg(measure).arg(place.slot).arg(place.slotCount);
}

QString timeText(double seconds)
{
    const long long milliseconds = std::llround(std::clamp(seconds, 0.0, 1e12) * 1000);
    return QString::asprintf("%lld:%02lld.%03lld", milliseconds / 60'000, milliseconds / 1000 % 60,
                             milliseconds % 1000);
}

} // namespace cw
