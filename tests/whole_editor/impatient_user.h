#pragma once

#include "ui/session/action_table.h"

#include <QTimer>

namespace cw::test {

/// Gets rid of every dialog and popup as soon as it opens.
class ImpatientUser {
public:
    ImpatientUser();

    /// Triggers the action. Dialogs that only edit the song are accepted as they stand, and all others
    /// cancelled.
    void trigger(const ActionTable::Entry& entry);

private:
    void answer() const;

    QTimer m_poll;
    bool m_accepts = false;
};

} // namespace cw::test
