#include "ui/playback/mixer_panel.h"

#include "ui/panels/common/live_panel.h"
#include "ui/playback/player.h"
#include "ui/session/menu_text.h"
#include "ui/session/workbench.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

namespace cw {

namespace {

template <typename Key>
std::set<Key>& columnOf(MuteAndSolo<Key>& switches, int column)
{
    return column == MixerPanel::MuteColumn ? switches.muted : switches.soloed;
}

/// Whether a lane or group is muted or soloed, after `wanted` is applied if it is given.
template <typename Key>
bool switchOf(MuteAndSolo<Key>& switches, const Key& key, int column, std::optional<bool> wanted)
{
    std::set<Key>& keys = columnOf(switches, column);
    if (wanted == true)
        keys.insert(key);
    else if (wanted == false)
        keys.erase(key);
    return keys.contains(key);
}

bool switchOf(Balance& balance, const std::variant<std::monostate, Lane, std::string>& part, int column,
              std::optional<bool> wanted = {})
{
    if (const auto* lane = std::get_if<Lane>(&part))
        return switchOf(balance.lanes, *lane, column, wanted);
    if (const auto* group = std::get_if<std::string>(&part))
        return switchOf(balance.groups, *group, column, wanted);
    return balance.musicMuted = wanted.value_or(balance.musicMuted);
}

} // namespace

MixerPanel::MixerPanel(Workbench& workbench, Player& player)
    : m_workbench(workbench), m_player(player), m_list(new QTreeWidget)
{
    auto* form = new QFormLayout;
    addVolume(*form, tr("Keys"), &PlaybackSettings::keyVolume);
    addVolume(*form, tr("Background"), &PlaybackSettings::backgroundVolume);

    m_list->setHeaderLabels({tr("Part"), tr("Mute"), tr("Solo")});
    m_list->setRootIsDecorated(false);
    m_list->setAccessibleName(tr("Parts"));
    m_list->setStatusTip(tr("Click a box, or press Enter on it, to mute or solo that part"));
    m_list->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_list->installEventFilter(this);
    m_list->setUniformRowHeights(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    for (const Column column : {MuteColumn, SoloColumn})
        m_list->header()->resizeSection(
            column, fontMetrics().horizontalAdvance(m_list->headerItem()->text(column) + "000"));
    connect(m_list, &QTreeWidget::itemChanged, this,
            [this](const QTreeWidgetItem* item, int column) { toggle(*item, column); });

    auto* hearAll = new QToolButton;
    QAction* hearing = workbench.actions().find("play.hearEverything");
    hearing->setIconText(withoutMnemonic(hearing->text()));
    hearing->setToolTip(hearing->iconText());
    hearAll->setDefaultAction(hearing);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addLayout(form);
    layout->addWidget(m_list);
    QLabel* advice = adviceLabel(tr("Open a song to mute or solo its parts."));
    layout->addWidget(advice);
    const auto showListOrAdvice = [this, advice] {
        m_list->setVisible(m_workbench.session() != nullptr);
        advice->setVisible(m_workbench.session() == nullptr);
    };
    connect(&workbench, &Workbench::sessionChanged, this, showListOrAdvice);
    showListOrAdvice();
    layout->addWidget(hearAll, 0, Qt::AlignRight);

    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(200);
    m_refreshTimer.callOnTimeout(this, &MixerPanel::refresh);
    connect(&workbench, &Workbench::projectChanged, &m_refreshTimer, qOverload<>(&QTimer::start));
    connect(&player, &Player::settingsChanged, this, &MixerPanel::refresh);
}

void MixerPanel::addVolume(QFormLayout& form, const QString& label, int PlaybackSettings::*volume)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, PlaybackSettings::mostVolume);
    slider->setAccessibleName(label);
    auto* percent = new QLabel;
    percent->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    percent->setFixedWidth(fontMetrics().horizontalAdvance(tr("%1%").arg(1000)));
    auto* row = new QHBoxLayout;
    row->addWidget(slider);
    row->addWidget(percent);
    form.addRow(label, row);
    const auto showVolume = [this, slider, percent, volume] {
        slider->setValue(m_player.settings().*volume);
        percent->setText(tr("%1%").arg(slider->value()));
    };
    showVolume();
    connect(&m_player, &Player::settingsChanged, this, showVolume);
    connect(slider, &QSlider::valueChanged, this,
            [this, volume](int value) { m_player.setSetting(volume, value); });
}

/// Enter ticks a box, since Space plays the song.
bool MixerPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    QTreeWidgetItem* item = key == Qt::Key_Return || key == Qt::Key_Enter ? m_list->currentItem() : nullptr;
    if (!item)
        return false;
    const int column = std::max<int>(MuteColumn, m_list->currentColumn());
    if (item->data(column, Qt::CheckStateRole).isValid())
        item->setCheckState(column, item->checkState(column) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    return true;
}

void MixerPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

std::vector<MixerPanel::Row> MixerPanel::currentRows() const
{
    const Session* session = m_workbench.session();
    if (!session)
        return {};
    const Chart& chart = session->chart();
    std::vector<Row> rows;
    if (musicOf(session->project(), chart).index() != 0)
        rows.push_back({tr("Music")});
    std::set<std::string_view> groups;
    for (const Sound& sound : *session->project().sounds) {
        if (sound.isDefined() && !sound.group.empty() && groups.insert(sound.group).second)
            rows.push_back({tr("Group %1").arg(QString::fromStdString(sound.group)), sound.group});
    }
    for (int index = 0; index < chart.layout->laneCount(); ++index)
        rows.push_back(
            {tr("Lane %1").arg(QString::fromStdString(chart.layout->lanes[index].name)), Lane::key(index)});
    for (int column = 0; column < chart.notes.backgroundColumns(); ++column)
        rows.push_back({tr("Background %1").arg(column + 1), Lane::background(column)});
    return rows;
}

void MixerPanel::refresh()
{
    if (!isVisible())
        return;
    const QSignalBlocker blocker(m_list);
    if (std::vector<Row> rows = currentRows(); rows != m_rows) {
        m_rows = std::move(rows);
        m_list->clear();
        for (const Row& row : m_rows) {
            auto* item = new QTreeWidgetItem(m_list, QStringList{row.name});
            item->setSizeHint(NameColumn, {0, fontMetrics().height() * 3 / 2});
        }
    }
    Balance balance = m_player.balance();
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        for (const Column column : {MuteColumn, SoloColumn}) {
            if (column == MuteColumn || m_rows[index].part.index() != 0)
                m_list->topLevelItem(index)->setCheckState(
                    column, switchOf(balance, m_rows[index].part, column) ? Qt::Checked : Qt::Unchecked);
        }
    }
}

void MixerPanel::toggle(const QTreeWidgetItem& item, int column)
{
    Balance balance = m_player.balance();
    switchOf(balance, m_rows.at(m_list->indexFromItem(&item).row()).part, column,
             item.checkState(column) == Qt::Checked);
    // Queued, since the refresh that follows may delete the item that is being clicked.
    QMetaObject::invokeMethod(
        this, [this, balance] { m_player.setBalance(balance); }, Qt::QueuedConnection);
}

} // namespace cw
