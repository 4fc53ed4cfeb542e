#include "ui/window/grid_box.h"

#include "core/model/input_limits.h"
#include "ui/session/typed_text.h"

#include <QAbstractItemView>
#include <QLineEdit>

namespace cw {

GridBox::GridBox(Workbench& workbench) : m_workbench(workbench)
{
    setEditable(true);
    setInsertPolicy(NoInsert);
    setCompleter(nullptr);
    setFocusPolicy(Qt::ClickFocus);
    setMaxVisibleItems(30);
    setFixedWidth(fontMetrics().horizontalAdvance("1/1920") + 34);
    setAccessibleName(tr("Grid"));
    setStatusTip(tr("The grid, in parts of a 4/4 measure. Pick one, or type any number."));
    const auto addFamily = [this](std::initializer_list<int> divisions, const QString& name) {
        if (count() > 0)
            insertSeparator(count());
        for (const int division : divisions)
            addItem(QString("1/%1  %2").arg(division).arg(name).trimmed());
    };
    addFamily({4, 8, 16, 32, 64, 128}, {});
    addFamily({6, 12, 24, 48, 96, 192}, tr("triplets"));
    addFamily({10, 20, 40}, tr("quintuplets"));
    addFamily({14, 28, 56}, tr("septuplets"));
    view()->setMinimumWidth(fontMetrics().horizontalAdvance("1/40  " + tr("quintuplets")) + 40);
    showGrid();

    connect(this, &QComboBox::textActivated, this, &GridBox::take);
    connect(lineEdit(), &QLineEdit::editingFinished, this, [this] { take(currentText()); });
    connect(&workbench, &Workbench::toolsChanged, this, &GridBox::showGrid);
    const QAction* type = workbench.actions().add({.id = "grid.type",
                                                   .text = tr("Type a division"),
                                                   .menu = Menu::Edit,
                                                   .group = 61,
                                                   .submenu = tr("&Grid"),
                                                   .keys = "/",
                                                   .needs = Needs::Nothing,
                                                   .run = [this] {
                                                       setFocus();
                                                       lineEdit()->selectAll();
                                                   }});
    setToolTip(type->toolTip());
    connect(type, &QAction::changed, this, [this, type] { setToolTip(type->toolTip()); });
}

void GridBox::take(const QString& text)
{
    const QString number = plainDigits(text).section('/', -1).trimmed().section(' ', 0, 0);
    if (const int division = number.toInt(); division >= 1 && division <= limits::gridDivision)
        m_workbench.setTool(&Tools::grid, Grid{division});
    else
        m_workbench.showMessage(
            tr("A grid is a whole number from 1 to %L1, such as 28.").arg(limits::gridDivision));
    showGrid();
    if (hasFocus())
        m_workbench.focusTimeline();
}

void GridBox::showGrid()
{
    setEditText(QString("1/%1").arg(m_workbench.tools().grid.division));
}

} // namespace cw
