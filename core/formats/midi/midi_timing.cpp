#include "core/formats/midi/midi_timing.h"

#include "core/model/input_limits.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw::smf {

namespace {

/// A file holds whole microseconds to a beat, so 90 BPM comes back as 89.99996. This undoes that.
double bpmOf(std::uint32_t microseconds)
{
    const double exact = microsecondsPerMinute / microseconds;
    const double typed = std::round(exact * 100) / 100;
    return std::abs(microsecondsPerMinute / typed - microseconds) < 1 ? typed : exact;
}

/// A time signature inside a measure cuts that measure short, as it does in a DAW.
Measures measuresOf(const File& file, Position end, const std::string& fileName)
{
    std::vector<MeasureLength> lengths;
    int measure = 0;
    std::int64_t start = 0;
    std::int64_t span = countsPerMeasure;
    const auto addMeasure = [&](std::int64_t counts) {
        if (measure >= limits::measures)
            throw Error("too-many-measures",
                        say("The song has more than %1 measures. Shorten it.", limits::measures), fileName);
        if (counts != countsPerMeasure)
            lengths.push_back({measure, static_cast<double>(counts) / countsPerMeasure});
        ++measure;
        start += counts;
    };
    for (const Message& message : file.messages) {
        if (!message.isMeta(TimeSignature) || message.data.size() < 2)
            continue;
        const auto beats = static_cast<std::uint8_t>(message.data[0]);
        const auto power = static_cast<std::uint8_t>(message.data[1]);
        const std::int64_t at = positionOf(file, message.tick).count();
        if (beats == 0 || power > 7 || at > end.count())
            continue;
        while (start < at)
            addMeasure(std::min(span, at - start));
        span = beats * countsPerMeasure >> power;
    }
    while (start <= end.count())
        addMeasure(span);
    return Measures(std::move(lengths));
}

} // namespace

Position positionOf(const File& file, std::int64_t tick)
{
    return Position(tick).scaled(countsPerBeat, file.ticksPerBeat);
}

Timing timingOf(const File& file, std::int64_t lastTick, const std::string& fileName)
{
    std::vector<Event> tempos{{Position(), EventKind::Tempo, file.fixedBpm.value_or(defaultBpm)}};
    for (const Message& message : file.messages) {
        if (!message.isMeta(Tempo) || file.fixedBpm || message.tick > lastTick)
            continue;
        const std::uint32_t microseconds = fromBigEndian(message.data);
        if (message.data.size() != 3 || microseconds == 0)
            continue;
        const Event tempo{positionOf(file, message.tick), EventKind::Tempo, bpmOf(microseconds)};
        if (tempos.back().position == tempo.position)
            tempos.pop_back();
        if (tempos.empty() || tempos.back().value != tempo.value)
            tempos.push_back(tempo);
    }
    if (tempos.size() > limits::events)
        throw Error("too-many-events",
                    say("The tempo changes more than %1 times. Thin it out.", limits::events), fileName);
    const Position end = positionOf(file, lastTick);
    Timing timing(tempos.front().value, measuresOf(file, end, fileName), {tempos.begin() + 1, tempos.end()});
    if (timing.seconds(end) > limits::songSeconds)
        throw Error("song-too-long",
                    say("The song lasts more than %1 hours. Shorten it.", limits::songSeconds / 3600),
                    fileName);
    return timing;
}

} // namespace cw::smf
