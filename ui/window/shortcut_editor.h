#pragma once

#include "ui/session/workbench.h"

#include <QDialog>

class QLabel;

namespace cw {

class ActionList;

/// Rebinds any action, or all of them from a preset. Changes take effect at once. It deletes itself when it
/// closes.
class ShortcutEditor : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutEditor(Workbench& workbench);

private:
    enum class Preset : std::uint8_t { Default, Bmse };

    void bindCurrent(const QKeySequence& keys);
    /// Takes the keys from whichever action has them, and returns that action's name.
    QString bind(const ActionTable::Entry& entry, const QKeySequence& keys);
    void applyPreset(Preset preset);

    Workbench& m_workbench;
    ActionList* m_list = nullptr;
    QLabel* m_notice;
};

} // namespace cw
