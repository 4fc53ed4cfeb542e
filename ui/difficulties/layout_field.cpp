#include "ui/difficulties/layout_field.h"

#include "ui/difficulties/chart_actions.h"

namespace cw {

LayoutField::LayoutField(FormDialog& dialog, const Shared<Layout>& current) : m_choices(availableLayouts())
{
    std::vector<Shared<Layout>>& layouts = m_choices.layouts;
    const auto row = std::ranges::find(layouts, current) - layouts.begin();
    if (row == std::ssize(layouts))
        layouts.push_back(current);
    QStringList names;
    for (const Shared<Layout>& layout : layouts) {
        names += Difficulties::tr("%1 (%2 lanes)")
                     .arg(QString::fromStdString(layout->id), QString::number(layout->laneCount()));
    }
    m_box = dialog.addChoice("layout", Difficulties::tr("&Layout:"), names);
    m_box->setMaxVisibleItems(20);
    m_box->setCurrentIndex(static_cast<int>(row));
    for (const Diagnostic& problem : m_choices.problems)
        dialog.addRemark(QString::fromStdString(problem.toText()));
}

} // namespace cw
