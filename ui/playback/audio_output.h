#pragma once

#include "core/audio/mixer.h"
#include "ui/playback/sound_card.h"

#include <QElapsedTimer>
#include <QTimer>

namespace cw {

/// Pushes a mixer's sound to a device, and reads the play clock from it. It lives on a thread of its own, so
/// a busy window cannot starve it; only `framesHeard` may be called from elsewhere.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    AudioOutput(Mixer& mixer, SoundCardFactory makeCard);

    /// Opens a device: the system's default if `deviceId` is empty or not there.
    void configure(const QByteArray& deviceId, int bufferMilliseconds);
    /// Ends its rest, since the mixer has something to play or soon will.
    void wake(bool expectsSong);

    /// How much of a run's song has been heard by now. Empty until the device has been given its start.
    [[nodiscard]] std::optional<double> framesHeard(Mixer::Run run) const;

signals:
    /// `inUse` is the name of the open device, and empty if there is none.
    void devicesChanged(const QList<cw::SoundDevice>& devices, const QString& inUse);
    void deviceLost();
    void restingChanged(bool resting);

private:
    [[nodiscard]] SoundCard& card() { return m_device ? *m_systemCard : *m_silentCard; }
    [[nodiscard]] std::optional<SoundDevice> bestDevice();
    void open();
    void lose();
    void followDevices();
    void setResting(bool resting);
    void pump();
    void publishClock();

    Mixer& m_mixer;
    SoundCardFactory m_makeCard;
    std::unique_ptr<SoundCard> m_systemCard;
    std::unique_ptr<SoundCard> m_silentCard = makeSilentSoundCard();
    QByteArray m_wantedId;
    Frames m_bufferFrames = 0;
    std::optional<SoundDevice> m_device;
    Frames m_written = 0;

    QTimer m_pump{this};
    QTimer m_retry{this};
    int m_retriesLeft = 0;
    int m_pumpsWithoutRoom = 0;
    bool m_expectsSong = false;
    bool m_hasTail = false; ///< The limiter may still hold the end of the last sound.
    QElapsedTimer m_sinceBusy;

    std::atomic<Mixer::Run> m_clockRun = ~Mixer::Run();
    std::atomic<double> m_clockOrigin =
        0; ///< When the run's frame 0 was heard, in frames of the steady clock.
    std::atomic<Frames> m_clockLimit = 0; ///< What the device has been given.
};

} // namespace cw
