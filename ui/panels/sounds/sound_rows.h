#pragma once

#include "core/model/project.h"

#include <QAbstractListModel>
#include <QRgb>
#include <QSet>

namespace cw {

/// A sound as the list shows it, or the heading of a group.
struct SoundRow {
    SoundId id = noSound; ///< None for a heading.
    QString name;
    QString bmsId;
    QString group;
    QRgb colour = 0;
    std::size_t uses = 0; ///< Notes of the chart in view; for a heading, its sounds.
    bool isDefined = true;
    bool isVoice = false;
    bool isMissing = false;
    bool isUnused = false; ///< By every chart.

    [[nodiscard]] bool isHeading() const { return id == noSound; }
    bool operator==(const SoundRow&) const = default;
};

/// Every sound that is defined or played, by group and then by id. It lists the song's folder.
[[nodiscard]] std::vector<SoundRow> soundRowsOf(const Project& project, const Chart& chart);

struct SoundFilter {
    enum class Show : std::uint8_t { All, Used, Unused, Missing };

    QStringList words; ///< Each must be in the name, the group or the id.
    Show show = Show::All;
    QSet<QString> foldedGroups;

    [[nodiscard]] bool admits(const SoundRow& row) const;
};

/// The sounds that pass the filter, under headings if any sound has a group.
[[nodiscard]] std::vector<SoundRow> filteredSoundRows(const std::vector<SoundRow>& all,
                                                      const SoundFilter& filter);

class SoundModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// Returns whether rows came, went or moved, which clears a view's selection.
    bool setRows(std::vector<SoundRow> rows);
    [[nodiscard]] const std::vector<SoundRow>& rows() const { return m_rows; }
    /// Invalid for a sound that is not listed.
    [[nodiscard]] QModelIndex indexOf(SoundId id) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    std::vector<SoundRow> m_rows;
    QHash<SoundId, int> m_rowOfSound;
};

} // namespace cw
