#include "ui/window/view_actions.h"

#include "core/model/input_limits.h"
#include "ui/theme/colours.h"

#include <QCoreApplication>
#include <QInputDialog>

namespace cw {

namespace {

struct ViewActions {
    Q_DECLARE_TR_FUNCTIONS(ViewActions)
};

void goTo(Session& session, Position position)
{
    session.setCursor(position);
    session.reveal(position);
}

void askForMeasure(Session& session, QWidget* parent)
{
    const Measures measures = session.chart().timing.measures();
    bool accepted = false;
    const int measure =
        QInputDialog::getInt(parent, ViewActions::tr("Go to measure"), ViewActions::tr("Measure:"),
                             measures.at(session.here()), 0, limits::measures - 1, 1, &accepted);
    if (accepted)
        goTo(session, measures.start(measure));
}

void addThemeActions(ActionTable& actions)
{
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        actions.add({.id = theme == Theme::Dark ? "view.darkTheme" : "view.lightTheme",
                     .text = theme == Theme::Dark ? ViewActions::tr("&Dark") : ViewActions::tr("&Light"),
                     .menu = Menu::View,
                     .group = 85,
                     .submenu = ViewActions::tr("&Theme"),
                     .needs = Needs::Nothing,
                     .checked = [theme] { return colours().theme == theme; },
                     .run = [theme] { chooseTheme(theme); }});
    }
}

} // namespace

QString navigateMenuTitle()
{
    return ViewActions::tr("&Navigate");
}

void addViewActions(Workbench& workbench, Navigator& navigator)
{
    constexpr int navigating = 21;
    const auto add = [&](const char* id, const QString& text, int group, const char* keys,
                         const std::function<void(Session&)>& run, const char* icon = "") {
        workbench.actions().add({.id = id,
                                 .text = text,
                                 .menu = Menu::View,
                                 .group = group,
                                 .submenu = group == navigating ? navigateMenuTitle() : QString(),
                                 .keys = keys,
                                 .icon = icon,
                                 .run = [&workbench, run] { run(*workbench.session()); }});
    };
    const auto zoom = [&navigator](double factor) {
        return
            [&navigator, factor](Session& session) { navigator.zoomBy(factor, session.view().height / 4.0); };
    };
    const auto page = [&navigator](double pages) {
        return [&navigator, pages](Session& session) { navigator.scrollBy(pages * session.view().height); };
    };
    add("view.zoomIn", ViewActions::tr("Zoom &in"), 10, "Ctrl+=; Ctrl++", zoom(std::sqrt(2)), "zoom-in");
    add("view.zoomOut", ViewActions::tr("Zoom &out"), 10, "Ctrl+-", zoom(1 / std::sqrt(2)), "zoom-out");
    add("view.zoomReset", ViewActions::tr("Usual zoom"), 10, "Ctrl+0", [zoom](Session& session) {
        zoom(View().pixelsPerMeasure / session.view().pixelsPerMeasure)(session);
    });
    add("view.goToMeasure", ViewActions::tr("&Go to measure…"), 20, "Ctrl+G",
        [&workbench](Session& session) { askForMeasure(session, workbench.window()); });
    add("view.start", ViewActions::tr("Go to the start"), navigating, "Home",
        [](Session& session) { goTo(session, {}); });
    add("view.end", ViewActions::tr("Go to the end"), navigating, "End",
        [&workbench](Session& session) { goTo(session, workbench.songEnd()); });
    add("view.pageUp", ViewActions::tr("A page later"), navigating, "PgUp", page(0.9));
    add("view.pageDown", ViewActions::tr("A page earlier"), navigating, "PgDown", page(-0.9));
    addThemeActions(workbench.actions());
}

} // namespace cw
