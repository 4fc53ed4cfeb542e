#include "ui/window/panel_focus.h"

#include "ui/session/panel_dock.h"
#include "ui/window/view_actions.h"

#include <QApplication>
#include <QMainWindow>

namespace cw {

namespace {

struct PanelFocus {
    Q_DECLARE_TR_FUNCTIONS(PanelFocus)
};

/// The middle, then the open panels: left, bottom and right, each from the top.
std::vector<QWidget*> stopsOf(const QMainWindow& window)
{
    QList<PanelDock*> docks = window.findChildren<PanelDock*>();
    docks.removeIf([](const PanelDock* dock) { return dock->isHidden(); });
    const auto placeOf = [&](PanelDock* dock) {
        // One behind a tab lies off screen, so the one in front stands for it.
        const QList<QDockWidget*> tabs = window.tabifiedDockWidgets(dock);
        const auto front = std::ranges::find_if(
            tabs, [](QDockWidget* tab) { return static_cast<PanelDock*>(tab)->isInFront(); });
        const QPoint corner = (front == tabs.end() ? dock : *front)->mapToGlobal(QPoint());
        return std::pair(corner.x(), corner.y());
    };
    // Raising a tab reorders the window's children, so their order cannot settle a tie.
    std::ranges::sort(docks, {},
                      [&](PanelDock* dock) { return std::pair(placeOf(dock), dock->objectName()); });
    std::vector<QWidget*> stops{window.centralWidget()};
    stops.insert(stops.end(), docks.begin(), docks.end());
    return stops;
}

/// Or itself, while it has none.
QWidget& firstControlOf(QWidget& stop)
{
    for (QWidget* each = stop.nextInFocusChain(); each != &stop; each = each->nextInFocusChain()) {
        if (stop.isAncestorOf(each) && each->isVisible() && each->isEnabled() &&
            (each->focusPolicy() & Qt::TabFocus) != 0)
            return *each;
    }
    return stop;
}

void moveFocus(Workbench& workbench, const QMainWindow& window, int step)
{
    std::vector<QWidget*> stops = stopsOf(window);
    if (step < 0)
        std::reverse(stops.begin() + 1, stops.end());
    const auto now = std::ranges::find_if(stops, [](const QWidget* stop) {
        const QWidget* focus = QApplication::focusWidget();
        return focus && focus->window() == stop->window() && stop->isAncestorOf(focus);
    });
    QWidget& next = now == stops.end() || now + 1 == stops.end() ? *stops.front() : *now[1];
    if (&next != window.centralWidget())
        workbench.showPanel(next.objectName());
    next.activateWindow();
    firstControlOf(next).setFocus(Qt::TabFocusReason);
}

} // namespace

void addPanelFocusActions(Workbench& workbench, QMainWindow& window)
{
    for (const int step : {1, -1}) {
        workbench.actions().add(
            {.id = step > 0 ? "view.nextPanel" : "view.previousPanel",
             .text = step > 0 ? PanelFocus::tr("Next panel") : PanelFocus::tr("Previous panel"),
             .menu = Menu::View,
             .group = 22,
             .submenu = navigateMenuTitle(),
             .keys = step > 0 ? "Ctrl+F6" : "Ctrl+Shift+F6",
             .needs = Needs::Nothing,
             .run = [&workbench, &window, step] { moveFocus(workbench, window, step); }});
    }
}

} // namespace cw
