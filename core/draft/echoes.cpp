#include "core/draft/candidate.h"

#include <cmath>

namespace cw {

std::vector<Echoes> echoesOf(const Candidates& candidates, const Timing& timing)
{
    // With the time as well as the place, since a phrase at another tempo needs other fingers.
    using Phrase = std::vector<std::tuple<Position, long, std::size_t>>;
    std::map<Phrase, std::size_t> firstOfPhrase;
    std::vector<Echoes> echoes;
    std::size_t index = 0;
    for (const auto measure : runsOf(candidates, &Candidate::measure)) {
        const Position start = timing.measures().start(measure.front().measure);
        Phrase phrase;
        for (const Candidate& candidate : measure) {
            // Offset so that round times do not lie where rounding error decides.
            const double centiseconds = (candidate.seconds - measure.front().seconds) * 100 + 0.123;
            phrase.emplace_back(candidate.note.position - start, std::lround(centiseconds), candidate.timbre);
        }
        const std::size_t first = firstOfPhrase.try_emplace(std::move(phrase), echoes.size()).first->second;
        echoes.resize(std::max(echoes.size(), first + measure.size()));
        for (std::size_t step = 0; step < measure.size(); ++step)
            echoes[first + step].push_back(index++);
    }
    return echoes;
}

} // namespace cw
