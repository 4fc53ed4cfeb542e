#pragma once

#include "core/formats/common/tally.h"
#include "core/formats/format.h"
#include "core/model/translation.h"

#include <unordered_map>

// What every importer needs to make a chart.

namespace cw {

/// The other games' mines have no damage of their own.
inline constexpr double importedMineDamage = 10;

inline constexpr Finding notKept{"not-imported", sayLater("The import does not keep: %1."), Severity::Hint};

/// The lanes that stand for another game's columns, left to right: all but the side tracks.
[[nodiscard]] std::vector<Lane> columnLanes(const Layout& layout);
/// Throws `Error` unless there is a layout with that many columns.
[[nodiscard]] Shared<Layout> layoutOfColumns(double count, const std::string& fileName);

/// Sets the field unless the value is empty.
void setIfGiven(Header& header, Field field, std::string_view value);
/// Sorts the notes, and gives those that are in the background at one position a column each.
[[nodiscard]] NoteList withBackgroundColumns(std::vector<Note> notes);

/// One sound for each file that is named.
class ImportedSounds {
public:
    /// `noSound` for an empty name.
    [[nodiscard]] SoundId idOf(std::string_view name);
    [[nodiscard]] SoundTable take(const std::string& fileName);

private:
    SoundTable m_table{Sound()};
    std::unordered_map<std::string, SoundId> m_ids;
};

/// Lays measures end to end, for sources whose metre can change in the middle of one.
class MeasureRow {
public:
    explicit MeasureRow(std::string fileName) : m_fileName(std::move(fileName)) {}

    /// Fills `length` with measures of `metre`, and what remains with a shorter one. A remainder up to
    /// `sliver` lengthens the measure before it instead. All are factors of a 4/4 measure.
    void append(double length, double metre, double sliver = 0);
    [[nodiscard]] Position end() const { return m_end; }
    [[nodiscard]] Measures measures() const { return Measures(m_lengths); }

private:
    void appendOne(double factor);

    std::string m_fileName;
    std::vector<MeasureLength> m_lengths;
    int m_count = 0;
    Position m_end;
};

} // namespace cw
