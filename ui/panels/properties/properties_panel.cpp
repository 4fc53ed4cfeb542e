#include "ui/panels/common/live_panel.h"
#include "ui/panels/properties/field_page.h"
#include "ui/panels/properties/install.h"
#include "ui/panels/properties/note_page.h"

#include <QPointer>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace cw {

namespace {

/// Holds the widgets that other features add to the Notes page, until there is such a page.
class NoteSections : public QObject {
public:
    static NoteSections& of(Workbench& workbench)
    {
        constexpr auto name = "noteSections";
        QObject* sections = workbench.findChild<QObject*>(name, Qt::FindDirectChildrenOnly);
        if (!sections) {
            sections = new NoteSections;
            sections->setParent(&workbench);
            sections->setObjectName(name);
        }
        return *static_cast<NoteSections*>(sections);
    }

    void add(std::function<QWidget*()> create)
    {
        if (m_page)
            m_page->addSection(create());
        else
            m_waiting.push_back(std::move(create));
    }

    void fill(NotePage* page)
    {
        m_page = page;
        for (std::function<QWidget*()>& create : std::exchange(m_waiting, {}))
            add(std::move(create));
    }

private:
    QPointer<NotePage> m_page;
    std::vector<std::function<QWidget*()>> m_waiting;
};

class PropertiesPanel : public LivePanel {
    Q_DECLARE_TR_FUNCTIONS(PropertiesPanel)

public:
    explicit PropertiesPanel(Workbench& workbench);

private:
    BackgroundWork::Job prepare(Session& session) override;
    void forget() override;
    void presentFields(const Session& session);
    void presentNotes(const NoteValues& values);

    std::function<void()> m_edited = [this] { invalidate(); };
    QTabWidget* m_pages = new QTabWidget;
    FieldPage* m_song = new FieldPage(workbench(), FieldPage::Subject::Song, m_edited);
    FieldPage* m_chart = new FieldPage(workbench(), FieldPage::Subject::Chart, m_edited);
    NotePage* m_notes = new NotePage(workbench(), m_edited);
};

PropertiesPanel::PropertiesPanel(Workbench& workbench)
    : LivePanel(workbench, std::chrono::milliseconds(40),
                tr("Open a song, or start a new one, to describe it."))
{
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setExpanding(true);
    m_pages->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_pages->tabBar()->setAccessibleName(tr("Properties"));
    m_pages->addTab(m_song, tr("Song"));
    m_pages->addTab(m_chart, tr("Chart"));
    m_pages->addTab(m_notes, tr("Notes"));
    auto* layout = new QVBoxLayout(body());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_pages);
    NoteSections::of(workbench).fill(m_notes);
    connect(&workbench, &Workbench::selectionChanged, this, &LivePanel::invalidate);
    if (const Session* session = workbench.session())
        presentFields(*session);
}

BackgroundWork::Job PropertiesPanel::prepare(Session& session)
{
    presentFields(session);
    return [this, state = session.document().state()](Progress&) {
        return [this, values = noteValuesOf(state)] { presentNotes(values); };
    };
}

void PropertiesPanel::forget()
{
    presentNotes({});
    if (const Session* session = workbench().session())
        presentFields(*session);
}

void PropertiesPanel::presentFields(const Session& session)
{
    m_song->present(session);
    m_chart->present(session);
}

void PropertiesPanel::presentNotes(const NoteValues& values)
{
    m_notes->present(values);
    const QString title = values.notes == 0 ? tr("Notes") : tr("Notes (%1)").arg(values.notes);
    if (const int page = m_pages->indexOf(m_notes); m_pages->tabText(page) != title)
        m_pages->setTabText(page, title);
}

} // namespace

void installProperties(Workbench& workbench)
{
    workbench.addPanel({.id = "properties",
                        .title = PropertiesPanel::tr("Properties"),
                        .place = PanelPlace::LowerLeft,
                        .create = [&workbench] { return new PropertiesPanel(workbench); }});
}

void addNoteProperties(Workbench& workbench, std::function<QWidget*()> create)
{
    NoteSections::of(workbench).add(std::move(create));
}

} // namespace cw
