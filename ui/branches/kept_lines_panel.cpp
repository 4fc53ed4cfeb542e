#include "ui/branches/kept_lines_panel.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cw {

namespace {

constexpr int mostRowsOfAGroup = 2000;
constexpr int mostCharactersShown = 400;

} // namespace

KeptLinesPanel::KeptLinesPanel(Workbench& workbench)
    : OriginPanel(
          workbench, tr("Open a BMS file to see what it has beyond notes and the usual headers."),
          [this](const Chart& chart) { return [this, lines = keptLines(chart)] { showLines(lines); }; }),
      m_list(new QTreeWidget),
      m_advice(adviceLabel(tr("This chart has no unknown headers or channels. Those of a BMS file are listed "
                              "here, and saved as they were.")))
{
    m_list->setHeaderLabels({tr("Command"), tr("Line"), tr("Value")});
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(12);
    m_list->setAccessibleName(tr("Kept lines"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_list);
    layout->addWidget(m_advice);
    showLines({});
}

void KeptLinesPanel::showLines(const std::vector<KeptLine>& lines)
{
    std::map<std::string, std::vector<const KeptLine*>> groups;
    for (const KeptLine& line : lines)
        groups[line.channel].push_back(&line);
    m_list->clear();
    for (const auto& [channel, members] : groups) {
        const QString name =
            channel.empty() ? tr("Headers") : tr("Channel %1").arg(QString::fromStdString(channel));
        auto* group = new QTreeWidgetItem({tr("%1 (%2)").arg(name).arg(members.size())});
        for (const KeptLine* line : members) {
            if (group->childCount() == mostRowsOfAGroup) {
                group->addChild(new QTreeWidgetItem({tr("and more")}));
                break;
            }
            const QString value = QString::fromStdString(line->value).left(mostCharactersShown);
            auto* row = new QTreeWidgetItem(
                group, {QString::fromStdString(line->name).left(24), QString::number(line->line), value});
            row->setToolTip(2, plainToolTip(value));
        }
        m_list->addTopLevelItem(group);
        group->setFirstColumnSpanned(true);
        group->setExpanded(channel.empty() || groups.size() <= 2);
    }
    m_list->setVisible(!lines.empty());
    m_advice->setVisible(lines.empty());
}

} // namespace cw
