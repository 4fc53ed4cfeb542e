#include "ui/playback/audio_output.h"

namespace cw {

namespace {

using namespace std::chrono_literals;

constexpr auto pumpInterval = 2ms;
/// A sound server that restarts announces no new device, so for a while it is asked.
constexpr int retriesAfterLoss = 60;

double steadyFrames()
{
    const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
    return now.count() * defaultSampleRate;
}

} // namespace

AudioOutput::AudioOutput(Mixer& mixer, SoundCardFactory makeCard)
    : m_mixer(mixer), m_makeCard(std::move(makeCard))
{
    m_pump.setTimerType(Qt::PreciseTimer);
    m_pump.setInterval(pumpInterval);
    connect(&m_pump, &QTimer::timeout, this, &AudioOutput::pump);
    m_retry.setInterval(1s);
    connect(&m_retry, &QTimer::timeout, this, [this] {
        if (m_device || m_retriesLeft-- == 0)
            m_retry.stop();
        else
            followDevices();
    });
}

void AudioOutput::configure(const QByteArray& deviceId, int bufferMilliseconds)
{
    if (!m_systemCard) {
        m_systemCard = m_makeCard(
            [this] { QMetaObject::invokeMethod(this, &AudioOutput::followDevices, Qt::QueuedConnection); });
    }
    m_wantedId = deviceId;
    m_bufferFrames = frameAt(bufferMilliseconds / 1000.0, defaultSampleRate);
    open();
}

void AudioOutput::wake(bool expectsSong)
{
    m_expectsSong = expectsSong;
    if (!m_systemCard)
        return;
    if (!m_pump.isActive())
        followDevices();
    setResting(false);
    pump();
}

std::optional<double> AudioOutput::framesHeard(Mixer::Run run) const
{
    if (m_clockRun != run)
        return std::nullopt;
    return std::min(steadyFrames() - m_clockOrigin, static_cast<double>(m_clockLimit));
}

std::optional<SoundDevice> AudioOutput::bestDevice()
{
    const QList<SoundDevice> devices = m_systemCard->devices();
    if (devices.isEmpty())
        return std::nullopt;
    const auto wanted = std::ranges::find(devices, m_wantedId, &SoundDevice::id);
    return wanted == devices.end() ? devices.front() : *wanted;
}

void AudioOutput::open()
{
    m_device = bestDevice();
    if (!m_device || !m_systemCard->open(m_device->id, m_bufferFrames)) {
        m_systemCard->close();
        m_device.reset();
        std::ignore = m_silentCard->open({}, m_bufferFrames);
    }
    m_written = 0;
    m_pumpsWithoutRoom = 0;
    if (!m_pump.isActive())
        card().setResting(true);
    emit devicesChanged(m_systemCard->devices(), m_device ? m_device->name : QString());
}

void AudioOutput::lose()
{
    // At once, so that the song does not go on from the loudspeakers when headphones are pulled out.
    m_mixer.restart();
    emit deviceLost();
    m_retriesLeft = retriesAfterLoss;
    m_retry.start();
    open();
}

void AudioOutput::followDevices()
{
    const QList<SoundDevice> devices = m_systemCard->devices();
    const std::optional<SoundDevice> best = bestDevice();
    if (m_device && std::ranges::count(devices, m_device->id, &SoundDevice::id) == 0)
        lose();
    else if (best && (!m_device || best->id != m_device->id))
        open();
    else
        emit devicesChanged(devices, m_device ? m_device->name : QString());
}

void AudioOutput::setResting(bool resting)
{
    m_sinceBusy.start();
    if (resting != m_pump.isActive())
        return;
    resting ? m_pump.stop() : m_pump.start();
    card().setResting(resting);
    emit restingChanged(resting);
}

void AudioOutput::pump()
{
    const std::optional<Frames> room = card().room();
    m_pumpsWithoutRoom = room >= Mixer::blockFrames ? 0 : m_pumpsWithoutRoom + 1;
    if (!room || m_pumpsWithoutRoom > card().timeouts().stall / pumpInterval) {
        lose();
        // A device that opens and then fails at once must not be opened again and again.
        setResting(true);
        return;
    }
    // Silence that waited in the device would hold up the next click's sound by the whole buffer.
    const bool isWanted = m_expectsSong || m_mixer.isBusy();
    for (Frames left = isWanted || m_hasTail ? *room : 0; left >= Mixer::blockFrames;) {
        m_hasTail = isWanted;
        const std::span<const std::int16_t> values = m_mixer.mix(left);
        card().write(values);
        m_written += std::ssize(values) / 2;
        left -= std::ssize(values) / 2;
    }
    publishClock();
    if (m_expectsSong || m_mixer.isBusy())
        m_sinceBusy.start();
    else if (m_sinceBusy.hasExpired(card().timeouts().rest.count()))
        setResting(true);
}

void AudioOutput::publishClock()
{
    const std::optional<Mixer::Place> place = m_mixer.place();
    if (!place)
        return;
    const Frames heard = place->frame - (m_written - card().played());
    m_clockOrigin = steadyFrames() - static_cast<double>(heard);
    m_clockLimit = place->frame;
    m_clockRun = place->run;
}

} // namespace cw
