#include "ui/branches/branches_panel.h"

#include "core/formats/bms/branches.h"
#include "ui/branches/branch_commands.h"
#include "ui/theme/colours.h"
#include "ui/theme/icons.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace cw {

namespace {

enum RowData : std::uint16_t {
    BlockOfRow = Qt::UserRole,
    ValueOfRow,  ///< What a click gives the block. Only rows that can be picked have it.
    BranchOfRow, ///< `sharedBranch` in the row for a value without a branch.
};

QString commandOf(const Branch& branch)
{
    const QString command =
        std::array{"", "#IF %1", "#ELSEIF %1", "#ELSE", "#CASE %1", "#DEF"}[static_cast<int>(branch.kind)];
    return command.contains('%') ? command.arg(branch.value) : command;
}

QString commandOf(const BranchBlock& block)
{
    return QString("#%1%2 %3")
        .arg(block.choice ? "" : "SET", block.isSwitch ? "SWITCH" : "RANDOM")
        .arg(block.choice ? block.range : block.value);
}

/// Whether the rows of one tree serve the other, so that folding and scrolling can stay as they are.
bool hasSameShape(const BranchTree& left, const BranchTree& right)
{
    return std::ranges::equal(left.blocks, right.blocks,
                              [](const BranchBlock& one, const BranchBlock& other) {
                                  return commandOf(one) == commandOf(other) && one.parent == other.parent &&
                                         one.branches == other.branches;
                              }) &&
           std::ranges::equal(left.branches, right.branches, [](const Branch& one, const Branch& other) {
               return one.kind == other.kind && one.value == other.value;
           });
}

QTreeWidgetItem* addPickableRow(QTreeWidgetItem* parent, const QString& text, std::size_t block,
                                BranchId branch, std::optional<int> value)
{
    auto* row = new QTreeWidgetItem(parent, {text});
    row->setData(0, BlockOfRow, static_cast<int>(block));
    row->setData(0, BranchOfRow, branch);
    row->setData(0, ValueOfRow, value ? QVariant(*value) : QVariant());
    row->setToolTip(0, value ? BranchesPanel::tr("Click to show it on the timeline")
                             : BranchesPanel::tr("No value that players draw selects this branch"));
    return row;
}

} // namespace

BranchesPanel::BranchesPanel(Workbench& workbench)
    : OriginPanel(
          workbench, tr("Open a BMS file to see its #RANDOM branches."),
          [this](const Chart& chart) { return [this, tree = branchTreeOf(chart)] { showTree(tree); }; }),
      m_rows(new QTreeWidget),
      m_advice(adviceLabel(tr("This chart has no branches. With a #RANDOM block, players draw one of several "
                              "patterns at each play."))),
      m_target(new QComboBox),
      m_targetControls(new QWidget)
{
    m_rows->setColumnCount(2);
    m_rows->setHeaderHidden(true);
    m_rows->setUniformRowHeights(true);
    m_rows->setIndentation(14);
    m_rows->setMinimumHeight(8 * fontMetrics().height());
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->setExpandsOnDoubleClick(false);
    m_rows->setAccessibleName(tr("Branches"));
    m_rows->setStatusTip(tr("Click to show it on the timeline"));
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_rows->setColumnWidth(1, fontMetrics().horizontalAdvance(tr("line %1").arg(999'999)));
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_target->setAccessibleName(tr("New notes go to"));

    auto* targetRow = new QHBoxLayout(m_targetControls);
    targetRow->setContentsMargins(8, 0, 8, 0);
    targetRow->addWidget(captionLabel(tr("New notes go to")));
    targetRow->addWidget(m_target, 1);
    auto* buttons = new QGridLayout;
    buttons->setContentsMargins(8, 0, 8, 8);
    buttons->addWidget(buttonFor("branches.move", tr("Move selection there")), 0, 0, 1, 2);
    buttons->addWidget(buttonFor("branches.add", tr("Add block…")), 1, 0);
    buttons->addWidget(buttonFor("branches.remove", tr("Remove block")), 1, 1);
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_rows);
    layout->addWidget(m_advice);
    layout->addWidget(m_targetControls);
    layout->addLayout(buttons);

    connect(m_rows, &QTreeWidget::itemClicked, this, &BranchesPanel::pick);
    connect(m_rows, &QTreeWidget::itemActivated, this, &BranchesPanel::pick);
    connect(&workbench, &Workbench::selectionChanged, this, &BranchesPanel::followSession);
    connect(m_target, &QComboBox::activated, this, [this, &workbench] {
        if (showsPresentOrigin())
            workbench.session()->setBranch(m_target->currentData().value<BranchId>());
    });
    onThemeChange(*this, [this] { markShownRows(); });
    showTree({});
}

QWidget* BranchesPanel::buttonFor(const QString& actionId, const QString& text)
{
    QAction* action = workbench().actions().find(actionId);
    auto* button = new QPushButton(text);
    button->setObjectName(actionId);
    button->setFocusPolicy(Qt::TabFocus);
    button->setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

void BranchesPanel::showTree(BranchTree tree)
{
    const bool needsRows = !hasSameShape(m_tree, tree);
    m_tree = std::move(tree);
    if (needsRows)
        addRows();
    markShownRows();
    listTargets();
    const bool hasBlocks = !m_tree.blocks.empty();
    m_rows->setVisible(hasBlocks);
    m_targetControls->setVisible(hasBlocks);
    findChild<QPushButton*>("branches.move")->setVisible(hasBlocks);
    m_advice->setVisible(!hasBlocks);
}

void BranchesPanel::addRows()
{
    QTreeWidgetItem root;
    std::vector<QTreeWidgetItem*> branchRows(m_tree.branches.size(), &root);
    for (std::size_t index = 0; index < m_tree.blocks.size(); ++index) {
        const BranchBlock& block = m_tree.blocks[index];
        auto* blockRow = new QTreeWidgetItem(branchRows[block.parent], {commandOf(block)});
        blockRow->setData(0, BlockOfRow, static_cast<int>(index));
        bool takesAnyValue = false;
        for (const BranchId id : block.branches) {
            const Branch& branch = m_tree.branches[id];
            branchRows[id] =
                addPickableRow(blockRow, commandOf(branch), index, id, m_tree.valueSelecting(id));
            takesAnyValue |= branch.kind == Branch::Kind::Else || branch.kind == Branch::Kind::Default;
        }
        if (const auto value = m_tree.unnamedValue(index); value && !takesAnyValue)
            addPickableRow(blockRow, tr("None of these"), index, sharedBranch, value);
    }
    m_rows->clear();
    m_rows->addTopLevelItems(root.takeChildren());
    m_rows->expandAll();
}

void BranchesPanel::markShownRows()
{
    const QIcon eye = themeIcon("eye");
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    const QIcon noEye(blank);
    for (QTreeWidgetItemIterator each(m_rows); *each; ++each) {
        QTreeWidgetItem& row = **each;
        const BranchBlock& block = m_tree.blocks[row.data(0, BlockOfRow).toInt()];
        bool isShown = m_tree.shows(block.parent);
        int line = block.line;
        if (const QVariant branch = row.data(0, BranchOfRow); branch.isValid()) {
            const auto id = branch.value<BranchId>();
            const auto shows = [&](BranchId sibling) { return m_tree.shows(sibling); };
            isShown = id != sharedBranch ? shows(id) : isShown && std::ranges::none_of(block.branches, shows);
            line = m_tree.branches[id].line;
            row.setIcon(0, isShown ? eye : noEye);
        }
        row.setForeground(0, QColor(isShown ? colours().text : colours().dimText));
        row.setForeground(1, QColor(colours().dimText));
        row.setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row.setText(1, line > 0 ? tr("line %1").arg(line) : QString());
    }
}

void BranchesPanel::listTargets()
{
    m_target->clear();
    m_target->addItem(tr("Shared notes"), sharedBranch);
    for (std::size_t id = 1; id < m_tree.branches.size(); ++id) {
        if (const Branch& branch = m_tree.branches[id]; branch.isActive)
            m_target->addItem(tr("%1, line %2").arg(commandOf(branch)).arg(branch.line),
                              static_cast<int>(id));
    }
    followSession();
}

void BranchesPanel::followSession()
{
    if (const Session* session = workbench().session();
        session && m_target->currentData() != session->branch())
        m_target->setCurrentIndex(m_target->findData(session->branch()));
}

void BranchesPanel::pick(const QTreeWidgetItem* row)
{
    const QVariant value = row->data(0, ValueOfRow);
    if (!value.isValid() || !showsPresentOrigin())
        return;
    if (const auto choices = m_tree.choicesFor(row->data(0, BlockOfRow).toUInt(), value.toInt()))
        showBranches(workbench(), *choices);
    else
        workbench().showMessage(tr("No value that players draw leads to this block."));
}

} // namespace cw
