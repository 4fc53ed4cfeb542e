#pragma once

#include "ui/session/workbench.h"

#include <QComboBox>

namespace cw {

/// Picks the grid's division from a list, or takes any that is typed.
class GridBox : public QComboBox {
    Q_OBJECT

public:
    explicit GridBox(Workbench& workbench);

private:
    void take(const QString& text);
    void showGrid();

    Workbench& m_workbench;
};

} // namespace cw
