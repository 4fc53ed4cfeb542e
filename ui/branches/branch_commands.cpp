#include "ui/branches/branch_commands.h"

#include "core/formats/bms/branches.h"
#include "core/io/files.h"
#include "ui/session/jobs.h"

#include <QInputDialog>

#include <algorithm>

namespace cw {

namespace {

constexpr int mostNewBranches = 999;

/// Another look at the same BMS file, which leaves nothing to save if there was nothing before.
bool rereadFile(Workbench& workbench, const QString& label, const Operation& operation)
{
    Session& session = *workbench.session();
    workbench.commitTyping();
    Draft changed = session.document().state();
    try {
        const auto job = [&](Progress& progress) {
            operation(changed);
            progress.report(1);
        };
        if (!runWithProgress(workbench.window(), label, job))
            return false;
    } catch (const Error& error) {
        workbench.showError(QString::fromUtf8(error.what()));
        return false;
    }
    const bool wasSaved =
        !session.isModified() && toUtf8(session.file().path.filename()) == session.chart().origin->fileName;
    const bool hasChanged = session.edit(label, [&](Draft& draft) { draft = changed; });
    if (wasSaved)
        session.setSavedRevision(session.document().revision());
    return hasChanged;
}

template <typename Item>
std::vector<Item> inBranch(std::vector<Item> items, BranchId branch)
{
    for (Item& item : items)
        item.branch = branch;
    return items;
}

} // namespace

void showBranches(Workbench& workbench, const std::vector<int>& choices)
{
    if (choices == workbench.session()->chart().origin->branchChoices)
        return;
    rereadFile(workbench, BranchesText::tr("Show other branches"), [&](Draft& draft) {
        chooseBranches(draft.project, draft.chartIndex, choices);
        draft.selection = {};
        if (!branchTreeOf(draft.chart()).shows(draft.branch))
            draft.branch = sharedBranch;
    });
}

void askForRandomBlock(Workbench& workbench)
{
    const QString title = BranchesText::tr("Add a #RANDOM block");
    bool isAccepted = false;
    const int count = QInputDialog::getInt(
        workbench.window(), title, BranchesText::tr("How many branches should players draw one from?"), 2, 1,
        mostNewBranches, 1, &isAccepted);
    const auto add = [&](Draft& draft) {
        const BranchId first = addRandomBlock(draft.chart(), count, draft.branch);
        std::vector<Note> notes = draft.selection.notes.toVector();
        renumberForNewBranches(notes, first, count);
        renumberForNewBranches(draft.selection.events, first, count);
        draft.selection.notes = NoteList(std::move(notes));
        draft.branch = first;
    };
    if (isAccepted && workbench.session()->edit(title, add))
        workbench.showPanel("branches");
}

void reopenIn(Workbench& workbench, const std::string& encoding)
{
    const auto reopen = [&](Draft& draft) { reopenWithEncoding(draft.project, draft.chartIndex, encoding); };
    if (!rereadFile(workbench, BranchesText::tr("Reopen with encoding"), reopen))
        return;
    Session& session = *workbench.session();
    SessionFile file = session.file();
    std::erase_if(file.readProblems, [&](const Diagnostic& problem) {
        return problem.code == "undecodable-text" &&
               problem.chart.value_or(session.chartIndex()) == session.chartIndex();
    });
    session.setFile(std::move(file));
}

void moveSelectionToBranch(Draft& draft)
{
    Chart& chart = draft.chart();
    Selection& selection = draft.selection;
    const std::vector<Note> moved = inBranch(selection.notes.toVector(), draft.branch);
    chart.notes = chart.notes.changed({selection.notes.toVector(), moved});
    selection.notes = NoteList(moved);
    if (selection.events.empty())
        return;
    std::vector<Event> events = chart.timing.events();
    for (Event& event : events) {
        const auto [first, last] = std::equal_range(selection.events.begin(), selection.events.end(), event);
        if (std::find(first, last, event) != last)
            event.branch = draft.branch;
    }
    chart.timing = chart.timing.withEvents(std::move(events));
    selection.events = inBranch(std::move(selection.events), draft.branch);
}

} // namespace cw
