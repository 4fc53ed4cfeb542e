#pragma once

#include "core/formats/bms/branch_tree.h"
#include "ui/branches/origin_panel.h"

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace cw {

/// The chart's `#RANDOM` and `#SWITCH` blocks. A click on a branch brings it onto the timeline.
class BranchesPanel : public OriginPanel {
    Q_OBJECT

public:
    explicit BranchesPanel(Workbench& workbench);

private:
    void showTree(BranchTree tree);
    void addRows();
    void markShownRows();
    void listTargets();
    void followSession();
    void pick(const QTreeWidgetItem* row);
    [[nodiscard]] QWidget* buttonFor(const QString& actionId, const QString& text);

    BranchTree m_tree;
    QTreeWidget* m_rows;
    QLabel* m_advice;
    QComboBox* m_target;
    QWidget* m_targetControls;
};

} // namespace cw
