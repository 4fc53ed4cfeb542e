#include "core/formats/bms/bms.h"
#include "core/formats/bms/reading.h"
#include "core/formats/common/read_result.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <numeric>

namespace cw {

namespace bms {

namespace {

/// Warns where a value is more, or less, than a plain number.
std::optional<double> numberIn(const Source& source, const Line& line)
{
    if (const auto number = parseNumber(line.value))
        return number;
    const auto number = leadingNumber(line.value);
    source.report().warn(
        line.isData() ? "invalid-measure-length" : "invalid-header", line.number,
        number ? say("%1 is read as %2, but players differ on it. Write just the number.", line.name, *number)
               : say("%1 needs a number, such as 0.75 or 150, and is ignored.", line.name));
    return number;
}

Header readHeader(const Source& source)
{
    Header header;
    std::map<Field, const Line*> seen;
    for (const Line& line : source.lines()) {
        if (line.command != Command::Text || !line.isActive)
            continue;
        const Line* earlier = std::exchange(seen[line.field], &line);
        std::string& value = header[line.field];
        if (earlier && std::ranges::find(textHeaders(), line.field, &TextHeader::field)->accumulates) {
            value += '\n' + source.valueOf(line);
            continue;
        }
        if (earlier && earlier->branch == line.branch)
            source.report().warn("repeated-header", line.number,
                                 say("%1 replaces line %2. Remove one of them.", line.name, earlier->number));
        value = source.valueOf(line);
    }
    return header;
}

double readInitialBpm(const Source& source)
{
    const Line* line = source.header(Command::Tempo);
    const double bpm = line ? numberIn(source, *line).value_or(0) : 0;
    if (bpm > 0)
        return bpm;
    source.report().warn(
        "missing-tempo", line ? line->number : 0,
        say("No #BPM gives a tempo above zero, so the chart starts at %1 BPM. Players differ: set the tempo.",
            defaultBpm));
    return defaultBpm;
}

Measures readMeasures(const Source& source)
{
    std::vector<MeasureLength> lengths;
    std::map<int, const Line*> seen;
    for (const Line& line : source.lines()) {
        if (line.channel != lengthChannel || !line.isActive)
            continue;
        const auto warn = [&](std::string_view code, std::string message) {
            if (Diagnostic* entry = source.report().warn(code, line.number, std::move(message)))
                entry->measure = line.measure;
        };
        const auto factor = numberIn(source, line);
        if (!factor)
            continue;
        if (*factor <= 0 || *factor > limits::measureLength) {
            warn("invalid-measure-length", say("A measure's length must be above 0 and at most %1, so this "
                                               "one is ignored.",
                                               limits::measureLength));
            continue;
        }
        const Line* earlier = std::exchange(seen[line.measure], &line);
        if (earlier && earlier->branch == line.branch)
            warn("repeated-measure-length",
                 say("This measure length replaces that of line %1. Remove one of them.", earlier->number));
        const std::string text = parseNumber(line.value) ? std::string(line.value) : formatNumber(*factor);
        lengths.push_back({line.measure, *factor, text, line.branch});
    }
    return Measures(std::move(lengths));
}

template <typename Define>
void forEachFileName(const Source& source, Command command, Define define)
{
    const std::vector<const Line*>& lines = source.definitions(command);
    for (std::uint32_t id = 0; id < lines.size(); ++id) {
        if (lines[id] && !lines[id]->value.empty())
            define(id, source.valueOf(*lines[id]));
    }
}

void checkFormat(const Source& source)
{
    const auto isOfBms = [](const Line& line) {
        return !line.isControl() && line.command != Command::Unknown;
    };
    if (std::ranges::any_of(source.lines(), isOfBms))
        return;
    // Converters have written bmson under a BMS name. Such a file must not keep its folder from opening.
    if (source.text().find("\"sound_channels\"") == std::string_view::npos)
        source.report().fail("not-bms",
                             say("Read as %1, this is not a BMS file: no line has a command such as "
                                 "#TITLE or #00111. Check the file and its extension.",
                                 source.origin().encoding));
    source.report().add(
        Severity::Error, "not-bms", 0,
        say("This is bmson under a BMS name, so the chart is empty. Rename it to end in .bmson."));
}

void checkSettings(const Source& source)
{
    const auto expect = [&](Command command, std::string_view wanted, auto isValid) {
        if (const Line* line = source.header(command); line && !isValid(leadingNumber(line->value)))
            source.report().warn("invalid-header", line->number,
                                 say("%1 must be %2, and is ignored.", line->name, say(wanted)));
    };
    expect(Command::Base, sayLater("36 or 62"),
           [](auto base) { return base == usualBase || base == wideBase; });
    expect(Command::HoldType, sayLater("1 or 2"), [](auto type) { return type == 1 || type == 2; });
    expect(Command::HoldEnd, sayLater("an id such as ZZ"),
           [&](auto) { return source.holdEndId() != notAnId; });
}

void checkLines(const Source& source)
{
    for (const Line& line : source.lines()) {
        if (line.isHeader() && !isAscii(line.value) && !source.encoding().decodes(line.value))
            source.report().warn("undecodable-text", line.number,
                                 say("This line is not valid %1. Reopen the file with another encoding.",
                                     source.encoding().name()));
        if (line.command != Command::Unknown || !line.isActive)
            continue;
        if (line.name[0] == '#' && line.name[1] <= '9' && line.name.size() > 3)
            source.report().warn(
                "invalid-line", line.number,
                say("This line is ignored. A data line has a measure of three digits, a channel "
                    "and a colon, as in #00111:0102."));
        else if (const std::string_view name = runTogetherHeader(line.name); !name.empty())
            source.report().warn("invalid-header", line.number,
                                 say("This line is ignored. Put a plain space between %1 and its value.",
                                     source.encoding().decode(name)));
    }
}

} // namespace

std::vector<std::optional<double>> definedNumbers(const Source& source, Command command)
{
    std::vector<std::optional<double>> numbers;
    for (const Line* line : source.definitions(command))
        numbers.push_back(line ? numberIn(source, *line) : std::nullopt);
    return numbers;
}

Reading readChart(const Source& source, const LaneMap& lanes)
{
    Measures measures = readMeasures(source);
    Objects objects = readObjects(source, lanes, measures);

    SoundTable sounds(
        std::max<std::size_t>(objects.highestSound + 1, source.definitions(Command::Sound).size()));
    forEachFileName(source, Command::Sound, [&](SoundId id, std::string name) {
        if (id != noSound)
            sounds[id].source = SoundFile{std::move(name)};
    });
    std::vector<SoundId> sameIds(sounds.size());
    std::iota(sameIds.begin(), sameIds.end(), noSound);
    std::map<ImageId, std::string> images;
    forEachFileName(source, Command::Image, [&](ImageId id, std::string name) {
        images.emplace_hint(images.end(), id, std::move(name));
    });

    Chart chart{.header = readHeader(source),
                .layout = lanes.layout(),
                .timing = Timing(readInitialBpm(source), std::move(measures), std::move(objects.events)),
                .notes = std::move(objects.notes),
                .soundByBmsId = std::move(sameIds),
                .images = std::move(images),
                .origin = source.origin()};
    return {lanes, std::move(chart), std::move(sounds), std::move(objects.spellings)};
}

} // namespace bms

ReadResult readBms(std::string_view bytes, const ReadOptions& options)
{
    const bms::Source source(Origin{.format = std::string(bmsFormat),
                                    .fileName = options.fileName,
                                    .bytes = std::string(bytes),
                                    .encoding = options.encoding,
                                    .branchChoices = options.branchChoices});
    bms::checkFormat(source);
    bms::checkSettings(source);
    bms::checkLines(source);
    bms::Reading reading = bms::readChart(source);
    return resultWithinLimits(projectOf(std::move(reading.chart), std::move(reading.sounds)),
                              source.report().finish(), options.fileName);
}

} // namespace cw
