#pragma once

#include "core/formats/bmson/bmson_file.h"

namespace cw::bmson {

/// Turns a file's bar lines into measures, and its pulses into positions.
class PulseReader {
public:
    PulseReader(const File& file, std::string fileName);

    [[nodiscard]] const Measures& measures() const { return m_measures; }
    /// Throws `Error` past the last measure that a chart can have.
    [[nodiscard]] Position position(std::int64_t y) const;

private:
    /// From pulse `y` on, `pulses` make `counts`. Only a measure that is not whole counts has its own scale.
    struct Scale {
        std::int64_t y = 0;
        Position start;
        std::int64_t counts = 1;
        std::int64_t pulses = 1;
        std::int64_t wholeCountsPerPulse = 0; ///< Zero unless `pulses` divides `counts`.
    };
    void addScale(std::int64_t y, Position start, std::int64_t counts, std::int64_t pulses);

    std::string m_fileName;
    Measures m_measures;
    std::vector<Scale> m_scales;
    double m_lastPulse = 0;
};

} // namespace cw::bmson
