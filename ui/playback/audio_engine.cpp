#include "ui/playback/audio_engine.h"

namespace cw {

AudioEngine::AudioEngine(SoundCardFactory makeCard) : m_output(new AudioOutput(m_mixer, std::move(makeCard)))
{
    m_relay->engine = this;
    m_thread.setObjectName("audio");
    m_output->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
}

AudioEngine::~AudioEngine()
{
    {
        const std::lock_guard lock(m_relay->mutex);
        m_relay->engine = nullptr;
    }
    m_thread.start();
    m_thread.quit();
    m_thread.wait();
}

void AudioEngine::openDevice(const QByteArray& id, int bufferMilliseconds)
{
    m_thread.start(QThread::TimeCriticalPriority);
    QMetaObject::invokeMethod(
        m_output, [output = m_output, id, bufferMilliseconds] { output->configure(id, bufferMilliseconds); });
}

std::shared_ptr<SoundBank> AudioEngine::makeBank(SoundOptions options)
{
    return std::make_shared<SoundBank>(std::move(options), [relay = m_relay] {
        const std::lock_guard lock(relay->mutex);
        if (relay->engine)
            relay->engine->noteArrival();
    });
}

/// On the thread that loaded the sound.
void AudioEngine::noteArrival()
{
    m_conductor.soundsChanged();
    if (m_arrivalPosted.exchange(true))
        return;
    const auto announce = [this] {
        m_arrivalPosted = false;
        for (Audition& audition : std::exchange(m_waiting, {})) {
            if (!tryToPlay(audition))
                m_waiting.push_back(std::move(audition));
        }
        emit soundArrived();
    };
    QMetaObject::invokeMethod(this, announce, Qt::QueuedConnection);
}

Mixer::Run AudioEngine::restart(bool expectsSong)
{
    m_waiting.clear();
    const Mixer::Run run = m_mixer.restart();
    if (std::exchange(m_expectsSong, expectsSong) || expectsSong)
        wakeOutput();
    return run;
}

void AudioEngine::audition(const std::shared_ptr<SoundBank>& bank, const SoundSource& source, float gain,
                           SoundId voice)
{
    // Sounds that were slow to load must not all burst out together.
    constexpr std::size_t mostWaiting = 16;
    Audition audition{bank, source, gain, voice};
    if (tryToPlay(audition))
        return;
    if (m_waiting.size() == mostWaiting)
        m_waiting.erase(m_waiting.begin());
    m_waiting.push_back(std::move(audition));
}

bool AudioEngine::tryToPlay(const Audition& audition)
{
    const LoadedSound sound = audition.bank->peek(audition.source);
    if (sound.state == SoundState::Pending) {
        audition.bank->request({&audition.source, 1});
        return false;
    }
    if (sound.problem)
        emit auditionFailed(*sound.problem);
    if (sound.state == SoundState::Ready) {
        m_mixer.audition(sound.clip, audition.gain, audition.voice);
        wakeOutput();
    }
    return true;
}

void AudioEngine::wakeOutput()
{
    QMetaObject::invokeMethod(
        m_output, [output = m_output, expectsSong = m_expectsSong] { output->wake(expectsSong); });
}

} // namespace cw
