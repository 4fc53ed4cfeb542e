#include "core/formats/importing/imported_chart.h"

#include "core/formats/common/source_text.h"
#include "core/model/input_limits.h"
#include "core/model/sorting.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <algorithm>
#include <cmath>

namespace cw {

std::vector<Lane> columnLanes(const Layout& layout)
{
    std::vector<Lane> lanes;
    for (int index = 0; index < layout.laneCount(); ++index) {
        if (layout.lanes[index].role != LaneRole::SideTrack)
            lanes.push_back(Lane::key(index));
    }
    return lanes;
}

Shared<Layout> layoutOfColumns(double count, const std::string& fileName)
{
    if (const auto layout = findLayout(formatNumber(count) + 'k'))
        return *layout;
    throw Error("bad-key-count",
                say("The chart has %1 keys, and a layout has 1 to %2. Correct the key count in the file.",
                    count, limits::lanes),
                fileName);
}

void setIfGiven(Header& header, Field field, std::string_view value)
{
    if (!value.empty())
        header[field] = value;
}

NoteList withBackgroundColumns(std::vector<Note> notes)
{
    sortByPosition(notes);
    for (std::size_t index = 1; index < notes.size(); ++index) {
        const Note& before = notes[index - 1];
        if (before.lane.isBackground() && before.position == notes[index].position)
            notes[index].lane =
                Lane::background(std::min(before.lane.index() + 1, limits::backgroundColumns - 1));
    }
    return NoteList(std::move(notes));
}

SoundId ImportedSounds::idOf(std::string_view name)
{
    if (name.empty())
        return noSound;
    const auto [entry, isNew] = m_ids.try_emplace(std::string(name), static_cast<SoundId>(m_table.size()));
    if (isNew)
        m_table.push_back({SoundFile{entry->first}});
    return entry->second;
}

SoundTable ImportedSounds::take(const std::string& fileName)
{
    enforceLimit(static_cast<double>(m_ids.size()), limits::sounds, sayLater("sounds"), fileName);
    return std::move(m_table);
}

void MeasureRow::append(double length, double metre, double sliver)
{
    double whole = std::floor(length / metre + 1e-9);
    double rest = length - whole * metre;
    if (whole > 0 && rest < metre * 1e-9) {
        rest = 0;
    } else if (whole > 0 && rest <= sliver) {
        whole -= 1;
        rest += metre;
    }
    enforceLimit(m_count + whole + 1, limits::measures, sayLater("measures"), m_fileName);
    for (int index = 0; index < static_cast<int>(whole); ++index)
        appendOne(metre);
    // The subtraction leaves noise on what was a whole number of counts.
    const double tidy = std::round(rest * countsPerMeasure) / countsPerMeasure;
    if (rest > 0)
        appendOne(tidy > 0 && std::abs(tidy - rest) < 1e-10 ? tidy : rest);
}

void MeasureRow::appendOne(double factor)
{
    if (factor != 1)
        m_lengths.push_back({m_count, factor});
    ++m_count;
    m_end = m_end + Position(Measures::spanOf(factor));
}

} // namespace cw
