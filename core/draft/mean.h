#pragma once

namespace cw {

struct Mean {
    double sum = 0;
    double count = 0;

    void add(double value, double times = 1)
    {
        sum += value * times;
        count += times;
    }
    [[nodiscard]] double value() const { return sum / count; }
};

} // namespace cw
