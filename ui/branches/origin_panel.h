#pragma once

#include "ui/panels/common/live_panel.h"

namespace cw {

/// A panel that shows something of the file that the chart came from, and reads it again only when that
/// changes.
class OriginPanel : public LivePanel {
protected:
    /// Runs on another thread.
    using Reader = std::function<BackgroundWork::Delivery(const Chart&)>;

    OriginPanel(Workbench& workbench, const QString& withoutSong, Reader read);

    /// Whether what it shows is of the chart now in view.
    [[nodiscard]] bool showsPresentOrigin() const;

private:
    [[nodiscard]] BackgroundWork::Job prepare(Session& session) final;
    void forget() final;

    Reader m_read;
    Chart m_shown; ///< Just its origin.
};

} // namespace cw
