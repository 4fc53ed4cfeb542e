#pragma once

#include "ui/session/workbench.h"

#include <QFrame>

namespace cw {

/// Finds any action by a few letters of its name, and runs it. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    explicit CommandPalette(Workbench& workbench);
};

} // namespace cw
