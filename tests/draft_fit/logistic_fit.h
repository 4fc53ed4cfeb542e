#pragma once

#include <vector>

namespace cw::fit {

struct Observation {
    std::vector<double> values;
    bool happened = false;
    double importance = 1;
};

/// The weights of a logistic regression, each drawn towards zero by its own `shrinkage`.
[[nodiscard]] std::vector<double> logisticFit(const std::vector<const Observation*>& observations,
                                              const std::vector<double>& shrinkage);

} // namespace cw::fit
