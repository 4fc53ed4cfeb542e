#include "ui/panels/sounds/sounds_panel.h"

#include "ui/panels/common/song_file_import.h"
#include "ui/panels/sounds/install.h"
#include "ui/panels/sounds/sound_delegate.h"
#include "ui/panels/sounds/sound_menu.h"
#include "ui/panels/sounds/sound_watcher.h"
#include "ui/playback/player.h"
#include "ui/session/typed_text.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

namespace cw {

namespace {

QStringList droppedSounds(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (const QString path = url.toLocalFile(); hasSoundExtension(path) || QFileInfo(path).isDir())
            paths << path;
    }
    return paths;
}

QToolButton* soundListButton(const char* icon, const QString& toolTip)
{
    auto* button = new QToolButton;
    button->setObjectName(icon);
    button->setIcon(themeIcon(icon));
    button->setToolTip(toolTip);
    button->setAccessibleName(toolTip);
    button->setAutoRaise(true);
    return button;
}

} // namespace

SoundsPanel::SoundsPanel(Workbench& workbench, const Player& player)
    : LivePanel(workbench, std::chrono::milliseconds(60),
                tr("Open a song, or start a new one, to add sounds.")),
      m_commands(workbench),
      m_thumbnails(player, [this] { m_list->viewport()->update(); }),
      m_search(new QLineEdit),
      m_list(new QListView),
      m_advice(adviceLabel({})),
      m_show(new QComboBox),
      m_relink(soundListButton("warning", tr("Look for the missing files in a folder")))
{
    setAcceptDrops(true);
    setUpList();
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(makeHead());
    layout->addWidget(m_list, 1);
    layout->addWidget(m_advice, 1);
    layout->addLayout(makeFoot());
    connect(&workbench, &Workbench::currentSoundChanged, this, &SoundsPanel::showCurrentSound);
    connect(&player, &Player::soundsChanged, this, [this, &player] {
        m_list->viewport()->update();
        if (player.bank())
            noteFileRevision(player.bank()->revision());
    });
    present();
}

QLayout* SoundsPanel::makeHead()
{
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_filter.words = searchWords(text);
        present();
    });
    QToolButton* add = soundListButton("add", tr("Add sound files"));
    connect(add, &QToolButton::clicked, this, [this] { m_commands.askToAddFiles(); });
    QToolButton* more = soundListButton("more", tr("More"));
    connect(more, &QToolButton::clicked, this,
            [this, more] { openMenu(more->mapToGlobal(more->rect().bottomLeft()), {}); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(2);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_search, add, more})
        row->addWidget(widget);
    return row;
}

QLayout* SoundsPanel::makeFoot()
{
    m_show->addItems(QStringList(4));
    m_show->setFocusPolicy(Qt::TabFocus);
    m_show->setAccessibleName(tr("Sounds to list"));
    m_show->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_show, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_filter.show = static_cast<SoundFilter::Show>(index);
        present();
    });
    m_relink->setText(tr("Relink…"));
    m_relink->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(m_relink, &QToolButton::clicked, this, [this] { m_commands.askToRelinkMissing(); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 4);
    row->setSpacing(2);
    row->addWidget(m_show, 1);
    row->addWidget(m_relink);
    return row;
}

void SoundsPanel::setUpList()
{
    m_list->setModel(&m_model);
    m_list->setAccessibleName(tr("Sounds"));
    m_list->setStatusTip(
        tr("Click: hear the sound and write with it · Ctrl or Shift: select several · Right-click: more"));
    m_list->setItemDelegate(new SoundDelegate(m_model, m_filter, m_thumbnails, m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->installEventFilter(this);
    m_list->viewport()->installEventFilter(this);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](QPoint place) {
        openMenu(m_list->viewport()->mapToGlobal(place), m_list->indexAt(place));
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const QModelIndex index = m_list->currentIndex();
        if (!m_following && m_list->selectionModel()->isSelected(index) &&
            m_model.rows()[index.row()].id != workbench().session()->currentSound())
            m_commands.pick(m_model.rows()[index.row()].id);
    });
}

BackgroundWork::Job SoundsPanel::prepare(Session& session)
{
    return [this, project = session.project(), chart = session.chartIndex()](Progress&) {
        return [this, rows = soundRowsOf(project, project.charts[chart])]() mutable {
            if (rows != m_all) {
                m_all = std::move(rows);
                present();
            }
        };
    };
}

void SoundsPanel::forget()
{
    m_all.reset();
    m_thumbnails.clear();
    m_filter.foldedGroups.clear();
    m_search->clear();
    m_show->setCurrentIndex(0);
    present();
}

void SoundsPanel::present()
{
    const std::vector<SoundId> selected = selectedSounds();
    const int scroll = m_list->verticalScrollBar()->value();
    const QScopedValueRollback following(m_following, true);
    const bool isReset =
        m_model.setRows(m_all ? filteredSoundRows(*m_all, m_filter) : std::vector<SoundRow>());
    m_advice->setText(m_all && m_all->empty() ? tr("No sounds yet.\nDrop sound files here, or press +.")
                                              : tr("No sound matches."));
    m_advice->setVisible(m_all && m_model.rows().empty());
    m_list->setVisible(m_advice->isHidden());
    presentCounts();
    if (!isReset || !workbench().session())
        return;
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scroll);
    // The view stays where it is, unless the current sound is new to it.
    m_list->setAutoScroll(std::ranges::count(selected, workbench().session()->currentSound()) == 0);
    showCurrentSound();
    m_list->setAutoScroll(true);
}

void SoundsPanel::presentCounts()
{
    const std::array names{tr("All sounds (%1)"), tr("Used in this chart (%1)"), tr("Unused (%1)"),
                           tr("Without a file (%1)")};
    const std::span<const SoundRow> all = m_all ? *m_all : std::span<const SoundRow>();
    for (int index = 0; index < std::ssize(names); ++index) {
        const SoundFilter filter{.show = static_cast<SoundFilter::Show>(index)};
        m_show->setItemText(index, names.at(index).arg(std::ranges::count_if(
                                       all, [&](const SoundRow& row) { return filter.admits(row); })));
    }
    m_relink->setVisible(std::ranges::any_of(all, &SoundRow::isMissing));
}

void SoundsPanel::showCurrentSound()
{
    if (!workbench().session() || !isVisible())
        return;
    const QModelIndex index = m_model.indexOf(workbench().session()->currentSound());
    const QScopedValueRollback following(m_following, true);
    if (!m_isPicking && index != m_list->currentIndex())
        m_list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

void SoundsPanel::showEvent(QShowEvent* event)
{
    LivePanel::showEvent(event);
    showCurrentSound();
}

std::vector<SoundId> SoundsPanel::selectedSounds() const
{
    std::vector<SoundId> ids;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        ids.push_back(m_model.rows().at(index.row()).id);
    return ids;
}

void SoundsPanel::pressRow(const QModelIndex& index)
{
    const SoundRow& row = m_model.rows().at(index.row());
    if (!row.isHeading()) {
        // The list selects the row itself, and knows about Ctrl and Shift.
        const QScopedValueRollback picking(m_isPicking, true);
        return m_commands.pick(row.id);
    }
    if (!m_filter.foldedGroups.remove(row.group))
        m_filter.foldedGroups.insert(row.group);
    present();
    m_list->viewport()->update();
}

bool SoundsPanel::pressKey(const QObject* watched, const QKeyEvent& event)
{
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (watched == m_list && event.key() == Qt::Key_Delete) {
        m_commands.remove(selectedSounds());
    } else if (watched == m_search && (isEnter || event.key() == Qt::Key_Down)) {
        if (const auto first = std::ranges::find_if_not(m_model.rows(), &SoundRow::isHeading);
            first != m_model.rows().end())
            m_commands.pick(first->id);
        m_list->setFocus();
    } else if (!isEnter) {
        return false;
    }
    if (isEnter)
        workbench().focusTimeline();
    return true;
}

bool SoundsPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress)
        return pressKey(watched, *static_cast<QKeyEvent*>(event));
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress || watched != m_list->viewport() ||
        static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton)
        return false;
    const QModelIndex index = m_list->indexAt(static_cast<QMouseEvent*>(event)->pos());
    if (!index.isValid())
        return true;
    const bool isHeading = m_model.rows()[index.row()].isHeading();
    pressRow(index);
    return isHeading;
}

void SoundsPanel::openMenu(QPoint place, const QModelIndex& index)
{
    std::vector<SoundId> ids = selectedSounds();
    QString group;
    if (index.isValid() && m_model.rows()[index.row()].isHeading()) {
        group = m_model.rows()[index.row()].group;
        ids.clear();
        for (const SoundRow& row : *m_all) {
            if (row.group == group)
                ids.push_back(row.id);
        }
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillSoundMenu(*menu, workbench(), ids, group);
    menu->popup(place);
}

void SoundsPanel::dragEnterEvent(QDragEnterEvent* event)
{
    if (workbench().session() && !droppedSounds(*event->mimeData()).isEmpty()) {
        // The source would delete its file after a move.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void SoundsPanel::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // A question asked during the drop would hold up the program that the files came from.
    QTimer::singleShot(0, this,
                       [this, paths = droppedSounds(*event->mimeData())] { m_commands.addFiles(paths); });
}

void installSounds(Workbench& workbench)
{
    new SoundWatcher(workbench);
    addSoundActions(workbench);
    workbench.addPanel(
        {.id = "sounds",
         .title = SoundsPanel::tr("Sounds"),
         .place = PanelPlace::UpperRight,
         .create = [&workbench] { return new SoundsPanel(workbench, *workbench.findChild<Player*>()); }});
}

} // namespace cw
