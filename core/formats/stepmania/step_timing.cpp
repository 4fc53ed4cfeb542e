#include "core/formats/stepmania/step_timing.h"

#include "core/formats/common/source_text.h"
#include "core/formats/importing/imported_chart.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw::stepmania {

namespace {

/// A beat at this tempo takes a tenth of a microsecond.
constexpr double warpBpm = 6e8;
/// StepMania has 48 rows to a beat.
constexpr std::int64_t countsPerRow = countsPerBeat / 48;
/// A delay comes before its row's notes and our stops after theirs, so it stands this much earlier.
constexpr Position delayLead{10};
constexpr double lastBeat = 4.0 * (limits::measures - 1);

constexpr Finding ignoredValue{
    "ignored-timing", sayLater("Tempos of zero and metres that are not positive were ignored (%1).")};

/// Files give beats to three decimals, so 1.333 stands for a row.
Position positionOfBeat(double beat)
{
    const double counts = std::clamp(beat, 0.0, lastBeat) * countsPerBeat;
    const std::int64_t row = std::llround(counts / countsPerRow) * countsPerRow;
    return Position(
        std::abs(counts - static_cast<double>(row)) < 0.002 * countsPerBeat ? row : std::llround(counts));
}

double beatOf(Position position)
{
    return position.toDouble() / countsPerBeat;
}

/// Adds a range that starts no earlier than the others.
void addRange(std::vector<Range>& ranges, Range range)
{
    if (!ranges.empty() && range.begin <= ranges.back().end)
        ranges.back().end = std::max(ranges.back().end, range.end);
    else if (!range.isEmpty())
        ranges.push_back(range);
}

/// `beat=value=…`.
struct Segment {
    double beat = 0;
    std::array<double, 3> values{};
    std::string_view text;

    [[nodiscard]] Position position() const { return positionOfBeat(beat); }
};

/// All that happens to the clock at one position.
struct Change {
    double bpm = 0;
    double pauseSeconds = 0;
    Position warpEnd;
};

class TimingReader {
public:
    TimingReader(const Tags& song, const Tags& chart, const std::string& fileName, Tally& findings)
        : m_song(song), m_chart(chart), m_fileName(fileName), m_findings(findings)
    {
    }

    StepTiming read()
    {
        const Tag& offset = m_chart.has("offset") ? m_chart["offset"] : m_song["offset"];
        m_result.musicOffset = trimmed(offset.value).empty() ? 0 : 0 - number(offset.value, offset.line);
        const double initialBpm = gatherChanges();
        enforceLimit(std::abs(m_result.musicOffset), limits::songSeconds, sayLater("seconds of offset"),
                     m_fileName);
        addTemposAndStops(initialBpm);
        double scroll = 1;
        for (const Segment& segment : segments("scrolls")) {
            if (std::exchange(scroll, segment.values[0]) != segment.values[0])
                m_events.push_back(
                    {.position = segment.position(), .kind = EventKind::Scroll, .value = scroll});
        }
        addSpacing(Timing(initialBpm, {}, m_events).tempoMap());
        for (const Segment& fake : segments("fakes"))
            addRange(m_result.fakes, {fake.position(), positionOfBeat(fake.beat + fake.values[0])});
        std::vector<Bookmark> bookmarks;
        for (const Segment& label : segments("labels")) {
            // StepMania gives every song this one.
            if (!equalsIgnoringCase(label.text, "Song Start"))
                bookmarks.push_back({label.position(), std::string(label.text)});
        }
        m_result.bookmarks = std::move(bookmarks);
        m_result.timing = Timing(initialBpm, {}, std::move(m_events));
        return std::move(m_result);
    }

    /// Rows are counted four beats to a comma whatever the metre, which only moves the bar lines.
    Measures measures(Position reach)
    {
        MeasureRow row(m_fileName);
        double metre = 1;
        for (const Segment& signature : segments("timesignatures")) {
            const double factor = signature.values[0] / signature.values[1];
            if (!(signature.values[0] > 0 && factor >= 1.0 / 192 && factor <= 1024)) {
                m_findings.addAtLine(ignoredValue, tag("timesignatures").line);
                continue;
            }
            row.append((signature.position() - row.end()).toDouble() / countsPerMeasure, metre);
            // A measure that is not whole counts would stretch the beats in it.
            metre = static_cast<double>(Measures::spanOf(factor)) / countsPerMeasure;
        }
        const double rest = std::max(0.0, (reach - row.end()).toDouble()) / countsPerMeasure;
        row.append((std::floor(rest / metre) + 1) * metre, metre);
        return row.measures();
    }

private:
    /// A chart with tempos of its own takes none of the song's timing.
    [[nodiscard]] const Tag& tag(std::string_view name) const
    {
        return !m_chart.text(name).empty() || !m_chart.text("bpms").empty() ? m_chart[name] : m_song[name];
    }

    [[nodiscard]] double number(std::string_view text, int line) const
    {
        if (const std::optional<double> value = parseNumber(text))
            return std::clamp(*value, -1e12, 1e12);
        throw Error("bad-value",
                    say("\"%1\" is not a number. Timing is written as in 0=120.5,16=140. Correct it in a "
                        "text editor.",
                        trimmed(text).substr(0, 40)),
                    m_fileName, line);
    }

    [[nodiscard]] std::vector<Segment> segments(std::string_view name) const
    {
        const Tag& list = tag(name);
        std::vector<Segment> read;
        int line = list.line;
        const char* counted = list.value.data();
        for (const std::string_view entry : splitTrimmed(list.value, ',')) {
            line += static_cast<int>(std::count(std::exchange(counted, entry.data()), entry.data(), '\n'));
            const std::vector<std::string_view> parts = splitTrimmed(entry, '=');
            const bool isLabel = name == "labels";
            if (entry.empty() || (isLabel && (parts.size() < 2 || !parseNumber(parts[0]))))
                continue;
            Segment segment{.beat = number(parts[0], line), .text = parts.size() > 1 ? parts[1] : ""};
            for (std::size_t index = 1; !isLabel && index < std::clamp<std::size_t>(parts.size(), 2, 4);
                 ++index)
                segment.values.at(index - 1) = number(index < parts.size() ? parts[index] : "", line);
            read.push_back(segment);
            enforceLimit(static_cast<double>(read.size()), limits::events, sayLater("events"), m_fileName);
        }
        std::ranges::stable_sort(read, {}, &Segment::beat);
        return read;
    }

    /// Returns the first tempo that runs forward.
    double gatherChanges()
    {
        double initialBpm = 0;
        for (const Segment& tempo : segments("bpms")) {
            if (tempo.values[0] == 0) {
                m_findings.addAtLine(ignoredValue, tag("bpms").line);
                continue;
            }
            const Position position = m_changes.empty() ? Position() : tempo.position();
            m_changes[position].bpm = tempo.values[0];
            if (tempo.values[0] > 0 && (initialBpm == 0 || position.isZero()))
                initialBpm = tempo.values[0];
        }
        if (initialBpm == 0)
            throw Error("missing-tempo", say("The file has no tempo. Add a line such as #BPMS:0=120;"),
                        m_fileName);
        const auto addPause = [&](const Segment& pause, bool isDelay) {
            const Position position = isDelay ? pause.position() - delayLead : pause.position();
            if (pause.beat < 0 || position < Position())
                m_result.musicOffset += pause.values[0];
            else
                m_changes[position].pauseSeconds += pause.values[0];
            if (pause.values[0] > 0)
                m_result.pauses.insert(pause.position());
        };
        for (const Segment& stop : segments("stops"))
            addPause(stop, false);
        for (const Segment& delay : segments("delays"))
            addPause(delay, true);
        for (const Segment& warp : segments("warps")) {
            const Position end = positionOfBeat(warp.beat + std::max(0.0, warp.values[0]));
            m_changes[warp.position()].warpEnd = end;
            m_changes.try_emplace(end);
        }
        return initialBpm;
    }

    /// A negative tempo or stop turns the clock back. Everything is skipped until that debt is paid.
    void addTemposAndStops(double initialBpm)
    {
        double bpm = initialBpm;
        double written = initialBpm;
        double debt = 0;
        Position warpEnd;
        for (auto change = m_changes.begin(); change != m_changes.end(); ++change) {
            const Position position = change->first;
            bpm = change->second.bpm == 0 ? bpm : change->second.bpm;
            warpEnd = std::max(warpEnd, change->second.warpEnd);
            const double pause = std::max(0.0, change->second.pauseSeconds - debt);
            debt = std::max(0.0, debt - change->second.pauseSeconds);

            const bool clockRuns = position >= warpEnd;
            const Position paidAt = bpm > 0 && clockRuns ? positionOfBeat(beatOf(position) + debt * bpm / 60)
                                                         : Position::farthest();
            debt = paidAt <= position ? 0 : debt;
            auto next = std::next(change);
            if (debt > 0 && paidAt < (next == m_changes.end() ? Position::farthest() : next->first))
                next = m_changes.try_emplace(paidAt).first;
            const Position until = next == m_changes.end() ? Position::farthest() : next->first;

            const bool isWarp = !clockRuns || bpm < 0 || debt > 0;
            if (isWarp)
                addRange(m_result.warps, {position, until});
            if (const double tempo = isWarp ? warpBpm : bpm; std::exchange(written, tempo) != tempo)
                m_events.push_back({.position = position, .kind = EventKind::Tempo, .value = tempo});
            if (pause > 0)
                m_events.push_back({.position = position,
                                    .kind = EventKind::Stop,
                                    .value = pause * written / 60 * stopUnitsPerMeasure / 4});
            if (isWarp && clockRuns)
                debt = until == paidAt ? 0 : debt - beatOf(until - position) * 60 / bpm;
        }
    }

    /// A speed is reached over some beats or seconds, where our spacing runs straight from point to point.
    void addSpacing(const TempoMap& tempoMap)
    {
        double factor = 1;
        Position latest(-1);
        const auto addPoint = [&](Position position) {
            latest = std::max(position, latest + Position(1));
            m_events.push_back({.position = latest, .kind = EventKind::Spacing, .value = factor});
        };
        for (const Segment& speed : segments("speeds")) {
            const auto [target, duration, inSeconds] = speed.values;
            if (target == factor)
                continue;
            const Position start = speed.position();
            const double endBeat = inSeconds != 0
                                       ? tempoMap.countsAt(tempoMap.seconds(start) + duration) / countsPerBeat
                                       : speed.beat + duration;
            if (start > latest && (!start.isZero() || duration > 0))
                addPoint(start);
            factor = target;
            addPoint(positionOfBeat(endBeat));
        }
    }

    const Tags& m_song;
    const Tags& m_chart;
    const std::string& m_fileName;
    Tally& m_findings;
    std::map<Position, Change> m_changes;
    std::vector<Event> m_events;
    StepTiming m_result;
};

} // namespace

bool StepTiming::canBeHit(Position position) const
{
    const auto isIn = [&](const std::vector<Range>& ranges) {
        const auto range = std::ranges::upper_bound(ranges, position, {}, &Range::end);
        return range != ranges.end() && range->contains(position);
    };
    return !isIn(fakes) && (!isIn(warps) || pauses.contains(position));
}

bool hasOwnTiming(const Tags& chart)
{
    static constexpr std::array names{"offset",         "bpms",   "stops",   "delays", "warps",
                                      "timesignatures", "speeds", "scrolls", "fakes",  "labels"};
    return std::ranges::any_of(names, [&](const char* name) { return chart.has(name); });
}

StepTiming readTiming(const Tags& song, const Tags& chart, Position reach, const std::string& fileName,
                      Tally& findings)
{
    TimingReader reader(song, chart, fileName, findings);
    StepTiming read = reader.read();
    read.timing = read.timing.withMeasures(reader.measures(reach));
    return read;
}

} // namespace cw::stepmania
