#include "core/audio/clicks.h"

#include <numbers>

namespace cw {

namespace {

constexpr Frames clickFrames = defaultSampleRate / 25;
/// Clicks any closer are heard as one, and a chart at a million BPM would ask for endless many.
constexpr Frames leastClickGap = defaultSampleRate / 200;

Clip clickAt(double hertz)
{
    std::vector<float> levels(clickFrames);
    for (std::size_t frame = 0; frame < levels.size(); ++frame) {
        const double seconds = static_cast<double>(frame) / defaultSampleRate;
        levels[frame] =
            static_cast<float>(std::sin(2 * std::numbers::pi * hertz * seconds) * std::exp(-seconds * 160));
    }
    Samples samples;
    appendAs16Bit(levels, 0.6F, samples.values);
    return Clip(std::move(samples));
}

struct Click {
    Position position;
    const Clip* clip;
};

/// `firstFrom` gives the first click at or after a position.
template <typename FirstFrom>
void addClicks(const Timing& timing, double speed, FrameRange range, Schedule& cues, FirstFrom firstFrom)
{
    const auto positionAt = [&](Frames frame) {
        const double seconds = static_cast<double>(std::max<Frames>(frame, 0)) / defaultSampleRate * speed;
        return Position::floorOf(timing.tempoMap().countsAt(seconds));
    };
    Position from = positionAt(range.begin - clickFrames);
    for (Frames budget = (range.end - range.begin + clickFrames) / leastClickGap + 2; budget > 0; --budget) {
        const std::optional<Click> click = firstFrom(from);
        const Frames start =
            click ? frameAt(timing.seconds(click->position) / speed, defaultSampleRate) : range.end;
        if (start >= range.end)
            return;
        if (start + clickFrames > range.begin)
            cues.push_back({*click->clip, start, std::max(start, range.begin),
                            std::min(start + clickFrames, range.end)});
        from = std::max(Position(click->position.count() + 1), positionAt(start + leastClickGap));
    }
}

} // namespace

void addMetronome(const Timing& timing, double speed, FrameRange range, Schedule& cues)
{
    static const Clip barClick = clickAt(1'760);
    static const Clip beatClick = clickAt(1'175);
    addClicks(timing, speed, range, cues, [&](Position from) {
        const Range measure = timing.measures().range(timing.measures().at(from));
        const std::int64_t beat = ((from - measure.begin).count() + countsPerBeat - 1) / countsPerBeat;
        const Position position = std::min(measure.begin + Position(beat * countsPerBeat), measure.end);
        return Click{position, beat == 0 || position == measure.end ? &barClick : &beatClick};
    });
}

void addKeyTicks(const Chart& chart, double speed, FrameRange range, Schedule& cues)
{
    static const Clip tick = clickAt(3'520);
    const double endSeconds = static_cast<double>(range.end) / defaultSampleRate * speed;
    const Position end = Position::floorOf(chart.timing.tempoMap().countsAt(endSeconds)) + Position(1);
    addClicks(chart.timing, speed, range, cues, [&](Position from) -> std::optional<Click> {
        for (const Note& note : chart.notes.startingIn({from, std::max(from, end)})) {
            if (note.isPlayable())
                return Click{note.position, &tick};
        }
        return std::nullopt;
    });
}

} // namespace cw
