#pragma once

#include "core/formats/bmson/bmson_file.h"
#include "core/formats/common/tally.h"

namespace cw::bmson {

/// Chooses a resolution for a chart, and gives each of its positions a pulse. Where no resolution that
/// players can take is exact, positions are rounded and tempos trimmed so that every time stays within 10 µs.
class PulseWriter {
public:
    /// The resolution will be a multiple of `preferred` where that does no harm.
    PulseWriter(const Chart& chart, std::int64_t preferred);

    [[nodiscard]] std::int64_t resolution() const { return m_resolution; }
    /// `position` is that of a bar line or event, or either end of a note. Asking in order is fastest.
    [[nodiscard]] std::int64_t pulse(Position position);
    /// Sets the file's resolution, bar lines, tempos and stops.
    void writeTiming(File& file, Tally& losses);

private:
    /// A position whose time matters.
    struct Anchor {
        Position position;
        Position trueCounts; ///< With each measure at its true length, which need not be whole.
        double tempo = 0;    ///< Zero where none is set.
        double stop = 0;
        std::int64_t y = 0;
    };

    void findAnchors();
    void measureTrueCounts();
    [[nodiscard]] std::size_t indexOf(Position position);
    void chooseResolution(std::int64_t preferred);
    void placeAnchors();

    const Chart& m_chart;
    int m_lineCount = 0;
    std::vector<Anchor> m_anchors;
    std::size_t m_cursor = 0;
    std::int64_t m_resolution = 1;
    std::vector<Position> m_rounded;
};

/// A simple fraction within `tolerance` of `counts`, which is not negative.
[[nodiscard]] Position simplestNear(double counts, double tolerance);

} // namespace cw::bmson
