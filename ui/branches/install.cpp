#include "ui/branches/install.h"

#include "core/formats/bms/block_removal.h"
#include "core/formats/bms/bms.h"
#include "core/storage/format_registry.h"
#include "ui/branches/branch_commands.h"
#include "ui/branches/branches_panel.h"
#include "ui/branches/kept_lines_panel.h"
#include "ui/files/opening.h"
#include "ui/session/origin_warp.h"

#include <array>

namespace cw {

namespace {

struct EncodingChoice {
    const char* name;
    const char* text;
};

constexpr auto encodingChoices = std::to_array<EncodingChoice>({
    {"Shift_JIS", QT_TRANSLATE_NOOP("BranchesText", "Japanese (Shift_JIS)")},
    {"windows-949", QT_TRANSLATE_NOOP("BranchesText", "Korean (CP949)")},
    {"GBK", QT_TRANSLATE_NOOP("BranchesText", "Simplified Chinese (GBK)")},
    {"Big5", QT_TRANSLATE_NOOP("BranchesText", "Traditional Chinese (Big5)")},
    {"windows-1252", QT_TRANSLATE_NOOP("BranchesText", "Western (Windows-1252)")},
    {"UTF-8", QT_TRANSLATE_NOOP("BranchesText", "Unicode (UTF-8)")},
});

/// Null unless the chart in view was read from BMS.
const Origin* bmsOriginIn(const Workbench& workbench)
{
    const Origin* origin = workbench.session() ? &*workbench.session()->chart().origin : nullptr;
    return origin && origin->format == bmsFormat ? origin : nullptr;
}

void addEncodingActions(Workbench& workbench)
{
    for (const EncodingChoice& choice : encodingChoices) {
        const std::string name = choice.name;
        workbench.actions().add(
            {.id = QString("file.encoding.") + choice.name,
             .text = BranchesText::tr(choice.text),
             .menu = Menu::File,
             .group = 15,
             .submenu = BranchesText::tr("Reopen with &encoding"),
             .enabled = [&] { return bmsOriginIn(workbench) || isChartFile(*workbench.session()); },
             .checked =
                 [&workbench, name] {
                     const Origin* origin = bmsOriginIn(workbench);
                     return origin && origin->encoding == name;
                 },
             .run =
                 [&workbench, name] {
                     if (bmsOriginIn(workbench))
                         reopenIn(workbench, name);
                     else
                         readAfresh(workbench, name);
                 }});
    }
}

} // namespace

void installBranches(Workbench& workbench)
{
    setOriginWarp(workbench, warpAnyOrigin);
    addEncodingActions(workbench);
    const QString submenu = BranchesText::tr("&Branches");
    workbench.actions().add({.id = "branches.add",
                             .text = BranchesText::tr("Add a #RANDOM block…"),
                             .menu = Menu::Song,
                             .group = 80,
                             .submenu = submenu,
                             .run = [&] { askForRandomBlock(workbench); }});
    workbench.addEditAction({.id = "branches.remove",
                             .text = BranchesText::tr("Remove the #RANDOM block, keeping this branch"),
                             .menu = Menu::Song,
                             .group = 80,
                             .submenu = submenu,
                             .enabled = [&] { return workbench.session()->branch() != sharedBranch; }},
                            [](Draft& draft) {
                                draft.branch = removeRandomBlock(draft.chart(), draft.branch);
                                draft.selection = {};
                            });
    workbench.addEditAction({.id = "branches.move",
                             .text = BranchesText::tr("Move selection to where new notes go"),
                             .menu = Menu::Song,
                             .group = 80,
                             .submenu = submenu,
                             .needs = Needs::Selection},
                            moveSelectionToBranch);
    workbench.addPanel({"branches", BranchesText::tr("Branches"), PanelPlace::UpperLeft, false,
                        [&] { return new BranchesPanel(workbench); }});
    workbench.addPanel({"keptLines", BranchesText::tr("Kept lines"), PanelPlace::LowerLeft, false,
                        [&] { return new KeptLinesPanel(workbench); }});
    // Without the panel, nothing would tell that the timeline shows only part of the file.
    QObject::connect(&workbench, &Workbench::sessionAdded, &workbench, [&](const Session* session) {
        if (!session->chart().origin->branchChoices.empty())
            workbench.afterFirstFrame([&] { workbench.showPanel("branches"); });
    });
}

} // namespace cw
