#include "ui/playback/install.h"

#include "ui/playback/level_meter.h"
#include "ui/playback/mixer_panel.h"
#include "ui/playback/player.h"
#include "ui/playback/render_dialog.h"
#include "ui/playback/settings_dialog.h"
#include "ui/playback/status_widgets.h"
#include "ui/session/workbench.h"

namespace cw {

namespace {

constexpr int transportGroup = 10;
constexpr int switchGroup = 20;
constexpr int speedGroup = 30;
constexpr int soloGroup = 40;
constexpr int setupGroup = 90;

void addPlayAction(Workbench& workbench, int group, ActionSpec spec)
{
    spec.menu = Menu::Play;
    spec.group = group;
    spec.onToolbar = !spec.icon.isEmpty();
    workbench.actions().add(std::move(spec));
}

void playFromHere(const Session& session, Player& player)
{
    Position from = session.here();
    if (const std::optional<Range> range = session.timeRange();
        range && player.settings().loops && !range->contains(from))
        from = range->begin;
    player.play(session.chart().timing.seconds(from));
}

void addTransportActions(Workbench& workbench, Player& player)
{
    const auto add = [&](ActionSpec spec) { addPlayAction(workbench, transportGroup, std::move(spec)); };
    const auto fromHere = [&] { playFromHere(*workbench.session(), player); };
    add({.id = "play.fromStart",
         .text = Player::tr("Play from the &start"),
         .keys = "F5",
         .icon = "play-from-start",
         .run = [&] { player.play(0); }});
    add({.id = "play.fromHere",
         .text = Player::tr("Play from &here"),
         .keys = "F6",
         .icon = "play",
         .run = fromHere});
    add({.id = "play.stop", .text = Player::tr("St&op"), .keys = "F7", .icon = "stop", .run = [&] {
             player.stop();
         }});
    add({.id = "play.toggle",
         .text = Player::tr("&Play or pause"),
         .keys = "Space",
         .run = [&player, fromHere] { player.isPlaying() ? player.pause() : fromHere(); }});
}

void addSwitchActions(Workbench& workbench, Player& player)
{
    const auto add = [&](bool PlaybackSettings::*setting, ActionSpec spec) {
        spec.checked = [&player, setting] { return player.settings().*setting; };
        spec.run = [&workbench, &player, setting] {
            player.setSetting(setting, !(player.settings().*setting));
            if (setting == &PlaybackSettings::loops && player.settings().loops &&
                !workbench.session()->timeRange())
                workbench.showMessage(Player::tr("Mark the part to loop with the time range tool."));
        };
        addPlayAction(workbench, switchGroup, std::move(spec));
    };
    add(&PlaybackSettings::loops,
        {.id = "play.loop", .text = Player::tr("&Loop the time range"), .keys = "Ctrl+L", .icon = "loop"});
    add(&PlaybackSettings::metronome,
        {.id = "play.metronome", .text = Player::tr("&Metronome"), .keys = "Ctrl+M", .icon = "metronome"});
    add(&PlaybackSettings::keyTicks,
        {.id = "play.keyTicks", .text = Player::tr("&Tick on key notes"), .keys = "Ctrl+T"});
}

void addSpeedActions(Workbench& workbench, Player& player)
{
    const auto stepper = [&player](int step) {
        return [&player, step] {
            const auto& speeds = PlaybackSettings::speeds;
            const auto index =
                std::ranges::lower_bound(speeds, player.settings().speed) - speeds.begin() + step;
            if (index >= 0 && index < std::ssize(speeds))
                player.setSetting(&PlaybackSettings::speed, speeds.at(index));
        };
    };
    const auto add = [&](ActionSpec spec) { addPlayAction(workbench, speedGroup, std::move(spec)); };
    add({.id = "play.slower", .text = Player::tr("Slo&wer"), .keys = "[", .run = stepper(-1)});
    add({.id = "play.faster", .text = Player::tr("&Faster"), .keys = "]", .run = stepper(1)});
    add({.id = "play.normalSpeed", .text = Player::tr("&Normal speed"), .run = [&] {
             player.setSetting(&PlaybackSettings::speed, 1.0);
         }});
}

void addSoloActions(Workbench& workbench, Player& player)
{
    const auto forSelection = [&](std::set<SoundId> MuteAndSolo<SoundId>::*which) {
        return [&workbench, &player, which] {
            Balance balance = player.balance();
            for (const Note& note : workbench.session()->selection().notes) {
                for (const SoundId sound : {note.sound, note.tailSound}) {
                    if (sound != noSound)
                        (balance.sounds.*which).insert(sound);
                }
            }
            player.setBalance(std::move(balance));
        };
    };
    const auto add = [&](ActionSpec spec) { addPlayAction(workbench, soloGroup, std::move(spec)); };
    add({.id = "play.soloSounds",
         .text = Player::tr("Solo the selection's sounds"),
         .needs = Needs::Selection,
         .run = forSelection(&MuteAndSolo<SoundId>::soloed)});
    add({.id = "play.muteSounds",
         .text = Player::tr("Mute the selection's sounds"),
         .needs = Needs::Selection,
         .run = forSelection(&MuteAndSolo<SoundId>::muted)});
    add({.id = "play.hearEverything",
         .text = Player::tr("Hear &everything"),
         .enabled = [&] { return player.balance().leavesSomethingOut(); },
         .run = [&] { player.setBalance({}); }});
}

} // namespace

void installPlayback(Workbench& workbench)
{
    installPlaybackWith(workbench, makeSystemSoundCard);
}

void installPlaybackWith(Workbench& workbench, SoundCardFactory makeCard)
{
    Player& player = *new Player(workbench, std::move(makeCard));
    addTransportActions(workbench, player);
    addSwitchActions(workbench, player);
    addSpeedActions(workbench, player);
    addSoloActions(workbench, player);
    addPlayAction(
        workbench, setupGroup,
        {.id = "play.settings", .text = Player::tr("&Audio settings…"), .needs = Needs::Nothing, .run = [&] {
             AudioSettingsDialog(player, workbench.window()).exec();
         }});
    workbench.actions().add({.id = "file.render",
                             .text = Player::tr("Render a&udio…"),
                             .menu = Menu::File,
                             .group = 40,
                             .keys = "Ctrl+Shift+R",
                             .run = [&] { renderWithDialog(workbench, player); }});
    QObject::connect(&player, &Player::settingsChanged, &workbench.actions(),
                     qOverload<>(&ActionTable::refresh));

    workbench.addToolbarWidget(makeSpeedBox(player));
    workbench.addStatusWidget(makeSoundStatus(player));
    workbench.addStatusWidget(new LevelMeter(player));
    workbench.addPanel(
        {.id = "mixer", .title = Player::tr("Mixer"), .place = PanelPlace::UpperRight, .create = [&] {
             return new MixerPanel(workbench, player);
         }});
}

} // namespace cw
