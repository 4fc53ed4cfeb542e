#include "ui/editing/action_group.h"

#include "ui/session/menu_text.h"

namespace cw {

QAction* ActionGroup::add(ActionSpec spec, std::function<void(Session&)> run) const
{
    spec.menu = menu;
    spec.group = group;
    spec.needs = needs;
    spec.submenu = submenu;
    spec.run = [&bench = workbench, act = std::move(run)] {
        bench.commitTyping();
        act(*bench.session());
    };
    return workbench.actions().add(std::move(spec));
}

QAction* ActionGroup::addEdit(ActionSpec spec, Operation operation) const
{
    const QString label = withoutMnemonic(spec.text);
    return add(std::move(spec),
               [label, edit = std::move(operation)](Session& session) { session.edit(label, edit); });
}

} // namespace cw
