#include "ui/difficulties/difference_table.h"

#include "core/check/difference_text.h"
#include "ui/difficulties/chart_actions.h"
#include "ui/session/position_text.h"
#include "ui/theme/colours.h"

#include <QHeaderView>

namespace cw {

class DifferenceTable::Rows : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Place, Change, Description };

    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::vector<SoundDifference> differences, Timing timing, std::string otherName)
    {
        beginResetModel();
        m_differences = std::move(differences);
        m_timing = std::move(timing);
        m_otherName = std::move(otherName);
        endResetModel();
    }

    [[nodiscard]] const SoundDifference& at(int row) const { return m_differences.at(row); }

    [[nodiscard]] Position positionAt(int row) const
    {
        const SoundDifference::Place& place = at(row).second ? *at(row).second : *at(row).first;
        if (std::abs(m_timing.seconds(place.position) - place.seconds) < sameTimeSeconds)
            return place.position;
        return Position::floorOf(std::max(0.0, m_timing.tempoMap().countsAt(place.seconds) + 0.5));
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_differences.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return Description + 1; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const auto kind = static_cast<std::size_t>(at(index.row()).kind);
        if (role == Qt::ForegroundRole && index.column() == Change)
            return QColor(std::array{colours().playhead, colours().error, colours().warning}.at(kind));
        if (role != Qt::DisplayRole)
            return {};
        if (index.column() == Place)
            return positionText(m_timing.measures(), positionAt(index.row()));
        if (index.column() == Change)
            return std::array{Difficulties::tr("Added"), Difficulties::tr("Missing"),
                              Difficulties::tr("Moved")}
                .at(kind);
        return QString::fromStdString(describeDifference(at(index.row()), m_otherName));
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override
    {
        const QStringList titles{Difficulties::tr("Measure"), Difficulties::tr("Change"),
                                 Difficulties::tr("Sound")};
        return role == Qt::DisplayRole ? titles.value(section) : QVariant();
    }

private:
    std::vector<SoundDifference> m_differences;
    Timing m_timing;
    std::string m_otherName;
};

DifferenceTable::DifferenceTable() : m_rows(new Rows(this))
{
    setModel(m_rows);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setItemsExpandable(false);
    setAllColumnsShowFocus(true);
    header()->resizeSection(Rows::Place, fontMetrics().horizontalAdvance("000 + 191/192") + 16);
    header()->resizeSection(Rows::Change, fontMetrics().horizontalAdvance(Difficulties::tr("Missing")) + 24);
}

void DifferenceTable::list(std::vector<SoundDifference> differences, Timing timing, std::string otherName)
{
    m_rows->reset(std::move(differences), std::move(timing), std::move(otherName));
}

const SoundDifference& DifferenceTable::differenceAt(int row) const
{
    return m_rows->at(row);
}

Position DifferenceTable::positionAt(int row) const
{
    return m_rows->positionAt(row);
}

} // namespace cw
