#pragma once

#include "core/model/note.h"

#include <tuple>

namespace cw {

/// An index into the chart's images; in a BMS file, the `#BMP` id.
using ImageId = std::uint32_t;

/// In the order in which they act at one position, after its notes have sounded.
enum class EventKind : std::uint8_t {
    Tempo,     ///< `value` is in BPM.
    Stop,      ///< `value` is in 192nds of a 4/4 measure, at the tempo then in force.
    Scroll,    ///< `value` is a factor of the scroll speed, until the next one.
    Spacing,   ///< `value` is a factor of the note spacing, interpolated to the next one.
    BaseImage, ///< This and the kinds below use `image`.
    LayerImage,
    SecondLayerImage,
    MissImage,
};

inline constexpr double stopUnitsPerMeasure = 192;

/// Something on the time axis that is not a note.
struct Event {
    Position position;
    EventKind kind = EventKind::Tempo;
    double value = 0; ///< Finite. A tempo or stop that is not positive is kept, and skipped in timing.
    ImageId image = 0;
    BranchId branch = sharedBranch;

    [[nodiscard]] bool isImage() const { return kind >= EventKind::BaseImage; }
    [[nodiscard]] bool changesTime() const { return kind <= EventKind::Stop; }

    bool operator==(const Event&) const = default;
    /// Events of one kind at one position are equivalent, and keep the order in which they were given.
    bool operator<(const Event& other) const
    {
        return std::tie(position, kind) < std::tie(other.position, other.kind);
    }
};

} // namespace cw
