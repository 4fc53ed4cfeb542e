#include "ui/window/main_window.h"

#include "ui/window/command_palette.h"
#include "ui/window/editor_page.h"
#include "ui/window/menus.h"
#include "ui/window/panel_focus.h"
#include "ui/window/shortcut_editor.h"
#include "ui/window/start_page.h"
#include "ui/window/status_line.h"
#include "ui/window/tool_actions.h"
#include "ui/window/view_actions.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace cw {

namespace {

constexpr auto geometrySetting = "window/geometry";
constexpr auto arrangementSetting = "window/arrangement";

/// Keys that a focused list, slider, field or button needs for itself.
bool belongsToFocusedWidget(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Space)
        return QApplication::focusWidget()->inherits("QAbstractButton");
    static constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,      Qt::Key_Left,   Qt::Key_Right,
                                     Qt::Key_Home,   Qt::Key_End,       Qt::Key_PageUp, Qt::Key_PageDown,
                                     Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Return, Qt::Key_Enter,
                                     Qt::Key_Escape};
    return std::ranges::find(keys, event.key()) != keys.end() || event.matches(QKeySequence::SelectAll) ||
           event.matches(QKeySequence::Copy) || event.matches(QKeySequence::Cut) ||
           event.matches(QKeySequence::Paste);
}

QStringList localFiles(const QMimeData& data)
{
    QStringList files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            files += url.toLocalFile();
    }
    return files;
}

} // namespace

MainWindow::MainWindow(const std::function<void(Workbench&)>& installFeatures)
    : m_workbench(std::make_unique<Workbench>(*this)), m_navigator(new Navigator(*m_workbench))
{
    setAcceptDrops(true);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_navigator->setParent(m_workbench.get());

    auto* pages = new QStackedWidget;
    pages->addWidget(new StartPage(*m_workbench));
    m_editor = new EditorPage(*m_workbench, *m_navigator);
    pages->addWidget(m_editor);
    setCentralWidget(pages);
    connect(m_workbench.get(), &Workbench::sessionChanged, pages, [this, pages] {
        pages->setCurrentIndex(m_workbench->session() ? 1 : 0);
        if (m_workbench->session())
            m_workbench->focusTimeline();
    });

    auto* status = new StatusLine(*m_workbench);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(status, 1);
    connect(&timeline(), &Timeline::pointerDescribed, status, &StatusLine::showPointer);
    connect(m_workbench.get(), &Workbench::statusWidgetAdded, this,
            [this](QWidget* widget) { statusBar()->addPermanentWidget(widget); });
    for (const auto changed : {&Workbench::projectChanged, &Workbench::fileChanged})
        connect(m_workbench.get(), changed, this, &MainWindow::updateTitle);

    auto* menus = new Menus(*this, *m_workbench);
    addWindowActions();
    addToolActions(*m_workbench);
    addViewActions(*m_workbench, *m_navigator);
    addPanelFocusActions(*m_workbench, *this);
    installFeatures(*m_workbench);
    menus->build();
    restoreArrangement();
    updateTitle();
}

MainWindow::~MainWindow()
{
    // These widgets use the workbench until they are gone.
    delete takeCentralWidget();
}

Timeline& MainWindow::timeline()
{
    return m_editor->timeline();
}

void MainWindow::addWindowActions()
{
    ActionTable& actions = m_workbench->actions();
    actions.add({.id = "file.close",
                 .text = tr("&Close"),
                 .menu = Menu::File,
                 .group = 90,
                 .keys = "Ctrl+W",
                 .run = [this] { m_workbench->closeSession(*m_workbench->session()); }});
    actions.add({.id = "file.quit",
                 .text = tr("&Quit"),
                 .menu = Menu::File,
                 .group = 90,
                 .keys = "Ctrl+Q",
                 .needs = Needs::Nothing,
                 .run = [this] { close(); }});
    actions.add({.id = "view.resetPanels",
                 .text = tr("Reset panels"),
                 .menu = Menu::View,
                 .group = 85,
                 .needs = Needs::Nothing,
                 .run = [this] { restoreState(m_firstArrangement); }});
    actions.add({.id = "help.palette",
                 .text = tr("&Command palette…"),
                 .menu = Menu::Help,
                 .keys = "Ctrl+K; Ctrl+Shift+P",
                 .icon = "search",
                 .needs = Needs::Nothing,
                 .run = [this] { (new CommandPalette(*m_workbench))->show(); }});
    actions.add({.id = "help.shortcuts",
                 .text = tr("&Shortcuts…"),
                 .menu = Menu::Help,
                 .needs = Needs::Nothing,
                 .run = [this] { (new ShortcutEditor(*m_workbench))->open(); }});
    actions.add({.id = "help.about",
                 .text = tr("&About Chartwright"),
                 .menu = Menu::Help,
                 .group = 90,
                 .needs = Needs::Nothing,
                 .run = [this] {
                     QMessageBox::about(
                         this, tr("About Chartwright"),
                         tr("Chartwright %1, a chart editor for rhythm games.\nIt runs on Qt %2.")
                             .arg(QCoreApplication::applicationVersion(), qVersion()));
                 }});
}

void MainWindow::restoreArrangement()
{
    const QSize room = screen()->availableSize();
    // The frame, which is not known yet, must fit as well, or the status bar would lie below the screen.
    resize((room - QSize(8, 40)).boundedTo({1800, 1020}));
    QList<QDockWidget*> sideDocks = findChildren<QDockWidget*>();
    sideDocks.removeIf(
        [this](QDockWidget* dock) { return dockWidgetArea(dock) == Qt::BottomDockWidgetArea; });
    resizeDocks(sideDocks, QList<int>(sideDocks.size(), std::clamp(room.width() / 5, 220, 300)),
                Qt::Horizontal);
    m_firstArrangement = saveState();
    const QSettings settings;
    restoreGeometry(settings.value(geometrySetting).toByteArray());
    restoreState(settings.value(arrangementSetting).toByteArray());
    // A panel that floats is shown before the window, which the window manager then puts over it.
    m_workbench->afterFirstFrame([this] {
        for (QDockWidget* dock : findChildren<QDockWidget*>()) {
            if (dock->isFloating() && dock->isVisible()) {
                dock->hide();
                dock->show();
            }
        }
    });
}

void MainWindow::updateTitle()
{
    const Session* session = m_workbench->session();
    QString title;
    if (session) {
        title = session->name();
        if (session->project().charts.size() > 1)
            title += " · " + QString::fromStdString(session->project().chartLabel(session->chart()));
        // Qt takes "[*]" for the place of the modified mark, unless it is doubled.
        title = title.replace("[*]", "[*][*]") + " [*]";
    }
    setWindowTitle(title);
    setWindowModified(session && session->isModified());
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && QApplication::focusWidget() &&
        QApplication::focusWidget() != &timeline() &&
        belongsToFocusedWidget(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        m_workbench->focusTimeline();
    if (event->type() == QEvent::StatusTip) {
        statusBar()->findChild<StatusLine*>()->showTip(static_cast<QStatusTipEvent*>(event)->tip());
        return true;
    }
    if (event->type() == QEvent::Paint)
        m_workbench->noteFirstFrame();
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_workbench->closeAllSessions());
    if (event->isAccepted()) {
        QSettings settings;
        settings.setValue(geometrySetting, saveGeometry());
        settings.setValue(arrangementSetting, saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question about the files does not hold up the program that they came from.
    QTimer::singleShot(0, this, [this, files = localFiles(*event->mimeData())] { m_workbench->open(files); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace cw
