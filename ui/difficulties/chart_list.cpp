#include "ui/difficulties/chart_list.h"

#include "ui/difficulties/chart_actions.h"
#include "ui/panels/common/live_panel.h"
#include "ui/theme/colours.h"
#include "ui/theme/icons.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cw {

ChartList::ChartList(Workbench& workbench) : m_workbench(workbench), m_tree(new QTreeWidget)
{
    m_tree->setObjectName("charts");
    m_tree->setColumnCount(Shown + 1);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setFocusPolicy(Qt::TabFocus); // After a click, the keys stay with the timeline.
    m_tree->setAccessibleName(Difficulties::tr("Difficulties"));
    m_tree->setStatusTip(
        Difficulties::tr("Click: edit the difficulty · Double-click: rename · Right-click: more"));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(24);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    m_tree->setSelectionMode(QAbstractItemView::NoSelection);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tree);
    QLabel* advice =
        adviceLabel(Difficulties::tr("Open a song, or start a new one, to list its difficulties."));
    column->addWidget(advice);
    addButtons();
    const auto showListOrAdvice = [this, advice] {
        m_tree->setVisible(m_workbench.session() != nullptr);
        advice->setVisible(m_workbench.session() == nullptr);
    };
    connect(&workbench, &Workbench::sessionChanged, this, showListOrAdvice);
    showListOrAdvice();

    connect(m_tree, &QTreeWidget::itemPressed, this, [this](QTreeWidgetItem* item, int pressed) {
        const bool isLeft = QGuiApplication::mouseButtons() != Qt::RightButton;
        // Queued, since a click may open a dialog and rebuild the rows.
        QMetaObject::invokeMethod(
            this,
            [this, row = m_tree->indexOfTopLevelItem(item), part = isLeft ? pressed : Name] {
                click(row, part);
            },
            Qt::QueuedConnection);
    });
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && m_tree->hasFocus())
            m_workbench.session()->showChart(m_tree->indexOfTopLevelItem(item));
    });
    connect(m_tree, &QTreeWidget::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() >= Link)
            click(index.row(), index.column());
        else
            m_workbench.actions()
                .find(index.column() == LayoutName ? "chart.layout" : "chart.rename")
                ->trigger();
    });
    connect(&workbench, &Workbench::projectChanged, this, &ChartList::refresh);
    connect(&workbench, &Workbench::marksChanged, this, &ChartList::refresh);
    onThemeChange(*this, [this] {
        m_rows.clear();
        refresh();
    });
    refresh();
}

void ChartList::addButtons()
{
    auto* buttons = new QToolBar;
    buttons->setIconSize({16, 16});
    for (const char* id :
         {"chart.add", "chart.duplicate", "chart.remove", "chart.moveUp", "chart.moveDown"}) {
        QAction* action = m_workbench.actions().find(id);
        buttons->addAction(action);
        buttons->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
    layout()->addWidget(buttons);
    for (const char* id :
         {"chart.rename", "chart.layout", "chart.duplicate", "chart.link", "chart.diff", "chart.remove"})
        m_tree->addAction(m_workbench.actions().find(id));
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ChartList::refresh()
{
    std::vector<Row> rows;
    if (const Session* session = m_workbench.session()) {
        const Project& project = session->project();
        for (const Chart& chart : project.charts) {
            rows.push_back({project.chartLabel(chart), chart.layout->id, project.field(chart, Field::Level),
                            chart.linked, &chart == &session->chart()});
            if (&chart == session->comparedChart())
                rows.back().shown = session->comparison()->style;
        }
    }
    if (rows == m_rows)
        return;
    m_rows = std::move(rows);
    const QSignalBlocker quiet(m_tree);
    while (m_tree->topLevelItemCount() > std::ssize(m_rows))
        delete m_tree->topLevelItem(m_tree->topLevelItemCount() - 1);
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        QTreeWidgetItem* item =
            index < m_tree->topLevelItemCount() ? m_tree->topLevelItem(index) : new QTreeWidgetItem(m_tree);
        fill(*item, m_rows[index]);
        item->setSelected(m_rows[index].inView);
        if (m_rows[index].inView)
            m_tree->setCurrentItem(item);
    }
}

void ChartList::fill(QTreeWidgetItem& item, const Row& row) const
{
    item.setText(Name, QString::fromStdString(row.name));
    item.setToolTip(Name, plainToolTip(item.text(Name)));
    item.setSizeHint(Name, {0, fontMetrics().height() + 8});
    item.setText(LayoutName, QString::fromStdString(row.layout));
    item.setText(Level, row.level.empty()
                            ? QString()
                            : Difficulties::tr("Lv %1").arg(QString::fromStdString(row.level).left(6)));
    for (const Column dim : {LayoutName, Level})
        item.setForeground(dim, QColor(colours().dimText));

    item.setIcon(Link, row.linked ? themeIcon("link") : themeIcon("unlink", &Colours::warning));
    item.setToolTip(Link, row.linked
                              ? Difficulties::tr("Linked: changes to the music reach it. Click to unlink.")
                              : Difficulties::tr("Not linked: its music is its own. Click to link."));
    const bool isBeside = row.shown == Comparison::Style::SideBySide;
    const QIcon shown =
        row.shown ? themeIcon(isBeside ? "side-by-side" : "eye") : themeIcon("eye", &Colours::faintText);
    item.setIcon(Shown, row.inView ? QIcon() : shown);
    item.setToolTip(Shown, row.inView
                               ? QString()
                               : Difficulties::tr("Click to show it ghosted, side by side, or not at all."));
}

void ChartList::click(std::size_t index, int column)
{
    Session* session = m_workbench.session();
    if (!session || index >= session->project().charts.size())
        return;
    if (column == Link)
        toggleLink(m_workbench, index);
    else if (column == Shown && index != session->chartIndex())
        cycleComparison(*session, session->project().charts[index].id);
    else
        session->showChart(index);
    m_workbench.focusTimeline();
}

} // namespace cw
