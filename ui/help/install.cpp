#include "ui/help/install.h"

#include "ui/help/manual_window.h"
#include "ui/session/workbench.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace cw {

namespace {

class Help : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    explicit Help(Workbench& workbench) : QObject(&workbench), m_workbench(workbench)
    {
        addAction({.id = "help.manual", .text = tr("&Manual"), .keys = "Shift+F1"}, {});
        addAction({.id = "help.firstChart", .text = tr("A &first chart in ten minutes")}, "first-chart.md");
        addAction({.id = "help.fromBmse", .text = tr("Coming from &BMSE or μBMSC")}, "from-bmse.md");
        workbench.window()->installEventFilter(this);
    }

protected:
    /// Charters know F1 as the time range tool, so with a song open it is ours only if no command takes it.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool isClaim = event->type() == QEvent::ShortcutOverride && !m_workbench.session();
        if ((!isClaim && event->type() != QEvent::KeyPress) ||
            static_cast<QKeyEvent*>(event)->keyCombination() != QKeyCombination(Qt::Key_F1))
            return QObject::eventFilter(watched, event);
        event->accept();
        if (!isClaim)
            open({});
        return true;
    }

private:
    void addAction(ActionSpec spec, const QString& page)
    {
        spec.menu = Menu::Help;
        spec.group = -10;
        spec.needs = Needs::Nothing;
        spec.run = [this, page] { open(page); };
        m_workbench.actions().add(std::move(spec));
    }

    /// With no page, where the reader left off.
    void open(const QString& page)
    {
        if (!m_window)
            m_window = new ManualWindow(m_workbench.window());
        m_window->setWindowState(m_window->windowState() & ~Qt::WindowMinimized);
        m_window->show();
        m_window->showPage(page);
        m_window->raise();
        m_window->activateWindow();
    }

    Workbench& m_workbench;
    ManualWindow* m_window = nullptr;
};

} // namespace

void installHelp(Workbench& workbench)
{
    new Help(workbench);
}

} // namespace cw
