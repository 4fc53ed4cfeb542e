#include "core/formats/bms/conversions.h"

#include "core/formats/bms/bms.h"
#include "core/formats/bms/channels.h"
#include "core/formats/bms/patch.h"

#include <algorithm>

namespace cw::bms {

namespace {

/// Empty for a measure that was removed.
std::optional<std::int64_t> shifted(std::int64_t measure, const std::vector<MeasureShift>& shifts)
{
    for (const MeasureShift& shift : shifts) {
        if (measure < shift.measure)
            continue;
        measure += shift.count;
        if (measure < shift.measure)
            return std::nullopt;
    }
    return measure;
}

std::string inUpperCase(std::string_view text)
{
    return QByteArray(text.data(), std::ssize(text)).toUpper().toStdString();
}

} // namespace

std::string dataName(int measure, Channel channel)
{
    std::string name = std::to_string(measureCount + measure) + formatId(channel, usualBase);
    name.front() = '#';
    return name;
}

Origin bmsOriginOf(const Chart& chart)
{
    if (chart.origin->format == bmsFormat)
        return *chart.origin;
    // A new difficulty has only the encoding of the chart that it was made from.
    const std::string& inherited = chart.origin->encoding;
    const bool inherits = chart.origin->format.empty() && !inherited.empty() && !Encoding(inherited).isWide();
    return {.format = std::string(bmsFormat),
            .fileName = chart.origin->fileName,
            .bytes = std::string("#PLAYER 1\r\n#BPM 130\r\n#LNTYPE 1\r\n\r\n"),
            .encoding = inherits ? inherited : std::string(utf8Name)};
}

Origin withMeasuresShifted(Origin origin, Tally& losses)
{
    const std::vector<MeasureShift> shifts = std::exchange(origin.measureShifts, {});
    if (shifts.empty())
        return origin;
    std::vector<std::optional<std::int64_t>> moved(measureCount);
    for (int measure = 0; measure < measureCount; ++measure)
        moved[measure] = shifted(measure, shifts);

    const Source source(std::move(origin));
    const LaneMap lanes = laneMapOf(source);
    Patch patch(source);
    for (const Line& line : source.lines()) {
        if (!line.isData())
            continue;
        const auto measure = moved[line.measure];
        if (measure && *measure >= 0 && *measure < measureCount) {
            patch.replace(line.name.substr(0, 4), dataName(static_cast<int>(*measure), 0).substr(0, 4));
            continue;
        }
        patch.remove(line);
        if (!line.isActive || lanes.useOf(line.channel).role == Role::Unknown)
            losses.add(measure ? loss::tooLong : loss::removedMeasures);
    }
    return patch.apply();
}

Origin inBase62(const Origin& origin)
{
    const Source source(origin);
    Patch patch(source);
    for (const Line& line : source.lines()) {
        std::string_view ids;
        if (line.isDefinition())
            ids = line.definedId();
        else if (line.command == Command::HoldEnd || (line.isData() && line.channel != lengthChannel))
            ids = line.text.substr(line.name.data() + line.name.size() - line.text.data());
        else if (line.command == Command::Base)
            patch.remove(line);
        if (isAscii(ids))
            patch.replace(ids, inUpperCase(ids));
    }
    patch.insertHeader(Command::Base, "#BASE 62");
    return patch.apply();
}

Origin inUtf8(const Origin& origin, Tally& losses)
{
    const Source source(origin);
    std::string_view text = source.text();
    if (text.starts_with(utf8Mark))
        text.remove_prefix(utf8Mark.size());
    if (!source.encoding().decodes(text))
        losses.addName(loss::undecodable, origin.encoding);
    // Without the mark, many players would take the file for Shift_JIS.
    Origin converted = origin;
    converted.bytes = std::string(utf8Mark) + source.encoding().decode(text);
    converted.encoding = utf8Name;
    return converted;
}

void renumberBranches(Chart& chart, const std::function<BranchId(BranchId)>& newId)
{
    const auto renumbered = [&](auto items) {
        for (auto& item : items)
            item.branch = newId(item.branch);
        return items;
    };
    const Timing& timing = chart.timing;
    chart.notes = NoteList(renumbered(chart.notes.toVector()));
    chart.timing = Timing(timing.initialBpm(), Measures(renumbered(timing.measures().lengths())),
                          renumbered(timing.events()));
}

} // namespace cw::bms
