#include "ui/tempo/install.h"

#include "core/edit/header_editing.h"
#include "core/edit/note_editing.h"
#include "core/tempo/tempo_editing.h"
#include "ui/playback/player.h"
#include "ui/session/jobs.h"
#include "ui/session/workbench.h"
#include "ui/tempo/tempo_fields.h"

#include <QPushButton>

namespace cw {

namespace {

bool hasMusic(const Session& session)
{
    return !isKeySounded(session.project(), session.chart());
}

class TempoDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(TempoDialog)

public:
    TempoDialog(Workbench& workbench, Player& player)
        : FormDialog(workbench.window(), tr("Tempo"), tr("Apply")),
          m_session(*workbench.session()),
          m_player(player),
          m_fields(*new TempoFields(*this, [this] { return musicTime(); }))
    {
        const Chart& chart = m_session.chart();
        widenTo(440);
        m_fields.setBeats({chart.timing.initialBpm(), chart.musicOffset});
        m_fields.setEditable(true, hasMusic(m_session));
        if (!hasMusic(m_session))
            return;
        addPlayButton();
        if (const auto changes = std::ranges::count(chart.timing.events(), EventKind::Tempo, &Event::kind))
            addRemark(tr("This one tempo will replace the chart's tempo changes (%1).").arg(changes));
    }

    [[nodiscard]] TempoFields& fields() { return m_fields; }

    void askAndApply()
    {
        const bool accepted = ask();
        m_player.stop();
        if (!accepted)
            return;
        const Beats beats = m_fields.beats();
        m_session.edit(tr("Set tempo"), [&](Draft& draft) {
            if (hasMusic(m_session))
                fitToBeats(draft, beats);
            else
                setInitialTempo(draft, beats.bpm);
        });
    }

private:
    [[nodiscard]] std::optional<double> musicTime() const
    {
        const std::optional<double> seconds = hasMusic(m_session) ? m_player.seconds() : std::nullopt;
        return seconds ? std::optional(*seconds + m_session.chart().musicOffset) : std::nullopt;
    }

    void addPlayButton()
    {
        auto* button = add("play", " ", new QPushButton);
        button->setAutoDefault(false);
        const auto rename = [this, button] {
            button->setText(m_player.isPlaying() ? tr("&Stop") : tr("&Play, to tap along"));
        };
        rename();
        connect(&m_player, &Player::playingChanged, button, rename);
        connect(button, &QPushButton::clicked, this, [this] {
            if (m_player.isPlaying())
                m_player.stop();
            else
                m_player.play(m_session.chart().timing.seconds(m_session.here()));
            m_fields.focusTapButton();
        });
    }

    Session& m_session;
    Player& m_player;
    TempoFields& m_fields;
};

void findMusicTempo(Workbench& workbench, Player& player)
{
    const Session& session = *workbench.session();
    if (!player.bank())
        return; // The window is not up yet.
    std::optional<FoundTempo> found;
    const auto search = [&found, bank = player.bank(),
                         music = musicOf(session.project(), session.chart())](Progress& progress) {
        const LoadedSound sound = bank->load(music);
        if (sound.problem)
            throw Error(*sound.problem);
        found = findTempo(sound.clip, progress);
    };
    if (!runWithProgress(workbench.window(), TempoDialog::tr("Finding the tempo"), search))
        return;
    TempoDialog dialog(workbench, player);
    dialog.fields().showFound(found);
    dialog.askAndApply();
}

void tapMusicTempo(Workbench& workbench, Player& player)
{
    TempoDialog dialog(workbench, player);
    dialog.fields().setRemark(
        TempoDialog::tr("Press Space on each beat, starting on the first of a measure."));
    dialog.fields().focusTapButton();
    dialog.askAndApply();
}

} // namespace

void installTempo(Workbench& workbench)
{
    Player& player = *workbench.findChild<Player*>();
    workbench.actions().add({.id = "time.findTempo",
                             .text = TempoDialog::tr("&Find the music's tempo…"),
                             .menu = Menu::Time,
                             .group = 5,
                             .enabled = [&] { return hasMusic(*workbench.session()); },
                             .run = [&] { findMusicTempo(workbench, player); }});
    workbench.actions().add({.id = "time.tapTempo",
                             .text = TempoDialog::tr("Ta&p the tempo…"),
                             .menu = Menu::Time,
                             .group = 5,
                             .run = [&] { tapMusicTempo(workbench, player); }});
}

} // namespace cw
