#include "core/edit/clip.h"
#include "core/edit/note_editing.h"
#include "core/edit/rhythm_editing.h"
#include "core/edit/selecting.h"
#include "ui/editing/action_group.h"
#include "ui/editing/clip_data.h"
#include "ui/editing/clip_files.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>

namespace cw {

namespace {

enum class PasteAt : std::uint8_t { Cursor, OwnPlace };

/// The first item lands on the cursor. With the cursor out of sight, and for text, which knows no other
/// place, items keep their places in the measure.
Position offsetToHere(const PastedClip& pasted, const Session& session)
{
    const Chart& source = pasted.clip.charts.front();
    const Measures& measures = session.chart().timing.measures();
    const Position first = extentOf(everythingIn(source)).begin;
    const Position here = session.here();
    if (here == session.cursor() && !pasted.isText)
        return here - first;
    const Position bar = measures.start(measures.at(here));
    const Position target =
        here == session.cursor() || bar == here ? bar : measures.start(measures.at(here) + 1);
    return pasted.isText ? target
                         : target - source.timing.measures().start(source.timing.measures().at(first));
}

class ClipboardActions : public QObject {
public:
    explicit ClipboardActions(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {}

    void copy(const Session& session, ClipboardFormat textFormat)
    {
        m_data = new ClipData(clipOf(session.project(), session.chart(), session.selection()), textFormat);
        m_cutFrom = nullptr;
        QGuiApplication::clipboard()->setMimeData(m_data);
    }

    void cut(Session& session)
    {
        copy(session, ClipboardFormat::Ibmsc);
        m_cutFrom = &session;
        m_cutChart = session.chart().id;
        session.edit(Editing::tr("Cut"),
                     [](Draft& draft) { eraseItems(draft, draft.selection, Erasing::KeepSound); });
    }

    void pasteInto(Session& session, PasteAt place, Pasting pasting)
    {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (pasting == Pasting::Copy && completesCut(data, session))
            pasting = Pasting::Move;
        std::optional<PastedClip> pasted = readClip(data, session);
        if (!pasted) {
            m_workbench.showMessage(Editing::tr("The clipboard holds no notes."));
            return;
        }
        if (pasting != Pasting::Pattern && !bringFilesOf(pasted->clip, m_workbench))
            return;
        const Position offset = place == PasteAt::Cursor ? offsetToHere(*pasted, session) : Position();
        std::size_t gained = 0;
        if (!session.edit(Editing::tr("Paste"),
                          [&](Draft& draft) { gained = paste(draft, pasted->clip, offset, pasting); }))
            return;
        m_cutFrom = nullptr;
        if (!session.selection().empty())
            session.reveal(extentOf(session.selection()).begin);
        if (!pasted->problems.empty())
            m_workbench.showMessage(QString::fromStdString(pasted->problems.front().message));
        else if (gained > 0)
            m_workbench.showMessage(Editing::tr("Sounds added to the music: %1").arg(gained));
        else if (pasting == Pasting::Pattern && isKeySounded(session.project(), session.chart()))
            reportSilentNotes(session.selection().notes);
    }

private:
    void reportSilentNotes(const NoteList& pasted) const
    {
        const auto isSilent = [](const Note& note) { return note.isPlayable() && !note.sounds(); };
        if (const auto silent = std::ranges::count_if(pasted, isSilent); silent > 0)
            m_workbench.showMessage(
                Editing::tr("Notes that found no sound in the background: %1").arg(silent));
    }

    /// Whether the sounds that the last cut left in the background are this chart's too.
    [[nodiscard]] bool completesCut(const QMimeData* data, const Session& session) const
    {
        const auto index = session.project().indexOf(m_cutChart);
        return data == m_data && m_cutFrom == &session && index &&
               (*index == session.chartIndex() ||
                (session.chart().linked && session.project().charts[*index].linked));
    }

    Workbench& m_workbench;
    QPointer<ClipData> m_data;
    QPointer<Session> m_cutFrom;
    ChartId m_cutChart = 0;
};

} // namespace

void addClipboardActions(Workbench& workbench)
{
    auto* clipboard = new ClipboardActions(workbench);
    const auto copying = [clipboard](ClipboardFormat format) {
        return [clipboard, format](Session& session) { clipboard->copy(session, format); };
    };
    const ActionGroup giving{workbench, Menu::Edit, 20, Needs::Selection};
    giving.add({.id = "edit.cut", .text = Editing::tr("Cu&t"), .keys = "Ctrl+X", .icon = "cut"},
               [clipboard](Session& session) { clipboard->cut(session); });
    giving.add({.id = "edit.copy", .text = Editing::tr("&Copy"), .keys = "Ctrl+C", .icon = "duplicate"},
               copying(ClipboardFormat::Ibmsc));
    giving.add({.id = "edit.copyForBmse", .text = Editing::tr("Copy for BMSE")},
               copying(ClipboardFormat::Bmse));

    const auto pasting = [clipboard](PasteAt place, Pasting how) {
        return [clipboard, place, how](Session& session) { clipboard->pasteInto(session, place, how); };
    };
    const ActionGroup taking{workbench, Menu::Edit, 20};
    taking.add({.id = "edit.paste", .text = Editing::tr("&Paste"), .keys = "Ctrl+V", .icon = "paste"},
               pasting(PasteAt::Cursor, Pasting::Copy));
    taking.add({.id = "edit.pasteInPlace", .text = Editing::tr("Paste in place"), .keys = "Ctrl+Shift+V"},
               pasting(PasteAt::OwnPlace, Pasting::Copy));
    taking.add(
        {.id = "edit.pastePattern", .text = Editing::tr("Paste the pattern only"), .keys = "Ctrl+Alt+V"},
        pasting(PasteAt::Cursor, Pasting::Pattern));
}

} // namespace cw
