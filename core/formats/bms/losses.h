#pragma once

#include "core/model/diagnostic.h"
#include "core/model/measures.h"

#include <map>

namespace cw::bms {

enum class Loss : std::uint8_t {
    Volume,
    Layered,
    OverlappingHolds,
    HoldStyle,
    TailSound,
    MineDamage,
    MineSound,
    Lane,
    Layout,
    Rounded,
    TooLong,
    TooManySounds,
    TooManyValues,
    NotAFile,
    Music,
    LineBreak,
    Bookmark,
    SoundGroup,
    RemovedMeasures,
    LooseEnds,
    HiddenRuns,
    Undecodable,
    ReadsBackDifferently,
};

/// Counts what a BMS file cannot hold, kind by kind.
class Losses {
public:
    /// The first of each kind gives the place and the detail that the message names.
    void add(Loss loss, std::optional<Position> position = {}, std::string_view detail = {});
    [[nodiscard]] bool has(Loss loss) const { return m_tallies.contains(loss); }
    [[nodiscard]] Diagnostic describe(Loss loss, const Measures& measures) const;
    [[nodiscard]] Diagnostics list(const Measures& measures) const;

private:
    struct Tally {
        std::size_t count = 0;
        std::optional<Position> position;
        std::string detail;
    };

    std::map<Loss, Tally> m_tallies;
};

} // namespace cw::bms
