#include "tests/draft_fit/logistic_fit.h"

#include <cmath>
#include <numeric>

namespace cw::fit {

namespace {

using Row = std::vector<double>;

/// Each row is an equation, with its right side last. They are positive definite, so no pivot is zero.
void eliminate(std::vector<Row>& equations)
{
    for (std::size_t pivot = 0; pivot < equations.size(); ++pivot) {
        for (std::size_t row = 0; row < equations.size(); ++row) {
            const double factor = row == pivot ? 0 : equations[row][pivot] / equations[pivot][pivot];
            for (std::size_t column = 0; column <= equations.size(); ++column)
                equations[row][column] -= factor * equations[pivot][column];
        }
    }
}

} // namespace

std::vector<double> logisticFit(const std::vector<const Observation*>& observations,
                                const std::vector<double>& shrinkage)
{
    constexpr int newtonSteps = 4;
    const std::size_t size = shrinkage.size();
    Row weights(size);
    for (int step = 0; step < newtonSteps; ++step) {
        std::vector equations(size, Row(size + 1));
        double total = 0;
        for (const Observation* observation : observations) {
            const auto& [values, happened, importance] = *observation;
            const double chance =
                1 / (1 + std::exp(-std::inner_product(values.begin(), values.end(), weights.begin(), 0.0)));
            total += importance;
            for (std::size_t row = 0; row < size; ++row) {
                const double curvature = importance * chance * (1 - chance) * values[row];
                for (std::size_t column = 0; column < size; ++column)
                    equations[row][column] += curvature * values[column];
                equations[row][size] += importance * ((happened ? 1 : 0) - chance) * values[row];
            }
        }
        for (std::size_t row = 0; row < size; ++row) {
            equations[row][row] += total * shrinkage[row];
            equations[row][size] -= total * shrinkage[row] * weights[row];
        }
        eliminate(equations);
        for (std::size_t row = 0; row < size; ++row)
            weights[row] += equations[row][size] / equations[row][row];
    }
    return weights;
}

} // namespace cw::fit
