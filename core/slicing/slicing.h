#pragma once

#include "core/edit/draft.h"
#include "core/model/grid.h"

#include <span>

namespace cw {

/// A long sound file, and where it lies against a chart.
struct Stem {
    std::string name;
    double offsetSeconds = 0; ///< How far into the file measure 0 starts; negative if the file starts later.
    double lengthSeconds = 0;

    bool operator==(const Stem&) const = default;
};

/// The stem that a note plays all or a part of, without its length; empty for any other sound.
[[nodiscard]] std::optional<Stem> stemPlayedBy(const Project& project, const Chart& chart, const Note& note);
/// `stem` with the offset at which the chart plays its file, as music or in notes. It stays as it is if the
/// chart plays it at that offset, or not at all.
[[nodiscard]] Stem alignedStem(const Project& project, const Chart& chart, const Stem& stem);
/// Whether the note plays the part of the stem that belongs at its position.
[[nodiscard]] bool playsInPlace(const Project& project, const Chart& chart, const Note& note,
                                const Stem& stem);
/// The part of the chart that the stem sounds over.
[[nodiscard]] Range rangeOf(const Timing& timing, const Stem& stem);

/// Every line of the grid that lies in both `range` and the stem. Throws `Error` if there are too many.
[[nodiscard]] std::vector<Position> gridCuts(const Timing& timing, const Stem& stem, Grid grid,
                                             Range range = Range::everything());
/// The line nearest to each time, which is in seconds from the start of the stem.
[[nodiscard]] std::vector<Position> cutsNear(const Timing& timing, const Stem& stem, Grid grid,
                                             std::span<const double> times);

/// Cuts the stem at these positions, into slices that join back sample for sample. Where the chart plays the
/// stem already, as its music, as one note or as earlier slices, those are what is cut, so nothing sounds
/// twice; otherwise it is added. New slices go to the background. Returns how many notes it added.
std::size_t sliceStem(Draft& draft, const Stem& stem, std::vector<Position> cuts);
/// Takes back the cut at `position`. Returns false unless a background slice starts there, right after
/// another.
bool joinSlices(Draft& draft, const Stem& stem, Position position);

} // namespace cw
