#include "ui/preview/install.h"

#include "ui/preview/external_viewer.h"
#include "ui/preview/preview_panel.h"

#include <QCoreApplication>

namespace cw {

namespace {

struct PreviewText {
    Q_DECLARE_TR_FUNCTIONS(PreviewText)
};

} // namespace

void installPreview(Workbench& workbench)
{
    auto* play = new LivePlay(workbench, *workbench.findChild<Player*>());
    auto* viewer = new ExternalViewer(workbench);
    const auto add = [&](ActionSpec spec) {
        spec.menu = Menu::Play;
        spec.group = 35;
        return workbench.actions().add(std::move(spec));
    };
    const auto addMode = [&](ActionSpec spec, LivePlay::Mode mode) {
        spec.checked = [=] { return play->mode() == mode; };
        spec.run = [=, &workbench] {
            if (play->mode() == mode)
                return play->stop();
            workbench.showPanel("preview");
            play->start(mode);
        };
        QAction* action = add(std::move(spec));
        QObject::connect(play, &LivePlay::changed, action, [=] { action->setChecked(play->mode() == mode); });
    };
    addMode({.id = "play.test",
             .text = PreviewText::tr("Play-test"),
             .keys = "F9",
             .icon = "play-test",
             .onToolbar = true},
            LivePlay::Mode::Test);
    addMode({.id = "play.record", .text = PreviewText::tr("Record"), .keys = "Shift+F9", .icon = "record"},
            LivePlay::Mode::Record);
    add({.id = "play.viewer", .text = PreviewText::tr("Play in external viewer"), .keys = "F8", .run = [=] {
             viewer->launch();
         }});
    add({.id = "play.setViewer",
         .text = PreviewText::tr("Set external viewer…"),
         .needs = Needs::Nothing,
         .run = [=] { viewer->askForCommand(); }});
    workbench.addPanel({"preview", PreviewText::tr("Preview"), PanelPlace::LowerRight, true,
                        [=, &workbench] { return new PreviewPanel(workbench, *play); }});
}

} // namespace cw
