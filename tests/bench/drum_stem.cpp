#include "tests/bench/drum_stem.h"

#include <random>

namespace cw::bench {

Clip drumStem()
{
    std::minstd_rand random(1);
    Samples samples{.channels = 2,
                    .values = std::vector<std::int16_t>(2 * frameAt(benchStemSeconds, defaultSampleRate))};
    for (std::size_t index = 0; index < samples.values.size(); ++index) {
        const int sinceHit = static_cast<int>(index % (defaultSampleRate / 2));
        samples.values[index] =
            static_cast<std::int16_t>((static_cast<int>(random() % 32'000) - 16'000) >> sinceHit / 2'000);
    }
    return Clip(std::move(samples));
}

} // namespace cw::bench
