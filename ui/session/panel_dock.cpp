#include "ui/session/panel_dock.h"

#include <QVBoxLayout>

namespace cw {

namespace {

/// Keeps the dock's size the same before and after its panel is built.
class PanelFrame : public QWidget {
public:
    PanelFrame()
    {
        (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
        setMinimumSize(200, 100);
    }
};

} // namespace

PanelDock::PanelDock(const QString& id, const QString& title, std::function<QWidget*()> create,
                     QWidget* parent)
    : QDockWidget(title, parent), m_create(std::move(create))
{
    setObjectName(id);
    setWidget(new PanelFrame);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool inFront) {
        m_inFront = inFront;
        // Qt only moves a dock behind a tab off screen; hiding the panel tells it to rest.
        if (m_content)
            m_content->setVisible(inFront);
        else if (inFront && m_mayFill)
            content();
    });
}

QWidget* PanelDock::content()
{
    if (!m_content) {
        m_content = m_create();
        widget()->layout()->addWidget(m_content);
        m_content->show();
    }
    return m_content;
}

void PanelDock::fillWhenSeen()
{
    m_mayFill = true;
    if (m_inFront)
        content();
}

} // namespace cw
