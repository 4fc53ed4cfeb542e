#pragma once

#include "ui/session/action_table.h"

#include <QTreeWidget>

class QLineEdit;

namespace cw {

/// Actions with their shortcuts, narrowed by what is typed in a search field. The field's arrow keys move in
/// it.
class ActionList : public QTreeWidget {
    Q_OBJECT

public:
    enum class Showing : std::uint8_t { All, Enabled };

    ActionList(const ActionTable& actions, Showing showing, QLineEdit& search);

    /// Null if nothing matches.
    [[nodiscard]] const ActionTable::Entry* currentEntry() const;
    void updateShortcuts();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow(const QString& text);

    std::vector<const ActionTable::Entry*> m_entries;
};

} // namespace cw
