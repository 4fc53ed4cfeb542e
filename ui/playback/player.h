#pragma once

#include "core/audio/balance.h"
#include "core/audio/sound_bank.h"
#include "ui/playback/playback_settings.h"
#include "ui/playback/sound_card.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

namespace cw {

class AudioEngine;
class Session;
class Workbench;

struct PlayOptions {
    /// For a play-test: key notes are heard only through `Player::hit`, and there is no tick and no loop.
    bool keyNotesSilent = false;
    bool endless = false; ///< Goes on past the end of the song.
};

/// Plays the session in front, and holds its sounds. Features find it with `workbench.findChild<Player*>()`.
/// With no sound device it runs all the same, in silence.
class Player : public QObject {
    Q_OBJECT

public:
    Player(Workbench& workbench, SoundCardFactory makeCard);
    ~Player() override;

    /// From so many seconds after the start of measure 0; negative gives a lead-in.
    void play(double fromSeconds, PlayOptions options = {});
    /// Plays the metronome alone, and leaves the song where it is.
    void playMetronome(double bpm);
    /// Silences auditions too.
    void stop();
    /// Stops, and leaves the cursor where the song was.
    void pause();
    [[nodiscard]] bool isPlaying() const { return m_take != nullptr; }
    /// The song time being heard at this very moment, by the device's clock and with the calibrated latency.
    [[nodiscard]] std::optional<double> seconds() const;

    /// These play a sound at once, over whatever sounds.
    void audition(const Note& note);
    void audition(SoundId sound);
    void audition(const SoundSource& source);
    /// As a game would: at the key volume, and cutting off the last hit of that sound.
    void hit(SoundId sound, std::uint8_t volume = fullVolume);

    /// The sounds of the session in front; null if there is none. Another song gets another bank.
    [[nodiscard]] const std::shared_ptr<SoundBank>& bank() const { return m_bank; }
    /// Never waits. A MIDI voice stays pending until it is played, or requested from the bank.
    [[nodiscard]] LoadedSound sound(SoundId sound) const;
    /// These read files again in the background: one by the chart's name for it, or all that changed on disk.
    void reload(const std::string& name);
    void reloadChanged();

    [[nodiscard]] const PlaybackSettings& settings() const { return m_settings; }
    void setSettings(const PlaybackSettings& settings);
    template <typename Value>
    void setSetting(Value PlaybackSettings::*member, Value value)
    {
        PlaybackSettings changed = settings();
        changed.*member = std::move(value);
        setSettings(changed);
    }
    /// The mutes and solos of the session in front, with the volumes of the settings.
    [[nodiscard]] Balance balance() const;
    /// Takes the mutes and solos alone.
    void setBalance(Balance balance);

    [[nodiscard]] const QList<SoundDevice>& devices() const { return m_devices; }
    /// True once it is known that no device can be opened.
    [[nodiscard]] bool lacksDevice() const { return m_lacksDevice; }
    /// Left and right since the last call, before the limiter; 1 is full scale.
    [[nodiscard]] std::array<float, 2> takePeaks();

signals:
    void playingChanged();
    /// Sounds have loaded or failed, or the bank is another. At most ten times a second.
    void soundsChanged();
    /// The settings or the balance.
    void settingsChanged();
    void devicesChanged();
    /// The output rests when nothing has sounded for a while.
    void restingChanged(bool resting);

private:
    struct Take;

    void begin();
    void followSession();
    void followProject();
    void followDevices(const QList<SoundDevice>& devices, const QString& inUse);
    void start(std::unique_ptr<Take> take, double fromSeconds);
    void startRun(double fromSeconds);
    [[nodiscard]] std::optional<std::pair<double, double>> wantedLoop() const;
    void keepRouteCurrent();
    void sendProgramme();
    void movePlayhead();
    void playOnce(const SoundSource& source, float gain, SoundId voice = noSound);

    Workbench& m_workbench;
    std::unique_ptr<AudioEngine> m_engine;
    PlaybackSettings m_settings = PlaybackSettings::load();
    bool m_begun = false; ///< Until then, no device is opened and no sound is loaded.
    QPointer<Session> m_session;
    std::shared_ptr<SoundBank> m_bank;
    std::map<const Session*, Balance> m_balances;
    std::unique_ptr<Take> m_take; ///< Null while stopped.
    QList<SoundDevice> m_devices;
    bool m_lacksDevice = false;
    QTimer m_frameTimer;
    QTimer m_arrivalTimer;
};

} // namespace cw
