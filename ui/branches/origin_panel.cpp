#include "ui/branches/origin_panel.h"

namespace cw {

OriginPanel::OriginPanel(Workbench& workbench, const QString& withoutSong, Reader read)
    : LivePanel(workbench, std::chrono::milliseconds(10), withoutSong), m_read(std::move(read))
{
}

bool OriginPanel::showsPresentOrigin() const
{
    return workbench().session() && workbench().session()->chart().origin == m_shown.origin;
}

BackgroundWork::Job OriginPanel::prepare(Session& session)
{
    if (showsPresentOrigin())
        return {};
    return [this, read = m_read, chart = Chart{.origin = session.chart().origin}](Progress&) {
        BackgroundWork::Delivery show;
        try {
            show = read(chart);
        } catch (const Error&) {
            // Only a damaged project holds a file that cannot be read. Saving it as BMS says what is wrong.
            show = read({});
        }
        return [this, chart, show] {
            m_shown = chart;
            show();
        };
    };
}

void OriginPanel::forget()
{
    m_shown = {};
    m_read(m_shown)();
}

} // namespace cw
