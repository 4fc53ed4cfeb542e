#pragma once

#include "ui/timeline/timeline.h"

namespace cw {

/// The tabs, the timeline, its overview and its scroll bar.
class EditorPage : public QWidget {
public:
    EditorPage(Workbench& workbench, Navigator& navigator);

    [[nodiscard]] Timeline& timeline() { return *m_timeline; }

private:
    Timeline* m_timeline;
};

} // namespace cw
