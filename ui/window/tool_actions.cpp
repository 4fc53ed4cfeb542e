#include "ui/window/tool_actions.h"

#include "core/model/input_limits.h"

#include <QCoreApplication>
#include <QSettings>

namespace cw {

namespace {

class ToolActions {
    Q_DECLARE_TR_FUNCTIONS(ToolActions)

public:
    explicit ToolActions(Workbench& workbench) : m_workbench(workbench) {}

    void addTools() const
    {
        addChoice(&Tools::tool, Tool::TimeRange,
                  {.id = "tool.time",
                   .text = tr("&Time range tool"),
                   .group = 50,
                   .keys = "F1",
                   .icon = "time-range"});
        addChoice(
            &Tools::tool, Tool::Select,
            {.id = "tool.select", .text = tr("&Select tool"), .group = 50, .keys = "F2", .icon = "select"});
        addChoice(
            &Tools::tool, Tool::Write,
            {.id = "tool.write", .text = tr("&Write tool"), .group = 50, .keys = "F3", .icon = "write"});
        addSwitch(&Tools::lockTime, {.id = "tool.lockTime",
                                     .text = tr("Lock time while dragging"),
                                     .group = 60,
                                     .keys = "D",
                                     .icon = "lock-time"});
        addSwitch(
            &Tools::snap,
            {.id = "grid.snap", .text = tr("Snap to the grid"), .group = 60, .keys = "G", .icon = "snap"});
        addGridStep("grid.finer", tr("Finer"), ",", [](int division) { return division * 2; });
        addGridStep("grid.coarser", tr("Coarser"), ".",
                    [](int division) { return division % 2 ? 0 : division / 2; });
        const QString mouse = tr("&Mouse");
        addSwitch(&Tools::takeBackgroundSound, {.id = "tool.takeSound",
                                                .text = tr("New notes take a background sound"),
                                                .group = 61,
                                                .submenu = mouse});
        addSwitch(&Tools::advanceSound, {.id = "tool.advanceSound",
                                         .text = tr("Next sound after each note"),
                                         .group = 61,
                                         .submenu = mouse});
        addSwitch(&Tools::rightClickPicksSound, {.id = "tool.rightClickPicks",
                                                 .text = tr("Right click picks the sound"),
                                                 .group = 61,
                                                 .submenu = mouse});
    }

    void addLooks() const
    {
        const auto addColours = [&](ColourMode mode, const QString& id, const QString& text) {
            addChoice(&Tools::colourMode, mode,
                      {.id = id, .text = text, .menu = Menu::View, .group = 30, .submenu = tr("&Colour by")});
        };
        addColours(ColourMode::Lane, "view.colourByLane", tr("Lane"));
        addColours(ColourMode::SoundGroup, "view.colourByGroup", tr("Sound group"));
        addColours(ColourMode::NoteValue, "view.colourByValue", tr("Note value"));
        const auto addOption = [&](bool Tools::*member, const QString& id, const QString& text,
                                   const char* keys = "") {
            addSwitch(member, {.id = id, .text = text, .menu = Menu::View, .group = 30, .keys = keys});
        };
        addOption(&Tools::labelWithIds, "view.labelWithIds", tr("Label notes with BMS ids"));
        addOption(&Tools::allEventLanes, "view.allEventLanes", tr("Spacing and image lanes"));
        addOption(&Tools::followPlayback, "view.follow", tr("Follow playback"));
        addOption(&Tools::showProfiler, "view.profiler", tr("Frame &profiler"), "F12");
    }

    void addHints() const
    {
        for (const auto& [id, hint] :
             {std::pair("tool.time", tr("The mouse sets the cursor and marks a time range")),
              {"tool.select", tr("The mouse selects and moves notes")},
              {"tool.write", tr("The mouse places notes; a drag makes a hold")},
              {"tool.lockTime", tr("Dragged notes change lanes, but keep their time")},
              {"grid.snap", tr("Notes land on the lines of the grid")}})
            m_workbench.actions().find(id)->setStatusTip(hint);
    }

private:
    void add(ActionSpec spec) const
    {
        spec.needs = Needs::Nothing;
        spec.onToolbar = !spec.icon.isEmpty();
        m_workbench.actions().add(std::move(spec));
    }

    template <typename Value>
    void addChoice(Value Tools::*member, Value value, ActionSpec spec) const
    {
        spec.checked = [&bench = m_workbench, member, value] { return bench.tools().*member == value; };
        spec.run = [&bench = m_workbench, member, value] { bench.setTool(member, value); };
        add(std::move(spec));
    }

    void addSwitch(bool Tools::*member, ActionSpec spec) const
    {
        spec.checked = [&bench = m_workbench, member] { return bench.tools().*member; };
        spec.run = [&bench = m_workbench, member] { bench.setTool(member, !(bench.tools().*member)); };
        add(std::move(spec));
    }

    void addGridStep(const QString& id, const QString& text, const QString& keys, int (*next)(int)) const
    {
        add({.id = id,
             .text = text,
             .group = 61,
             .submenu = tr("&Grid"),
             .keys = keys,
             .run = [&bench = m_workbench, next] {
                 if (const int division = next(bench.tools().grid.division);
                     division >= 1 && division <= limits::gridDivision)
                     bench.setTool(&Tools::grid, Grid{division});
             }});
    }

    Workbench& m_workbench;
};

constexpr std::array rememberedSwitches{
    std::pair{"tools/advanceSound", &Tools::advanceSound},
    std::pair{"tools/takeBackgroundSound", &Tools::takeBackgroundSound},
    std::pair{"tools/rightClickPicksSound", &Tools::rightClickPicksSound},
    std::pair{"tools/followPlayback", &Tools::followPlayback},
    std::pair{"tools/labelWithIds", &Tools::labelWithIds},
    std::pair{"tools/allEventLanes", &Tools::allEventLanes},
};
constexpr auto colourSetting = "tools/colourMode";

void rememberTools(Workbench& workbench)
{
    Tools tools;
    const QSettings stored;
    for (const auto& [key, member] : rememberedSwitches)
        tools.*member = stored.value(key, tools.*member).toBool();
    tools.colourMode = static_cast<ColourMode>(std::clamp(stored.value(colourSetting).toInt(), 0, 2));
    workbench.setTools(tools);

    // Only what changed is written, so that picking a tool or a grid never waits for the disk.
    QObject::connect(&workbench, &Workbench::toolsChanged, [&workbench, last = tools]() mutable {
        const Tools& now = workbench.tools();
        for (const auto& [key, member] : rememberedSwitches) {
            if (now.*member != last.*member)
                QSettings().setValue(key, now.*member);
        }
        if (now.colourMode != last.colourMode)
            QSettings().setValue(colourSetting, static_cast<int>(now.colourMode));
        last = now;
    });
}

} // namespace

void addToolActions(Workbench& workbench)
{
    rememberTools(workbench);
    const ToolActions actions(workbench);
    actions.addTools();
    actions.addLooks();
    actions.addHints();
}

} // namespace cw
