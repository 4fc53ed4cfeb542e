#include "ui/panels/sounds/sound_menu.h"

#include "ui/playback/player.h"

#include <QLineEdit>
#include <QMenu>

namespace cw {

namespace {

struct MenuText {
    Q_DECLARE_TR_FUNCTIONS(SoundMenu)
};

} // namespace

void addSoundActions(Workbench& workbench)
{
    const SoundCommands commands(workbench);
    const auto add = [&](const char* id, const QString& text, int group, const char* keys,
                         std::function<void()> run) {
        workbench.actions().add({.id = id,
                                 .text = text,
                                 .menu = Menu::Sound,
                                 .group = group,
                                 .keys = keys,
                                 .run = std::move(run)});
    };
    add("sounds.add", MenuText::tr("&Add sounds…"), 0, "", [=] { commands.askToAddFiles(); });
    add("sounds.search", MenuText::tr("&Search sounds"), 0, "Ctrl+Shift+F", [&workbench] {
        auto* search = workbench.showPanel("sounds")->findChild<QLineEdit*>();
        search->setFocus();
        search->selectAll();
    });
    add("sounds.next", MenuText::tr("&Next sound"), 1, "Num++", [=] { commands.step(1); });
    add("sounds.previous", MenuText::tr("&Previous sound"), 1, "Num+-", [=] { commands.step(-1); });
    add("sounds.relinkMissing", MenuText::tr("Re&link missing sounds…"), 2, "",
        [=] { commands.askToRelinkMissing(); });
    add("sounds.removeUnused", MenuText::tr("Remove &unused sounds"), 2, "",
        [=] { commands.removeUnused(); });
    add("sounds.reload", MenuText::tr("Reload &changed sounds"), 2, "",
        [&workbench] { workbench.findChild<Player*>()->reloadChanged(); });
}

void fillSoundMenu(QMenu& menu, Workbench& workbench, const std::vector<SoundId>& ids, const QString& group)
{
    const SoundCommands commands(workbench);
    if (!ids.empty()) {
        menu.addAction(MenuText::tr("Select &notes"), [=] { commands.selectNotes(ids); });
        menu.addSeparator();
        if (ids.size() == 1)
            menu.addAction(MenuText::tr("&Replace with file…"), [=] { commands.askToReplace(ids.front()); });
        if (ids.size() == 1 && workbench.session()->project().sound(ids.front()).fileName())
            menu.addAction(MenuText::tr("Relink &file…"), [=] { commands.askToRelink(ids.front()); });
        if (group.isEmpty())
            menu.addAction(MenuText::tr("&Group…"), [=] { commands.askForGroup(ids); });
        else
            menu.addAction(MenuText::tr("Rename &group…"), [=] { commands.askToRenameGroup(group); });
        menu.addAction(MenuText::tr("C&olour…"), [=] { commands.askForColour(ids); });
        menu.addAction(MenuText::tr("&Default colour"), [=] { commands.setColour(ids, 0); });
        menu.addAction(MenuText::tr("Re&move"), [=] { commands.remove(ids); });
        menu.addSeparator();
    }
    for (const char* id : {"sounds.add", "sounds.relinkMissing", "sounds.removeUnused"})
        menu.addAction(workbench.actions().find(id));
}

} // namespace cw
