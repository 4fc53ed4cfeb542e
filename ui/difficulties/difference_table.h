#pragma once

#include "core/edit/sound_difference.h"

#include <QTreeView>

namespace cw {

/// Where a chart sounds different from another, a row for each place.
class DifferenceTable : public QTreeView {
public:
    DifferenceTable();

    /// The chart, whose time axis is `timing`, is the second of each difference.
    void list(std::vector<SoundDifference> differences, Timing timing, std::string otherName);
    [[nodiscard]] const SoundDifference& differenceAt(int row) const;
    /// Where the row is in the chart, even if only the other one has the sound.
    [[nodiscard]] Position positionAt(int row) const;

private:
    class Rows;
    Rows* m_rows;
};

} // namespace cw
