#include "core/formats/clipboard/clipboard.h"
#include "core/formats/clipboard/records.h"
#include "core/model/fraction.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw {

namespace {

using namespace clipboard;
using bms::Role;

/// Takes the text up to the next of these separators off the front.
std::string_view takeUpTo(std::string_view& text, std::string_view separators)
{
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(
        std::min(text.size(), taken.size() + (text.substr(taken.size(), 2) == "\r\n" ? 2 : 1)));
    return taken;
}

std::string_view takeHeading(std::string_view& text)
{
    if (text.starts_with(bms::utf8Mark))
        text.remove_prefix(bms::utf8Mark.size());
    text = trimmed(text.substr(0, text.find('\0')));
    return trimmed(takeUpTo(text, "\r\n"));
}

bool hasLengths(std::string_view heading)
{
    return equalsIgnoringCase(heading, std::string(ibmscHeading) += ibmscLengthsMark);
}

/// iBMSC prints a septuplet as a decimal, from which this gets the exact fraction back.
std::optional<Position> positionOf(double ticks)
{
    constexpr double printedPrecision = 1e-6;
    constexpr std::int64_t finestDivision = 100'000;
    if (ticks < 0 || ticks >= static_cast<double>(limits::measures * ticksPerMeasure))
        return std::nullopt;
    const double counts = ticks * countsPerTick;
    const Fraction rest = simpleFractionNear(counts - std::floor(counts), printedPrecision, finestDivision);
    return Position::floorOf(counts) + Position::ratio(rest.numerator, rest.denominator);
}

/// Three digits of channel, one of kind, seven of position, then the value.
std::optional<Record> parseBmse(std::string_view line)
{
    constexpr std::size_t valueAt = 11;
    if (line.size() <= valueAt || line.find_first_not_of("0123456789") < valueAt || line[3] > '2')
        return std::nullopt;
    const auto position = positionOf(*parseNumber(line.substr(4, 7)));
    const auto value = bms::leadingNumber(line.substr(valueAt));
    if (!position || !value)
        return std::nullopt;
    Record record{.channel = bms::channelNamed(line.substr(1, 2)),
                  .role = std::array{Role::Visible, Role::Invisible, Role::Held}[line[3] - '0'],
                  .position = *position,
                  .value = *value};
    if (const int number = static_cast<int>(*parseNumber(line.substr(0, 3))); number >= bmseFirstBackground) {
        record.channel = bms::backgroundChannel;
        record.column = number - bmseFirstBackground;
    } else if (const Role role = bms::roleOf(record.channel); role == Role::Held || role == Role::Invisible) {
        record.role = role;
    }
    return record;
}

/// Column, position, value, length or long-note flag, invisible flag and, from μBMSC, mine flag.
std::optional<Record> parseIbmsc(std::string_view line, bool withLengths)
{
    std::vector<double> numbers;
    while (!line.empty() && numbers.size() <= 6) {
        const auto number = bms::leadingNumber(takeUpTo(line, " \t"));
        if (!number)
            return std::nullopt;
        numbers.push_back(*number);
        line = trimmed(line);
    }
    if (numbers.size() != 5 && numbers.size() != 6)
        return std::nullopt;
    const auto position = positionOf(numbers[1]);
    const auto end = positionOf(numbers[1] + (withLengths ? numbers[3] : 0));
    if (!position || !end || *end < *position || numbers[0] < 1 || numbers[0] >= limits::backgroundColumns)
        return std::nullopt;
    const auto column = static_cast<std::size_t>(numbers[0]) + (numbers.size() == 5 ? 1 : 0);
    Record record{.channel = bms::backgroundChannel,
                  .position = *position,
                  .length = *end - *position,
                  .value = numbers[2] / ibmscValueScale};
    if (column < ibmscColumns.size())
        record.channel = bms::channelNamed(ibmscColumns[column]);
    else
        record.column = static_cast<int>(column - ibmscColumns.size());
    if (numbers.size() == 6 && numbers[5] != 0)
        record.role = Role::Mine;
    else if (numbers[4] != 0)
        record.role = Role::Invisible;
    else if (!withLengths && numbers[3] != 0)
        record.role = Role::Held;
    return record;
}

class ItemMaker {
public:
    ItemMaker(const Chart& chart, bms::Report& report)
        : m_lanes(chart.layout), m_sounds(chart), m_report(report)
    {
    }

    /// Records must come in the order of their positions. Returns false for one that means nothing.
    bool add(const Record& record, int line)
    {
        const bms::ChannelUse use = m_lanes.useOf(record.channel);
        const bool isId =
            record.value >= 1 && record.value <= limits::sounds && record.value == std::floor(record.value);
        const auto id = isId ? static_cast<std::uint32_t>(record.value) : 0;
        if (use.role == Role::Event) {
            Event event{record.position, static_cast<EventKind>(use.index), record.value};
            if (event.isImage())
                event = {record.position, event.kind, 0, id};
            if (isId || !event.isImage())
                m_items.events.push_back(event);
            return isId || !event.isImage();
        }
        if (!isId || bms::roleOf(record.channel) > Role::Background)
            return false;
        if (record.role != Role::Held || record.channel == bms::backgroundChannel || !endHold(record, id))
            addNote(record, use, id, line);
        return true;
    }

    ClipboardItems finish()
    {
        std::sort(m_items.notes.begin(), m_items.notes.end());
        std::stable_sort(m_items.events.begin(), m_items.events.end());
        m_items.problems = m_report.finish();
        return std::move(m_items);
    }

private:
    bool endHold(const Record& record, std::uint32_t id)
    {
        const auto head = m_heads.extract(record.channel);
        if (!head)
            return false;
        if (Note& note = m_items.notes[head.mapped()]; note.lane.isKey()) {
            note.length = record.position - note.position;
            note.tailSound =
                note.isHold() && m_sounds.soundOf(id) != note.sound ? m_sounds.soundOf(id) : noSound;
        }
        return true;
    }

    void addNote(const Record& record, bms::ChannelUse use, std::uint32_t id, int line)
    {
        const bool isKey = use.role < Role::Background;
        const bool isSilent = record.role == Role::Mine || record.role == Role::Invisible;
        if (use.role == Role::Unknown)
            m_report.warn(
                "no-such-lane", line,
                say(isSilent
                        ? sayLater("This layout has no lane for channel %1, so a note is left out.")
                        : sayLater(
                              "This layout has no lane for channel %1, so a note goes to the background."),
                    bms::formatId(record.channel, bms::usualBase)));
        if (use.role == Role::Unknown && isSilent)
            return;
        Note note{.position = record.position,
                  .length = isKey && !isSilent ? record.length : Position(),
                  .lane = isKey ? Lane::key(use.index) : Lane::background(record.column)};
        if (isKey && record.role == Role::Mine) {
            note.kind = NoteKind::Mine;
            note.setDamage(id / 2.0);
        } else {
            note.kind = isKey && isSilent ? NoteKind::Invisible : NoteKind::Normal;
            note.sound = m_sounds.soundOf(id);
        }
        if (note.kind != NoteKind::Mine && note.sound == noSound)
            m_report.warn("no-such-sound", line,
                          say("This chart has no sound number %1, so a note is silent.", id));
        if (record.role == Role::Held)
            m_heads[record.channel] = m_items.notes.size();
        m_items.notes.push_back(note);
    }

    bms::LaneMap m_lanes;
    SoundNumbers m_sounds;
    bms::Report& m_report;
    std::map<bms::Channel, std::size_t> m_heads; ///< A start that finds no end stays a tap.
    ClipboardItems m_items;
};

} // namespace

bool isClipboardText(std::string_view text)
{
    const std::string_view heading = takeHeading(text);
    return equalsIgnoringCase(heading, bmseHeading) || equalsIgnoringCase(heading, ibmscHeading) ||
           hasLengths(heading);
}

ClipboardItems readClipboardText(std::string_view text, const Chart& chart)
{
    bms::Report report({});
    if (!isClipboardText(text))
        report.fail("not-notes", say("The clipboard holds no notes of BMSE or iBMSC."));
    const std::string_view heading = takeHeading(text);
    const bool isBmse = equalsIgnoringCase(heading, bmseHeading);
    const bool withLengths = hasLengths(heading);
    const auto skip = [&](int line) {
        report.warn("invalid-line", line,
                    say("Line %1 of the clipboard is no note or event, and is left out.", line));
    };
    std::vector<std::pair<Record, int>> records;
    for (int number = 2; !text.empty(); ++number) {
        const std::string_view line = trimmed(takeUpTo(text, "\r\n"));
        if (const auto record = isBmse ? parseBmse(line) : parseIbmsc(line, withLengths))
            records.emplace_back(*record, number);
        else if (!line.empty())
            skip(number);
        if (records.size() > limits::notes)
            report.fail("too-large", say("The clipboard holds more than %1 notes.", limits::notes));
    }
    std::ranges::stable_sort(records, {}, [](const auto& entry) { return entry.first.position; });
    ItemMaker maker(chart, report);
    for (const auto& [record, line] : records) {
        if (!maker.add(record, line))
            skip(line);
    }
    return maker.finish();
}

} // namespace cw
