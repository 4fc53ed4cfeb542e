#pragma once

#include "ui/session/action_table.h"
#include "ui/session/session.h"
#include "ui/session/timeline_strip.h"
#include "ui/session/tools.h"

#include <memory>

class QDockWidget;
class QMainWindow;

namespace cw {

/// Panels in one place share it as tabs, with the first one added in front.
enum class PanelPlace : std::uint8_t { UpperLeft, LowerLeft, UpperRight, LowerRight, Bottom };

struct PanelSpec {
    QString id; ///< Its View-menu action is "panel." + id.
    QString title;
    PanelPlace place = PanelPlace::UpperRight;
    bool openAtFirst = true;
    /// Called when the panel is first seen, which is after the first frame.
    std::function<QWidget*()> create;
};

/// What a feature sees of the editor: the open sessions, the tools, and places for its actions and panels.
/// A feature's own objects are children of the workbench, where other features find them with `findChild`.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QMainWindow& window);
    ~Workbench() override;

    /// The parent for dialogs.
    [[nodiscard]] QWidget* window() const;

    /// The tab in front; null when no file is open.
    [[nodiscard]] Session* session() const { return m_current; }
    [[nodiscard]] const std::vector<std::unique_ptr<Session>>& sessions() const { return m_sessions; }
    /// Opens a tab and brings it to the front.
    Session& addSession(Project project, SessionFile file = {});
    void showSession(Session* session);
    /// Returns false if the close guard objects.
    bool closeSession(Session& session);
    /// Asks the close guard about every session, and closes none unless all may go.
    bool closeAllSessions();
    void setCloseGuard(std::function<bool(Session&)> mayClose) { m_mayClose = std::move(mayClose); }

    [[nodiscard]] const Tools& tools() const { return m_tools; }
    void setTools(const Tools& tools);
    template <typename Value>
    void setTool(Value Tools::*member, Value value)
    {
        Tools tools = m_tools;
        tools.*member = value;
        setTools(tools);
    }

    [[nodiscard]] ActionTable& actions() { return m_actions; }
    /// Adds an action that runs `operation` as one undo step, named after the action.
    QAction* addEditAction(ActionSpec spec, Operation operation);

    void addPanel(PanelSpec spec);
    /// Opens a panel, brings it to the front and returns its widget.
    QWidget* showPanel(const QString& id);
    /// Takes ownership.
    void addStrip(TimelineStrip* strip);
    [[nodiscard]] const std::vector<TimelineStrip*>& strips() const { return m_strips; }
    /// The end of the chart in view, or of its music or stem if that is later. There must be a session.
    [[nodiscard]] Position songEnd() const;
    /// These take ownership. Give the widget a fixed size, so that a change to it moves nothing else.
    void addToolbarWidget(QWidget* widget) { emit toolbarWidgetAdded(widget); }
    void addStatusWidget(QWidget* widget) { emit statusWidgetAdded(widget); }

    /// A passing line of plain text in the status bar.
    void showMessage(const QString& text) { emit messageShown(text); }
    /// Plain text in a box that must be dismissed.
    void showError(const QString& text) const;
    /// Gives the keyboard back to the timeline.
    void focusTimeline() { emit timelineFocusRequested(); }
    /// Makes text that is still being typed take effect. Call it before saving or exporting.
    void commitTyping() { emit typingEnded(); }
    /// Asks the feature that opens files to open these.
    void open(const QStringList& paths) { emit openRequested(paths); }

    /// Runs `work` once the window has painted its first frame, so that start-up does not wait for it.
    void afterFirstFrame(std::function<void()> work);
    /// Called by the window.
    void noteFirstFrame();

signals:
    void sessionAdded(cw::Session* session);
    /// Just before it is deleted.
    void sessionClosing(cw::Session* session);
    /// Another tab is in front, or none. Each of the signals below follows it.
    void sessionChanged();

    // Those of the session in front.
    void projectChanged();
    void selectionChanged();
    void fileChanged();
    void currentSoundChanged();
    void marksChanged();
    void viewChanged();
    void playheadChanged();
    void auditionRequested(const cw::Note& note);
    void laneRevealRequested(cw::Lane lane);

    void toolsChanged();
    void typingEnded();
    void openRequested(const QStringList& paths);

    // For the window.
    void stripAdded(cw::TimelineStrip* strip);
    void toolbarWidgetAdded(QWidget* widget);
    void statusWidgetAdded(QWidget* widget);
    void messageShown(const QString& text);
    void timelineFocusRequested();

private:
    [[nodiscard]] bool isMet(Needs needs) const;
    void removeSession(Session& session);

    QMainWindow& m_window;
    std::vector<std::unique_ptr<Session>> m_sessions;
    Session* m_current = nullptr;
    std::function<bool(Session&)> m_mayClose;
    Tools m_tools;
    ActionTable m_actions;
    std::map<PanelPlace, QDockWidget*> m_firstPanels;
    std::vector<TimelineStrip*> m_strips;
    std::optional<std::vector<std::function<void()>>> m_startupWork{std::in_place};
};

} // namespace cw
