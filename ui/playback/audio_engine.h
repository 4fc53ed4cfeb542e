#pragma once

#include "core/audio/conductor.h"
#include "ui/playback/audio_output.h"

#include <QThread>

namespace cw {

/// The mixer and the threads around it, behind calls that never wait. It knows no session.
class AudioEngine : public QObject {
    Q_OBJECT

public:
    explicit AudioEngine(SoundCardFactory makeCard);
    ~AudioEngine() override;

    [[nodiscard]] Mixer& mixer() { return m_mixer; }
    [[nodiscard]] Conductor& conductor() { return m_conductor; }
    [[nodiscard]] const AudioOutput& output() const { return *m_output; }

    /// The first call starts the audio thread.
    void openDevice(const QByteArray& id, int bufferMilliseconds);
    /// A bank whose arrivals reach the conductor and `soundArrived`.
    [[nodiscard]] std::shared_ptr<SoundBank> makeBank(SoundOptions options);

    /// Silences everything, and keeps the device awake if a song is to follow.
    Mixer::Run restart(bool expectsSong);
    /// Plays a sound now, or as soon as it has loaded.
    void audition(const std::shared_ptr<SoundBank>& bank, const SoundSource& source, float gain,
                  SoundId voice);

signals:
    void soundArrived();
    void auditionFailed(const cw::Diagnostic& problem);

private:
    /// Others may hold a bank for longer than this lives.
    struct ArrivalRelay {
        std::mutex mutex;
        AudioEngine* engine = nullptr;
    };
    struct Audition {
        std::shared_ptr<SoundBank> bank;
        SoundSource source;
        float gain = 1;
        SoundId voice = noSound;
    };

    void noteArrival();
    bool tryToPlay(const Audition& audition);
    void wakeOutput();

    Mixer m_mixer;
    Conductor m_conductor{m_mixer};
    QThread m_thread;
    AudioOutput* m_output; ///< Its thread deletes it.
    bool m_expectsSong = false;
    std::vector<Audition> m_waiting;
    std::atomic<bool> m_arrivalPosted = false;
    std::shared_ptr<ArrivalRelay> m_relay = std::make_shared<ArrivalRelay>();
};

} // namespace cw
