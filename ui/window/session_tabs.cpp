#include "ui/window/session_tabs.h"

#include "core/io/files.h"
#include "ui/window/view_actions.h"

namespace cw {

SessionTabs::SessionTabs(Workbench& workbench) : m_workbench(workbench)
{
    setDocumentMode(true);
    setExpanding(false);
    setTabsClosable(true);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(tr("Open songs"));
    connect(&workbench, &Workbench::sessionAdded, this, &SessionTabs::addSession);
    connect(&workbench, &Workbench::sessionClosing, this, [this](const Session* session) {
        const QSignalBlocker quiet(this);
        removeTab(indexOf(session));
    });
    connect(&workbench, &Workbench::sessionChanged, this,
            [this] { setCurrentIndex(indexOf(m_workbench.session())); });
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_workbench.showSession(m_workbench.sessions().at(index).get()); });
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { m_workbench.closeSession(*m_workbench.sessions().at(index)); });

    for (const int step : {1, -1}) {
        workbench.actions().add(
            {.id = step > 0 ? "view.nextTab" : "view.previousTab",
             .text = step > 0 ? tr("Next tab") : tr("Previous tab"),
             .menu = Menu::View,
             .group = 22,
             .submenu = navigateMenuTitle(),
             .keys = step > 0 ? "Ctrl+Tab" : "Ctrl+Shift+Tab",
             .run = [this, step] { setCurrentIndex((currentIndex() + count() + step) % count()); }});
    }
}

int SessionTabs::indexOf(const Session* session) const
{
    const auto& sessions = m_workbench.sessions();
    return static_cast<int>(std::ranges::find(sessions, session, &std::unique_ptr<Session>::get) -
                            sessions.begin());
}

void SessionTabs::addSession(Session* session)
{
    const QSignalBlocker quiet(this);
    addTab({});
    describe(*session);
    for (const auto changed : {&Session::projectChanged, &Session::fileChanged})
        connect(session, changed, this, [this, session] { describe(*session); });
}

void SessionTabs::describe(const Session& session)
{
    const int index = indexOf(&session);
    const QString name = fontMetrics().elidedText(session.name(), Qt::ElideMiddle, 260);
    const QString text = QString(name).replace('&', "&&") + (session.isModified() ? " •" : "");
    if (text != tabText(index))
        setTabText(index, text);
    const QString path = toQString(session.file().path);
    setTabToolTip(index, path.isEmpty() ? path : "<nobr>" + path.toHtmlEscaped() + "</nobr>");
}

} // namespace cw
