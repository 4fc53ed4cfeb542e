#include "core/edit/lane_editing.h"
#include "core/edit/note_editing.h"
#include "core/edit/rhythm_editing.h"
#include "ui/editing/action_group.h"
#include "ui/editing/step_entry.h"

namespace cw {

namespace {

/// Digits and arrows act on the selection or, in step entry, at the cursor.
class KeyboardActions : public QObject {
public:
    explicit KeyboardActions(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {}

    [[nodiscard]] bool isStepping() const { return m_stepping; }

    void toggleStepping(Session& session)
    {
        m_stepping = !m_stepping;
        if (!m_stepping) {
            m_workbench.showMessage(Editing::tr("Step entry is off."));
            return;
        }
        session.setCursor(session.selection().empty() ? session.here() : extentOf(session.selection()).begin);
        session.reveal(session.cursor());
        session.select({});
        m_workbench.focusTimeline();
        m_workbench.showMessage(
            Editing::tr("Step entry: a digit places a note at the cursor, Shift+digit ends a "
                        "hold there, and the arrows move on and pick the sound."));
    }

    void pressDigit(Session& session, int digit, bool shifted)
    {
        const auto lane = digit == 0 ? Lane::background() : laneOfDigit(*session.chart().layout, digit);
        if (!lane)
            m_workbench.showMessage(Editing::tr("This layout has no lane %1.").arg(digit));
        else if (!actsAtCursor(session))
            shifted ? sendEarliest(session, *lane) : send(session, *lane);
        else if (!m_stepping)
            m_workbench.showMessage(
                Editing::tr("Select notes to send, or turn on step entry in the Notes menu."));
        else
            shifted ? endHoldAtCursor(m_workbench, *lane) : toggleNoteAtCursor(m_workbench, *lane);
    }

    void pressVertical(Session& session, int direction)
    {
        if (actsAtCursor(session))
            stepCursor(m_workbench, direction);
        else
            nudge(session, {.time = gridStep(session, extentOf(session.selection()).begin, direction)});
    }

    void pressHorizontal(Session& session, int direction)
    {
        if (actsAtCursor(session))
            pickSoundAtCursor(m_workbench, direction);
        else
            nudge(session, {.columns = direction});
    }

    void resize(Session& session, int direction)
    {
        const Position step = m_workbench.tools().grid.step();
        session.edit(Editing::tr("Resize"), [&](Draft& draft) {
            resizeSelection(draft, HoldEnd::Tail, direction > 0 ? step : -step);
        });
    }

private:
    static bool actsAtCursor(const Session& session) { return session.selection().empty(); }

    /// From a grid line it reaches the next, which is nearer at the end of an odd measure.
    [[nodiscard]] Position gridStep(const Session& session, Position from, int direction) const
    {
        const Measures& measures = session.chart().timing.measures();
        const Grid grid = m_workbench.tools().grid;
        if (grid.atOrBefore(measures, from) != from)
            return direction > 0 ? grid.step() : -grid.step();
        return (direction > 0 ? grid.after(measures, from) : grid.before(measures, from)) - from;
    }

    static void nudge(Session& session, Move move)
    {
        session.edit(Editing::tr("Move"), [&](Draft& draft) { nudgeSelection(draft, move); });
        const NoteList& notes = session.selection().notes;
        if (notes.size() == 1)
            session.reveal(notes.front().position, notes.front().lane);
    }

    static void send(Session& session, Lane lane)
    {
        session.edit(lane.isKey() ? Editing::tr("Send to a lane") : Editing::tr("Send to the background"),
                     [&](Draft& draft) { sendToLane(draft, lane); });
    }

    static void sendEarliest(Session& session, Lane lane)
    {
        std::optional<Note> sent;
        session.edit(Editing::tr("Send the earliest note"),
                     [&](Draft& draft) { sent = sendEarliestToLane(draft, lane); });
        if (sent) {
            session.reveal(sent->position);
            session.audition(*sent);
        }
    }

    Workbench& m_workbench;
    bool m_stepping = false;
};

void addDigits(Workbench& workbench, KeyboardActions* keyboard, bool shifted)
{
    const ActionGroup digits{workbench, Menu::Notes, 10, Needs::Session,
                             shifted ? Editing::tr("Send the &earliest to") : Editing::tr("&Send to")};
    for (const int digit : {1, 2, 3, 4, 5, 6, 7, 8, 9, 0}) {
        const QString number = QString::number(digit);
        digits.add({.id = (shifted ? "notes.sendEarliest" : "notes.send") + number,
                    .text = digit == 0 ? Editing::tr("The background") : Editing::tr("Lane %1").arg(digit),
                    .keys = (shifted ? "Shift+" : "") + number},
                   [=](Session& session) { keyboard->pressDigit(session, digit, shifted); });
    }
}

} // namespace

void addKeyboardActions(Workbench& workbench)
{
    auto* keyboard = new KeyboardActions(workbench);
    ActionGroup{workbench, Menu::Notes}.add(
        {.id = "notes.stepEntry",
         .text = Editing::tr("Step entr&y"),
         .keys = "E",
         .icon = "step-entry",
         .onToolbar = true,
         .checked = [keyboard] { return keyboard->isStepping(); }},
        [keyboard](Session& session) { keyboard->toggleStepping(session); });
    addDigits(workbench, keyboard, false);
    addDigits(workbench, keyboard, true);

    const auto towards = [keyboard](void (KeyboardActions::*press)(Session&, int), int direction) {
        return [=](Session& session) { (keyboard->*press)(session, direction); };
    };
    const ActionGroup arrows{workbench, Menu::Notes, 10, Needs::Session, Editing::tr("Mo&ve")};
    arrows.add({.id = "notes.later", .text = Editing::tr("A step later"), .keys = "Up"},
               towards(&KeyboardActions::pressVertical, 1));
    arrows.add({.id = "notes.earlier", .text = Editing::tr("A step earlier"), .keys = "Down"},
               towards(&KeyboardActions::pressVertical, -1));
    arrows.add({.id = "notes.left", .text = Editing::tr("Left"), .keys = "Left"},
               towards(&KeyboardActions::pressHorizontal, -1));
    arrows.add({.id = "notes.right", .text = Editing::tr("Right"), .keys = "Right"},
               towards(&KeyboardActions::pressHorizontal, 1));
    arrows.add({.id = "cursor.nextNote", .text = Editing::tr("Cursor to the next note"), .keys = "Ctrl+Up"},
               [&workbench](Session&) { stepCursorToNotes(workbench, 1); });
    arrows.add({.id = "cursor.previousNote",
                .text = Editing::tr("Cursor to the previous note"),
                .keys = "Ctrl+Down"},
               [&workbench](Session&) { stepCursorToNotes(workbench, -1); });

    const ActionGroup lengths{workbench, Menu::Notes, 21, Needs::Selection};
    lengths.add({.id = "notes.lengthen", .text = Editing::tr("A step longer"), .keys = "Shift+Up"},
                towards(&KeyboardActions::resize, 1));
    lengths.add({.id = "notes.shorten", .text = Editing::tr("A step shorter"), .keys = "Shift+Down"},
                towards(&KeyboardActions::resize, -1));
}

} // namespace cw
