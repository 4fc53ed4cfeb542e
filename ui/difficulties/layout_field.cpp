#include "ui/difficulties/layout_field.h"

#include "ui/difficulties/chart_actions.h"

namespace cw {

LayoutBox& addLayoutField(FormDialog& dialog, const Shared<Layout>& current)
{
    LayoutBox& box = *dialog.add("layout", Difficulties::tr("&Layout:"), new LayoutBox(current));
    for (const Diagnostic& problem : box.problems())
        dialog.addRemark(QString::fromStdString(problem.toText()));
    return box;
}

} // namespace cw
