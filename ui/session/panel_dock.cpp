#include "ui/session/panel_dock.h"

#include "ui/theme/colours.h"

#include <QGuiApplication>
#include <QMainWindow>
#include <QPainter>
#include <QTimer>
#include <QVBoxLayout>

namespace cw {

namespace {

/// Keeps the dock's size the same before and after its panel is built.
class PanelFrame : public QWidget {
public:
    explicit PanelFrame(int height) : m_height(height)
    {
        (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
        setMinimumSize(200, 100);
    }

    [[nodiscard]] QSize sizeHint() const override { return {280, m_height}; }

private:
    int m_height;
};

/// Stands in for the title bar where a tab already gives the name. The dock is dragged by it.
class Grip : public QWidget {
public:
    explicit Grip(QWidget* parent) : QWidget(parent)
    {
        setCursor(Qt::OpenHandCursor);
        setStatusTip(PanelDock::tr("Drag: move the panel · Double-click: float it"));
    }

    [[nodiscard]] QSize sizeHint() const override { return {40, 9}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).fillRect(width() / 2 - 16, 4, 32, 2, colours().border);
    }
};

} // namespace

PanelDock::PanelDock(const QString& id, const QString& title, int usualHeight,
                     std::function<QWidget*()> create, QWidget* parent)
    : QDockWidget(title, parent), m_create(std::move(create))
{
    setObjectName(id);
    setWidget(new PanelFrame(usualHeight));
    m_titleTimer.setSingleShot(true);
    m_titleTimer.callOnTimeout(this, &PanelDock::fitTitleBar);
    for (const auto moved : {&QDockWidget::visibilityChanged, &QDockWidget::topLevelChanged}) {
        connect(this, moved, this, [this] {
            for (PanelDock* dock : parentWidget()->findChildren<PanelDock*>(Qt::FindDirectChildrenOnly))
                dock->m_titleTimer.start(0);
        });
    }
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

void PanelDock::fitTitleBar()
{
    // Qt drags a dock by its title bar. If that goes in mid-drag, the drag never ends.
    if (QGuiApplication::mouseButtons() != Qt::NoButton)
        return m_titleTimer.start(std::chrono::milliseconds(50));
    const auto* window = qobject_cast<QMainWindow*>(parentWidget());
    const auto isDocked = [](const QDockWidget* dock) { return !dock->isHidden() && !dock->isFloating(); };
    const bool hasTab =
        window && !isFloating() && std::ranges::any_of(window->tabifiedDockWidgets(this), isDocked);
    if (hasTab == (titleBarWidget() != nullptr))
        return;
    const std::unique_ptr<QWidget> old(titleBarWidget());
    setTitleBarWidget(hasTab ? new Grip(this) : nullptr);
}

void PanelDock::fillWhenSeen()
{
    m_mayFill = true;
    if (m_inFront)
        content();
}

} // namespace cw
