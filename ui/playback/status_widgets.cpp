#include "ui/playback/status_widgets.h"

#include "ui/playback/player.h"
#include "ui/theme/colours.h"

#include <QComboBox>
#include <QLabel>
#include <QTextDocument>

namespace cw {

namespace {

struct SoundStatus {
    QString text;
    QString detail;
    QPalette::ColorRole role = warningRole;
};

SoundStatus soundStatusOf(const Player& player)
{
    const SoundBank::FileCount files = player.bank() ? player.bank()->fileCount() : SoundBank::FileCount();
    if (files.loaded < files.wanted)
        return {Player::tr("Loading sounds %1/%2").arg(files.loaded).arg(files.wanted), {}, dimRole};
    if (player.lacksDevice())
        return {Player::tr("No sound device"),
                Player::tr("Everything else works, and songs play in silence.")};
    if (const auto problem = player.bank() ? player.bank()->voiceProblem() : nullptr)
        return {Player::tr("No MIDI sound"), QString::fromStdString(problem->toText())};
    if (player.balance().leavesSomethingOut())
        return {player.balance().hasSolo() ? Player::tr("Solo is on") : Player::tr("Some parts muted"),
                Player::tr("Play > Hear everything ends this.")};
    return {};
}

} // namespace

QWidget* makeSpeedBox(Player& player)
{
    auto* box = new QComboBox;
    box->setObjectName("playbackSpeed");
    box->setToolTip(Player::tr("Playback speed"));
    box->setAccessibleName(box->toolTip());
    box->setFocusPolicy(Qt::TabFocus);
    for (const double speed : PlaybackSettings::speeds)
        box->addItem(Player::tr("%1×").arg(speed), speed);
    const auto show = [box, &player] { box->setCurrentIndex(box->findData(player.settings().speed)); };
    show();
    QObject::connect(&player, &Player::settingsChanged, box, show);
    QObject::connect(box, &QComboBox::activated, &player, [box, &player] {
        player.setSetting(&PlaybackSettings::speed, box->currentData().toDouble());
    });
    return box;
}

QWidget* makeSoundStatus(Player& player)
{
    auto* label = new QLabel;
    label->setObjectName("soundStatus");
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setFixedWidth(
        label->fontMetrics().horizontalAdvance(Player::tr("Loading sounds %1/%2").arg(99999).arg(99999)));
    const auto show = [label, &player] {
        const SoundStatus status = soundStatusOf(player);
        label->setForegroundRole(status.role);
        label->setText(status.text);
        label->setToolTip(status.detail.isEmpty() ? QString() : Qt::convertFromPlainText(status.detail));
    };
    for (const auto changed : {&Player::soundsChanged, &Player::devicesChanged, &Player::settingsChanged})
        QObject::connect(&player, changed, label, show);
    return label;
}

} // namespace cw
