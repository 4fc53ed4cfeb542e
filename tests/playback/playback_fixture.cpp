#include "tests/playback/playback_fixture.h"

#include "core/audio/mixer.h"
#include "ui/playback/install.h"

#include <QLabel>

namespace cw::test {

namespace {

class FakeCard : public SoundCard {
public:
    explicit FakeCard(FakeSpeakers& speakers) : m_speakers(speakers) {}

    QList<SoundDevice> devices() override
    {
        const std::lock_guard lock(m_speakers.mutex);
        return m_speakers.devices;
    }
    bool open(const QByteArray& id, Frames bufferFrames) override
    {
        const std::lock_guard lock(m_speakers.mutex);
        m_speakers.openId = id;
        m_speakers.bufferFrames = bufferFrames;
        m_speakers.timeouts.stall = FakeSpeakers::never;
        m_written = 0;
        return true;
    }
    void close() override { open({}, 0); }
    void setResting(bool resting) override
    {
        const std::lock_guard lock(m_speakers.mutex);
        m_speakers.resting = resting;
        m_speakers.changed.notify_all();
    }
    std::optional<Frames> room() override
    {
        const std::lock_guard lock(m_speakers.mutex);
        // Like a real device, it plays silence when it is given nothing.
        if (m_wasLeftEmpty) {
            std::vector<std::int16_t>& tape = m_speakers.tape.values;
            tape.resize(tape.size() + 2 * offer());
        }
        m_speakers.clocked = m_speakers.tape.frames();
        m_speakers.changed.notify_all();
        m_wasLeftEmpty = offer() > 0;
        return offer();
    }
    void write(std::span<const std::int16_t> values) override
    {
        const std::lock_guard lock(m_speakers.mutex);
        m_speakers.tape.values.insert(m_speakers.tape.values.end(), values.begin(), values.end());
        m_written += std::ssize(values) / 2;
        m_speakers.written += std::ssize(values) / 2;
        m_wasLeftEmpty = false;
    }
    Frames played() override { return m_written; }
    Timeouts timeouts() override
    {
        const std::lock_guard lock(m_speakers.mutex);
        return m_speakers.timeouts;
    }

private:
    [[nodiscard]] Frames offer() const
    {
        return std::clamp<Frames>(m_speakers.allowed - m_speakers.tape.frames(), 0, 512);
    }

    FakeSpeakers& m_speakers;
    Frames m_written = 0;
    bool m_wasLeftEmpty = false;
};

/// A feature is a plain function, so it finds its speakers here.
FakeSpeakers* speakersToInstall = nullptr;

void installOnFakeCard(Workbench& workbench)
{
    installPlaybackWith(workbench, [&speakers = *speakersToInstall](std::function<void()> devicesChanged) {
        const std::lock_guard lock(speakers.mutex);
        speakers.devicesChanged = std::move(devicesChanged);
        return std::make_unique<FakeCard>(speakers);
    });
}

EditorFixture::Feature playbackOn(FakeSpeakers& speakers)
{
    speakersToInstall = &speakers;
    return installOnFakeCard;
}

} // namespace

PlaybackFixture::PlaybackFixture(Project project, QList<SoundDevice> devices)
    : speakers{.devices = std::move(devices)}, editor(std::move(project), {playbackOn(speakers)})
{
    QObject::connect(&editor.workbench(), &Workbench::messageShown,
                     [this](const QString& text) { messages << text; });
    const auto isReady = [this] {
        const SoundBank::FileCount files = player().bank()->fileCount();
        return (player().lacksDevice() || !player().devices().isEmpty()) && files.loaded == files.wanted;
    };
    QTRY_VERIFY(isReady());
}

Samples PlaybackFixture::listen(double seconds)
{
    std::unique_lock lock(speakers.mutex);
    speakers.tape.values.clear();
    speakers.clocked = 0;
    speakers.allowed = (frameAt(seconds, defaultSampleRate) / Mixer::blockFrames + 1) * Mixer::blockFrames;
    speakers.changed.wait_for(lock, std::chrono::milliseconds(patience),
                              [this] { return speakers.clocked >= speakers.allowed; });
    return speakers.tape;
}

Samples PlaybackFixture::listenFromFirstSound(double seconds)
{
    Samples heard;
    if (!test::comesTrue([&] { return !onsetsOf(heard = listen(0.02)).empty(); }))
        return {};
    heard.values.erase(heard.values.begin(), heard.values.begin() + 2 * onsetsOf(heard).front());
    std::ranges::copy(listen(seconds).values, std::back_inserter(heard.values));
    heard.values.resize(2 * frameAt(seconds, defaultSampleRate));
    return heard;
}

bool PlaybackFixture::comesToPlay(int value)
{
    return test::comesTrue([&] {
        const Samples heard = listen(0.005);
        return heard.frames() > 0 && std::ranges::count(heard.values, value) == std::ssize(heard.values);
    });
}

void PlaybackFixture::plugIn(QList<SoundDevice> devices)
{
    const std::lock_guard lock(speakers.mutex);
    speakers.devices = std::move(devices);
    speakers.devicesChanged();
}

void PlaybackFixture::expire(std::chrono::milliseconds SoundCard::Timeouts::*timeout)
{
    const std::lock_guard lock(speakers.mutex);
    speakers.timeouts.*timeout = std::chrono::milliseconds(10);
}

QString PlaybackFixture::status()
{
    return editor.window().findChild<QLabel*>("soundStatus")->text();
}

} // namespace cw::test
