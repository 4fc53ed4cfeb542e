#pragma once

#include "ui/session/workbench.h"

#include <QTabBar>

namespace cw {

/// A tab for each open session, in the workbench's order.
class SessionTabs : public QTabBar {
    Q_OBJECT

public:
    explicit SessionTabs(Workbench& workbench);

private:
    [[nodiscard]] int indexOf(const Session* session) const;
    void addSession(Session* session);
    void describe(const Session& session);

    Workbench& m_workbench;
};

} // namespace cw
