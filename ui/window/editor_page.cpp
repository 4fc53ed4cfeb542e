#include "ui/window/editor_page.h"

#include "ui/timeline/overview.h"
#include "ui/window/session_tabs.h"

#include <QGridLayout>
#include <QScrollBar>

namespace cw {

EditorPage::EditorPage(Workbench& workbench, Navigator& navigator)
    : m_timeline(new Timeline(workbench, navigator))
{
    auto* columns = new QScrollBar(Qt::Horizontal);
    columns->setAccessibleName(Timeline::tr("Lanes"));
    connect(m_timeline, &Timeline::columnsChanged, columns, [columns](int first, int last, int shown) {
        if (columns->value() == first && columns->maximum() == last && columns->pageStep() == shown / 2)
            return;
        const QSignalBlocker quiet(columns);
        columns->setRange(0, last);
        columns->setPageStep(shown / 2);
        columns->setValue(first);
    });
    connect(columns, &QScrollBar::valueChanged, m_timeline, &Timeline::scrollColumnsTo);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(new SessionTabs(workbench), 0, 0, 1, 2);
    grid->addWidget(m_timeline, 1, 0);
    grid->addWidget(new Overview(workbench, navigator), 1, 1);
    grid->addWidget(columns, 2, 0);
}

} // namespace cw
