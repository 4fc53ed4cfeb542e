#include "core/formats/bms/data_writer.h"

#include "core/formats/bms/conversions.h"
#include "core/model/text.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace cw::bms {

namespace {

using Cells = std::span<const Cell>;
using Lines = std::vector<const Line*>;

/// Unrelated divisions share a line up to this many slots. Beyond it they take a line each, which players
/// merge.
constexpr std::int64_t mostJoinedSlots = countsPerMeasure;

/// Takes the cells of a row off the front.
Cells takeRow(Cells& cells, RowKey row)
{
    const auto end = std::ranges::find_if(cells, [&](const Cell& cell) { return cell.row != row; });
    const Cells taken(cells.begin(), end);
    cells = cells.subspan(taken.size());
    return taken;
}

std::map<RowKey, Cells> rowsToWrite(Cells before, Cells after, bool includesHolds)
{
    std::map<RowKey, Cells> rows;
    while (!before.empty() || !after.empty()) {
        const RowKey row = after.empty()    ? before.front().row
                           : before.empty() ? after.front().row
                                            : std::min(before.front().row, after.front().row);
        const Cells old = takeRow(before, row);
        const Cells now = takeRow(after, row);
        if (!std::ranges::equal(old, now) || (includesHolds && roleOf(row.channel) == Role::Held))
            rows.emplace_hint(rows.end(), row, now);
    }
    return rows;
}

class DataWriter {
public:
    DataWriter(Patch& patch, const Source& source) : m_patch(patch), m_source(source)
    {
        for (const Line& line : source.lines()) {
            if (line.isControl())
                m_controls.try_emplace(line.branch, &line);
            if (line.isControl() && !m_firstControl)
                m_firstControl = &line;
            if (!line.isData() || !line.isActive)
                continue;
            m_lines[{line.branch, line.measure, line.channel}].push_back(&line);
            if (line.channel == backgroundChannel)
                m_columns[line.measure].push_back(&line);
        }
    }

    void write(const std::map<RowKey, Cells>& rows, Cells all)
    {
        for (auto row = rows.begin(); row != rows.end();) {
            const RowKey key = row->first;
            if (key.channel == backgroundChannel) {
                const auto last = rows.lower_bound({key.measure, lengthChannel});
                writeBackground({row, last}, all);
                row = last;
            } else if (key.channel == lengthChannel) {
                writeLength(key);
                ++row;
            } else {
                replaceRow(key, formatRow((row++)->second, baseOf(key.channel, m_source.base())));
            }
        }
    }

    /// Adds an empty row in channel 02 for each length that changes, so that it is written in its turn.
    void listLengths(const Measures& before, const Measures& after, std::map<RowKey, Cells>& rows)
    {
        std::map<int, std::pair<const MeasureLength*, const MeasureLength*>> pairs;
        for (const MeasureLength& length : before.lengths())
            pairs[length.measure].first = &length;
        for (const MeasureLength& length : after.lengths())
            pairs[length.measure].second = &length;
        for (const auto& [measure, pair] : pairs) {
            const auto [old, now] = pair;
            if (old && now && old->factor == now->factor)
                continue;
            const RowKey key{static_cast<std::uint16_t>(measure), lengthChannel, 0,
                             old ? old->branch : now->branch};
            rows[key] = {};
            if (now)
                m_lengths[key] =
                    parseNumber(now->text) == now->factor ? trimmed(now->text) : formatNumber(now->factor);
            else if (old->branch != sharedBranch)
                m_lengths[key] = "1"; // It may stand over a shared length.
        }
    }

    /// `#LNTYPE 2` rows hold more than the ends of holds, so none may stay.
    void listHoldRows(std::map<RowKey, Cells>& rows) const
    {
        for (const auto& [key, lines] : m_lines) {
            const Line& line = *lines.front();
            if (roleOf(line.channel) == Role::Held)
                rows.try_emplace({line.measure, line.channel, 0, line.branch});
        }
    }

private:
    using Place = std::tuple<BranchId, int, Channel>;

    static std::string textOf(RowKey key, const std::string& data)
    {
        return dataName(key.measure, key.channel) + ':' + data;
    }

    /// Puts a line among those of its branch, by measure and channel.
    void insert(RowKey key, const std::string& data)
    {
        const std::string text = textOf(key, data);
        const auto next = m_lines.upper_bound({key.branch, key.measure, key.channel});
        if (next != m_lines.begin() && std::get<0>(std::prev(next)->first) == key.branch)
            m_patch.insertAfter(*std::prev(next)->second.back(), text);
        else if (next != m_lines.end() && std::get<0>(next->first) == key.branch)
            m_patch.insertBefore(*next->second.front(), text);
        else if (key.branch != sharedBranch)
            m_patch.insertAfter(*m_controls.at(key.branch), text);
        else if (m_firstControl)
            m_patch.insertBefore(*m_firstControl, text);
        else
            m_patch.append(text);
    }

    void replaceRow(RowKey key, const std::vector<std::string>& data)
    {
        const auto found = m_lines.find({key.branch, key.measure, key.channel});
        const Lines old = found == m_lines.end() ? Lines() : found->second;
        for (std::size_t index = 0; index < std::max(old.size(), data.size()); ++index) {
            if (index >= old.size())
                insert(key, data[index]);
            else if (index >= data.size())
                m_patch.remove(*old[index]);
            else
                m_patch.replace(old[index]->text, textOf(key, data[index]));
        }
    }

    void writeLength(RowKey key)
    {
        const auto text = m_lengths.find(key);
        replaceRow(key, text == m_lengths.end() ? std::vector<std::string>() : std::vector{text->second});
    }

    /// A measure's n-th background line is its n-th column, so empty lines hold the place of empty columns.
    void writeBackground(std::ranges::subrange<std::map<RowKey, Cells>::const_iterator> rows, Cells all)
    {
        const std::uint16_t measure = rows.front().first.measure;
        const Lines& old = m_columns[measure];
        const auto inMeasure =
            std::ranges::equal_range(all, std::pair(measure, backgroundChannel), {}, [](const Cell& cell) {
                return std::pair(cell.row.measure, cell.row.channel);
            });
        const int columnsInUse = inMeasure.empty() ? 0 : inMeasure.back().row.column + 1;
        std::size_t columns = old.size();
        std::vector<std::pair<RowKey, std::string>> overflow;
        for (const auto& [key, cells] : rows) {
            std::vector<std::string> data = formatRow(cells, m_source.base());
            for (; data.size() > 1; data.pop_back())
                overflow.emplace_back(key, std::move(data.back()));
            if (key.column >= old.size() || old[key.column]->branch != key.branch) {
                for (; columns < key.column; ++columns)
                    insert(key, "00");
                insert(key, data.at(0));
                ++columns;
            } else if (data.empty() && key.column >= columnsInUse) {
                m_patch.remove(*old[key.column]);
            } else {
                m_patch.replace(old[key.column]->text, textOf(key, data.empty() ? "00" : data[0]));
            }
        }
        for (const auto& [key, data] : overflow)
            insert(key, data);
    }

    Patch& m_patch;
    const Source& m_source;
    std::map<Place, Lines> m_lines;
    std::map<int, Lines> m_columns;
    std::map<BranchId, const Line*> m_controls; ///< The first of each branch, which opens it.
    const Line* m_firstControl = nullptr;
    std::map<RowKey, std::string> m_lengths;
};

} // namespace

std::vector<std::string> formatRow(std::span<const Cell> cells, int base)
{
    std::map<std::int64_t, std::size_t, std::greater<>> lineOfDivision;
    for (const Cell& cell : cells)
        lineOfDivision[cell.slotCount] = 0;
    std::vector<std::int64_t> slotCounts;
    std::int64_t bytes = 0;
    for (auto& [division, line] : lineOfDivision) {
        const auto fits = [wanted = division](std::int64_t size) {
            return std::lcm(size, wanted) <= std::max(size, mostJoinedSlots);
        };
        line = std::ranges::find_if(slotCounts, fits) - slotCounts.begin();
        if (line == slotCounts.size()) {
            bytes += 2 * division;
            Patch::checkSize(bytes);
            slotCounts.push_back(1);
        }
        slotCounts[line] = std::lcm(slotCounts[line], division);
    }

    std::vector<std::string> lines;
    lines.reserve(slotCounts.size());
    for (const std::int64_t size : slotCounts)
        lines.emplace_back(2 * size, '0');
    for (const Cell& cell : cells) {
        const std::size_t line = lineOfDivision[cell.slotCount];
        lines[line].replace(2 * (slotCounts[line] / cell.slotCount * cell.slot), 2, formatId(cell.id, base));
    }
    return lines;
}

void patchData(Patch& patch, const Source& source, const std::vector<Cell>& before,
               const std::vector<Cell>& after, const Measures& oldMeasures, const Measures& measures,
               Tally& losses)
{
    DataWriter writer(patch, source);
    std::map<RowKey, Cells> rows = rowsToWrite(before, after, false);
    const auto isOfHolds = [](const auto& row) { return roleOf(row.first.channel) == Role::Held; };
    if (source.holdsAreRuns() && std::ranges::any_of(rows, isOfHolds)) {
        rows = rowsToWrite(before, after, true);
        writer.listHoldRows(rows);
        patch.setHeader(Command::HoldType, "1");
        for (const Line& line : source.lines()) {
            if (!line.isActive && roleOf(line.channel) == Role::Held)
                losses.add(loss::hiddenRuns);
        }
    }
    writer.listLengths(oldMeasures, measures, rows);
    writer.write(rows, after);
}

} // namespace cw::bms
