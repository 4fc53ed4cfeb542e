#include "ui/session/workbench.h"

#include "ui/session/ask.h"
#include "ui/session/menu_text.h"
#include "ui/session/panel_dock.h"

#include <QGuiApplication>
#include <QInputMethod>
#include <QMainWindow>
#include <QTimer>

namespace cw {

namespace {

using SessionSignal = std::pair<void (Session::*)(), void (Workbench::*)()>;

constexpr std::array forwardedSignals{
    SessionSignal{&Session::projectChanged, &Workbench::projectChanged},
    SessionSignal{&Session::selectionChanged, &Workbench::selectionChanged},
    SessionSignal{&Session::fileChanged, &Workbench::fileChanged},
    SessionSignal{&Session::currentSoundChanged, &Workbench::currentSoundChanged},
    SessionSignal{&Session::marksChanged, &Workbench::marksChanged},
    SessionSignal{&Session::viewChanged, &Workbench::viewChanged},
    SessionSignal{&Session::playheadChanged, &Workbench::playheadChanged},
};

Qt::DockWidgetArea areaOf(PanelPlace place)
{
    if (place == PanelPlace::Bottom)
        return Qt::BottomDockWidgetArea;
    return place <= PanelPlace::LowerLeft ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

/// Panels above each other share the room in proportion to this.
int usualHeightAt(PanelPlace place)
{
    static constexpr std::array heights{150, 420, 360, 300, 260};
    return heights.at(static_cast<std::size_t>(place));
}

} // namespace

Workbench::Workbench(QMainWindow& window)
    : m_window(window), m_actions(window, [this](Needs needs) { return isMet(needs); })
{
    for (const auto changed :
         {&Workbench::selectionChanged, &Workbench::fileChanged, &Workbench::marksChanged,
          &Workbench::currentSoundChanged, &Workbench::toolsChanged})
        connect(this, changed, &m_actions, qOverload<>(&ActionTable::refresh));
    connect(&m_actions, &ActionTable::failed, this, &Workbench::showError);
    // Ahead of the fields' own slots: a Korean input method always holds the last syllable back.
    connect(this, &Workbench::typingEnded, this, [] { QGuiApplication::inputMethod()->commit(); });
}

Workbench::~Workbench()
{
    // Panels use features, later features use earlier ones, and all of them use sessions.
    qDeleteAll(m_window.findChildren<PanelDock*>());
    while (!children().isEmpty())
        delete children().last();
}

QWidget* Workbench::window() const
{
    return &m_window;
}

Session& Workbench::addSession(Project project, SessionFile file)
{
    Session& added = *m_sessions.emplace_back(std::make_unique<Session>(std::move(project), std::move(file)));
    for (const auto& [theirs, ours] : forwardedSignals) {
        connect(&added, theirs, this, [this, &added, forward = ours] {
            if (&added == m_current)
                emit(this->*forward)();
        });
    }
    connect(&added, &Session::auditionRequested, this, &Workbench::auditionRequested);
    connect(&added, &Session::laneRevealRequested, this, &Workbench::laneRevealRequested);
    connect(&added, &Session::editRefused, this, &Workbench::showMessage);
    emit sessionAdded(&added);
    showSession(&added);
    return added;
}

void Workbench::showSession(Session* session)
{
    if (session == m_current)
        return;
    commitTyping();
    m_current = session;
    emit sessionChanged();
    for (const SessionSignal& signal : forwardedSignals)
        emit(this->*signal.second)();
}

bool Workbench::closeSession(Session& session)
{
    commitTyping();
    if (m_mayClose && !m_mayClose(session))
        return false;
    removeSession(session);
    return true;
}

bool Workbench::closeAllSessions()
{
    commitTyping();
    if (m_mayClose &&
        !std::ranges::all_of(m_sessions, [this](const auto& each) { return m_mayClose(*each); }))
        return false;
    showSession(nullptr);
    while (!m_sessions.empty())
        removeSession(*m_sessions.back());
    return true;
}

void Workbench::removeSession(Session& session)
{
    const auto index =
        std::ranges::find(m_sessions, &session, &std::unique_ptr<Session>::get) - m_sessions.begin();
    if (&session == m_current)
        showSession(m_sessions.size() == 1 ? nullptr : m_sessions[index == 0 ? 1 : index - 1].get());
    emit sessionClosing(&session);
    m_sessions.erase(m_sessions.begin() + index);
}

void Workbench::setTools(const Tools& tools)
{
    if (std::exchange(m_tools, tools) != tools)
        emit toolsChanged();
}

bool Workbench::isMet(Needs needs) const
{
    if (!m_current)
        return needs == Needs::Nothing;
    if (needs == Needs::Selection)
        return !m_current->selection().empty();
    return needs != Needs::TimeRange || m_current->timeRange();
}

QAction* Workbench::addEditAction(ActionSpec spec, Operation operation)
{
    spec.run = [this, label = withoutMnemonic(spec.text), run = std::move(operation)] {
        m_current->edit(label, run);
    };
    return m_actions.add(std::move(spec));
}

void Workbench::addPanel(PanelSpec spec)
{
    auto* dock =
        new PanelDock(spec.id, spec.title, usualHeightAt(spec.place), std::move(spec.create), &m_window);
    if (QDockWidget*& first = m_firstPanels[spec.place]; first) {
        m_window.tabifyDockWidget(first, dock);
        first->raise();
    } else {
        first = dock;
        m_window.addDockWidget(areaOf(spec.place), dock);
    }
    if (!spec.openAtFirst)
        dock->hide();
    afterFirstFrame([dock] { dock->fillWhenSeen(); });
    QAction* toggle = m_actions.add({.id = "panel." + spec.id,
                                     .text = spec.title,
                                     .menu = Menu::View,
                                     .group = 80,
                                     .needs = Needs::Nothing,
                                     .checked = [dock] { return !dock->isHidden(); },
                                     .run =
                                         [this, dock, id = spec.id] {
                                             if (dock->isInFront())
                                                 dock->hide();
                                             else
                                                 showPanel(id);
                                         }});
    connect(dock->toggleViewAction(), &QAction::toggled, toggle, &QAction::setChecked);
}

QWidget* Workbench::showPanel(const QString& id)
{
    auto* dock = m_window.findChild<PanelDock*>(id);
    if (!dock)
        return nullptr;
    dock->show();
    dock->raise();
    return dock->content();
}

void Workbench::addStrip(TimelineStrip* strip)
{
    strip->setParent(this);
    m_strips.push_back(strip);
    emit stripAdded(strip);
}

Position Workbench::songEnd() const
{
    Position end = session()->chart().reach();
    for (const TimelineStrip* strip : m_strips)
        end = std::max(end, strip->reach(*session()));
    return end;
}

void Workbench::showError(const QString& text) const
{
    tell(&m_window, QMessageBox::Warning, text);
}

void Workbench::afterFirstFrame(std::function<void()> work)
{
    if (m_startupWork)
        m_startupWork->push_back(std::move(work));
    else
        QTimer::singleShot(0, this, std::move(work));
}

void Workbench::noteFirstFrame()
{
    if (auto waiting = std::exchange(m_startupWork, std::nullopt)) {
        for (std::function<void()>& work : *waiting)
            afterFirstFrame(std::move(work));
    }
}

} // namespace cw
