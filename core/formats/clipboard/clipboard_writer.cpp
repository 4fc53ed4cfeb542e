#include "core/formats/bms/fitting.h"
#include "core/formats/clipboard/clipboard.h"
#include "core/formats/clipboard/records.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

using namespace clipboard;
using bms::Role;

/// The texts have no silent notes, and ZZ is the id least likely to be defined.
constexpr std::uint32_t silentNumber = bms::channelCount - 1;

std::vector<Record> recordsOf(const Chart& chart, std::span<const Note> notes, std::span<const Event> events)
{
    const bms::LaneMap lanes(chart.layout);
    const SoundNumbers sounds(chart);
    std::vector<Record> records;
    for (const Note& note : notes) {
        const bms::Channel key = note.lane.isKey() ? lanes.visibleChannel(note.lane) : bms::Channel{};
        const std::uint32_t number = sounds.numberOf(note.sound);
        Record record{key,           0,           Role::Visible,
                      note.position, note.length, 1.0 * (number > 0 ? number : silentNumber)};
        if (note.kind == NoteKind::Mine)
            record = {key, 0, Role::Mine, note.position, {}, 1.0 * bms::damageId(note)};
        else if (note.kind == NoteKind::Invisible)
            record.role = Role::Invisible;
        else if (key == 0)
            record = {bms::backgroundChannel,
                      note.lane.isKey() ? 0 : note.lane.index(),
                      Role::Visible,
                      note.position,
                      {},
                      record.value};
        if (record.channel != 0)
            records.push_back(record);
    }
    for (const Event& event : events)
        records.push_back({.channel = bms::channelOf(event.kind).channel,
                           .position = event.position,
                           .value = event.isImage() ? event.image : event.value});
    return records;
}

/// Both editors paste at a bar line.
void countFromBarLine(std::vector<Record>& records, const Measures& measures)
{
    if (records.empty())
        return;
    const Position barLine =
        measures.start(measures.at(std::ranges::min(records, {}, &Record::position).position));
    for (Record& record : records)
        record.position = record.position - barLine;
}

double ticksOf(Position position)
{
    return position.toDouble() / countsPerTick;
}

std::string padded(std::int64_t number, std::size_t digits)
{
    const std::string text = std::to_string(number);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

std::string bmseLines(const Record& record)
{
    constexpr int lastColumn = 999 - bmseFirstBackground;
    const std::string channel = record.channel == bms::backgroundChannel
                                    ? padded(bmseFirstBackground + std::min(record.column, lastColumn), 3)
                                    : '0' + bms::formatId(record.channel, bms::usualBase);
    if (record.role == Role::Mine || !parseNumber(channel))
        return {};
    const std::int64_t start = std::llround(ticksOf(record.position));
    const std::int64_t end = std::llround(ticksOf(record.position + record.length));
    const auto line = [&](int kind, std::int64_t tick) {
        return spell("%1%2%3%4\r\n", channel, kind, padded(tick, 7), record.value);
    };
    return end > start ? line(2, start) + line(2, end) : line(record.role == Role::Invisible ? 1 : 0, start);
}

std::string ibmscLine(const Record& record)
{
    const auto named = std::ranges::find(ibmscColumns, bms::formatId(record.channel, bms::usualBase));
    if (named == ibmscColumns.end() && record.channel != bms::backgroundChannel)
        return {};
    const auto flag = [&](Role role) { return record.role == role ? -1 : 0; }; // Visual Basic's True is -1.
    return spell("\r\n%1 %2 %3 %4 %5 %6", named - ibmscColumns.begin() + record.column,
                 ticksOf(record.position), std::round(record.value * ibmscValueScale), ticksOf(record.length),
                 flag(Role::Invisible), flag(Role::Mine));
}

} // namespace

std::string writeClipboardText(ClipboardFormat format, const Chart& chart, std::span<const Note> notes,
                               std::span<const Event> events)
{
    std::vector<Record> records = recordsOf(chart, notes, events);
    countFromBarLine(records, chart.timing.measures());
    const bool isBmse = format == ClipboardFormat::Bmse;
    std::string text(isBmse ? bmseHeading : ibmscHeading);
    text += isBmse ? "\r\n" : ibmscLengthsMark;
    for (const Record& record : records)
        text += isBmse ? bmseLines(record) : ibmscLine(record);
    return text;
}

} // namespace cw
