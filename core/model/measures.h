#pragma once

#include "core/model/note.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cw {

/// A measure whose length is given, as a factor of a 4/4 measure.
struct MeasureLength {
    int measure = 0;
    double factor = 1;
    std::string text; ///< As read or typed ("0.75", "25/192"); empty where there was none.
    BranchId branch = sharedBranch;

    bool operator==(const MeasureLength&) const = default;
};

/// Slot `slot` of `slotCount` even slots in a measure, as a reduced fraction.
struct MeasureSlot {
    int measure = 0;
    std::int64_t slot = 0;
    std::int64_t slotCount = 1;

    bool operator==(const MeasureSlot&) const = default;
};

/// Reads "0.75" or "3/4". Empty unless the length is positive and within the limit.
[[nodiscard]] std::optional<double> parseMeasureLength(std::string_view text);

/// Where each measure starts. Measures start on whole counts: one whose true length is not whole spans the
/// nearest whole number of counts, and the tempo map stretches it. Measures not listed are 4/4, without end.
class Measures {
public:
    Measures() = default;
    /// In any order. Of two lengths for one measure the later wins; invalid ones are dropped.
    explicit Measures(std::vector<MeasureLength> lengths);

    /// Sorted by measure.
    [[nodiscard]] const std::vector<MeasureLength>& lengths() const { return m_lengths; }
    [[nodiscard]] double factor(int measure) const;
    [[nodiscard]] std::int64_t span(int measure) const { return spanOf(factor(measure)); }
    [[nodiscard]] Position start(int measure) const;
    [[nodiscard]] Range range(int measure) const { return {start(measure), start(measure + 1)}; }
    /// The measure that holds `position`; 0 for anything before the song.
    [[nodiscard]] int at(Position position) const;

    [[nodiscard]] Position position(MeasureSlot slot) const;
    [[nodiscard]] MeasureSlot slotOf(Position position) const;

    [[nodiscard]] static std::int64_t spanOf(double factor);
    bool operator==(const Measures& other) const { return m_lengths == other.m_lengths; }

private:
    /// How many listed measures come before `measure`.
    [[nodiscard]] std::size_t listedBefore(int measure) const;

    std::vector<MeasureLength> m_lengths;
    std::vector<std::int64_t> m_ends; ///< Where each listed measure ends.
};

} // namespace cw
