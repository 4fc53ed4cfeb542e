#include "ui/playback/sound_card.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QPointer>

namespace cw {

namespace {

constexpr Frames bytesPerFrame = 4;
constexpr Frames microsecondsPerSecond = 1'000'000;

class SystemSoundCard : public SoundCard {
public:
    explicit SystemSoundCard(std::function<void()> devicesChanged)
    {
        QObject::connect(&m_devices, &QMediaDevices::audioOutputsChanged, &m_devices,
                         std::move(devicesChanged));
    }

    QList<SoundDevice> devices() override
    {
        QList<SoundDevice> found;
        const QByteArray usual = QMediaDevices::defaultAudioOutput().id();
        for (const QAudioDevice& device : QMediaDevices::audioOutputs())
            found.insert(device.id() == usual ? 0 : found.size(), {device.id(), device.description()});
        return found;
    }

    bool open(const QByteArray& id, Frames bufferFrames) override
    {
        m_sink.reset();
        const QList<QAudioDevice> outputs = QMediaDevices::audioOutputs();
        const auto device = std::ranges::find(outputs, id, &QAudioDevice::id);
        if (device == outputs.end())
            return false;
        QAudioFormat format;
        format.setSampleRate(defaultSampleRate);
        format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        format.setSampleFormat(QAudioFormat::Int16);
        m_sink = std::make_unique<QAudioSink>(*device, format);
        m_sink->setBufferSize(bufferFrames * bytesPerFrame);
        m_stream = m_sink->start();
        m_unwritten.clear();
        return m_stream;
    }

    void close() override { m_sink.reset(); }
    void setResting(bool resting) override { resting ? m_sink->suspend() : m_sink->resume(); }

    std::optional<Frames> room() override
    {
        if (!m_stream || m_sink->state() == QAudio::StoppedState)
            return std::nullopt;
        passOn();
        return m_unwritten.isEmpty() ? m_sink->bytesFree() / bytesPerFrame : 0;
    }

    void write(std::span<const std::int16_t> values) override
    {
        m_unwritten.append(reinterpret_cast<const char*>(values.data()), std::ssize(values) * 2);
        passOn();
    }

    Frames played() override { return m_sink->processedUSecs() * defaultSampleRate / microsecondsPerSecond; }

private:
    void passOn()
    {
        if (m_stream && !m_unwritten.isEmpty())
            m_unwritten.remove(0, std::max<qint64>(m_stream->write(m_unwritten), 0));
    }

    QMediaDevices m_devices;
    std::unique_ptr<QAudioSink> m_sink;
    QPointer<QIODevice> m_stream; ///< Qt deletes it when the sound server dies.
    QByteArray m_unwritten;       ///< A device may take less than it offered to.
};

class SilentSoundCard : public SoundCard {
public:
    QList<SoundDevice> devices() override { return {}; }

    bool open(const QByteArray& /*id*/, Frames bufferFrames) override
    {
        m_bufferFrames = bufferFrames;
        m_written = m_playedBefore = 0;
        m_clock.start();
        return true;
    }

    void close() override {}
    void setResting(bool /*resting*/) override {}
    std::optional<Frames> room() override { return m_bufferFrames - (m_written - played()); }

    void write(std::span<const std::int16_t> values) override
    {
        // Like a real device, it stands still while it has nothing to play.
        if (played() == m_written) {
            m_playedBefore = m_written;
            m_clock.start();
        }
        m_written += std::ssize(values) / 2;
    }

    Frames played() override
    {
        const Frames since = m_clock.nsecsElapsed() / 1000 * defaultSampleRate / microsecondsPerSecond;
        return std::min(m_written, m_playedBefore + since);
    }

private:
    QElapsedTimer m_clock;
    Frames m_bufferFrames = 0;
    Frames m_written = 0;
    Frames m_playedBefore = 0; ///< When the clock started.
};

} // namespace

std::unique_ptr<SoundCard> makeSystemSoundCard(std::function<void()> devicesChanged)
{
    return std::make_unique<SystemSoundCard>(std::move(devicesChanged));
}

std::unique_ptr<SoundCard> makeSilentSoundCard()
{
    return std::make_unique<SilentSoundCard>();
}

} // namespace cw
