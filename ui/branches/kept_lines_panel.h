#pragma once

#include "core/formats/bms/kept.h"
#include "ui/branches/origin_panel.h"

class QTreeWidget;

namespace cw {

/// The headers and channels of a BMS file that the editor does not interpret.
class KeptLinesPanel : public OriginPanel {
    Q_OBJECT

public:
    explicit KeptLinesPanel(Workbench& workbench);

private:
    void showLines(const std::vector<KeptLine>& lines);

    QTreeWidget* m_list;
    QLabel* m_advice;
};

} // namespace cw
