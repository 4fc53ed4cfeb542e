#include "ui/panels/sounds/sound_rows.h"

#include "core/edit/sound_editing.h"
#include "core/model/bms_ids.h"
#include "core/storage/song_files.h"
#include "ui/panels/common/live_panel.h"
#include "ui/session/sound_text.h"
#include "ui/theme/colours.h"

#include <QCoreApplication>

namespace cw {

namespace {

struct RowText {
    Q_DECLARE_TR_FUNCTIONS(SoundRows)
};

QString soundToolTip(const SoundRow& row)
{
    if (row.isHeading())
        return RowText::tr("Click to fold or unfold the group.");
    QStringList lines{row.name, RowText::tr("Notes in this chart: %1").arg(row.uses)};
    if (row.isMissing)
        lines << RowText::tr("The file is missing. Right-click to find it.");
    else if (!row.isDefined)
        lines << RowText::tr("Its notes are silent. Right-click to give it a file.");
    return plainToolTip(lines.join('\n'));
}

} // namespace

std::vector<SoundRow> soundRowsOf(const Project& project, const Chart& chart)
{
    const std::vector<std::size_t> uses = countSoundUses(project, chart.notes);
    const std::vector<SoundId> unused = unusedSounds(project);
    const std::vector<std::string> missing = missingSounds(project);
    const BmsIds bmsIds(chart);
    std::vector<SoundRow> rows;
    for (SoundId id = 1; id < uses.size(); ++id) {
        const Sound& sound = project.sound(id);
        if (!sound.isDefined() && uses[id] == 0)
            continue;
        rows.push_back(
            {.id = id,
             .name = sound.isDefined() ? soundText(sound) : RowText::tr("no file"),
             .bmsId = QString::fromStdString(bmsIds.of(id)),
             .group = QString::fromStdString(sound.group),
             .colour = sound.isDefined() ? soundColour(sound) : coloursOf(Theme::Dark).faintText,
             .uses = uses[id],
             .isDefined = sound.isDefined(),
             .isVoice = sound.voice() != nullptr,
             .isMissing = sound.fileName() && std::ranges::binary_search(missing, *sound.fileName()),
             .isUnused = std::ranges::binary_search(unused, id)});
    }
    // Sounds with no group come last.
    std::ranges::stable_sort(rows, [](const SoundRow& left, const SoundRow& right) {
        return left.group.isEmpty() != right.group.isEmpty() ? right.group.isEmpty()
                                                             : left.group < right.group;
    });
    return rows;
}

bool SoundFilter::admits(const SoundRow& row) const
{
    const std::array isShown{true, row.uses > 0, row.isUnused, row.isMissing || !row.isDefined};
    return isShown.at(static_cast<std::size_t>(show)) && std::ranges::all_of(words, [&](const QString& word) {
               return row.name.contains(word, Qt::CaseInsensitive) ||
                      row.group.contains(word, Qt::CaseInsensitive) ||
                      row.bmsId.compare(word, Qt::CaseInsensitive) == 0;
           });
}

std::vector<SoundRow> filteredSoundRows(const std::vector<SoundRow>& all, const SoundFilter& filter)
{
    const bool hasGroups = !all.empty() && !all.front().group.isEmpty();
    std::vector<SoundRow> rows;
    std::size_t heading = 0;
    for (const SoundRow& row : all) {
        if (!filter.admits(row))
            continue;
        if (hasGroups && (rows.empty() || rows[heading].group != row.group)) {
            heading = rows.size();
            rows.push_back({.name = row.group.isEmpty() ? RowText::tr("No group") : row.group,
                            .group = row.group,
                            .colour = row.group.isEmpty() ? coloursOf(Theme::Dark).dimText : row.colour});
        }
        if (hasGroups)
            ++rows[heading].uses;
        // A search also looks inside folded groups.
        if (!hasGroups || !filter.words.isEmpty() || !filter.foldedGroups.contains(row.group))
            rows.push_back(row);
    }
    return rows;
}

bool SoundModel::setRows(std::vector<SoundRow> rows)
{
    if (std::ranges::equal(rows, m_rows, {}, &SoundRow::id, &SoundRow::id)) {
        if (rows != m_rows) {
            m_rows = std::move(rows);
            emit dataChanged(index(0), index(rowCount() - 1));
        }
        return false;
    }
    beginResetModel();
    m_rows = std::move(rows);
    m_rowOfSound.clear();
    for (int row = 0; row < rowCount(); ++row) {
        if (!m_rows[row].isHeading())
            m_rowOfSound.insert(m_rows[row].id, row);
    }
    endResetModel();
    return true;
}

QModelIndex SoundModel::indexOf(SoundId id) const
{
    return index(m_rowOfSound.value(id, -1));
}

int SoundModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant SoundModel::data(const QModelIndex& index, int role) const
{
    const SoundRow& row = m_rows.at(index.row());
    if (role == Qt::DisplayRole)
        return row.name;
    return role == Qt::ToolTipRole ? soundToolTip(row) : QVariant();
}

Qt::ItemFlags SoundModel::flags(const QModelIndex& index) const
{
    // The keyboard passes over a row that is not enabled.
    return index.isValid() && !m_rows.at(index.row()).isHeading() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                                  : Qt::NoItemFlags;
}

} // namespace cw
