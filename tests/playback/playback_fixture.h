#pragma once

#include "tests/editor_fixture/editor_fixture.h"
#include "tests/sound_fixture/sound_fixture.h"
#include "ui/playback/player.h"

namespace cw::test {

/// The world outside a fake sound card. Its time moves only when a test lets it, so no result depends on
/// load.
struct FakeSpeakers {
    static constexpr std::chrono::hours never{1};

    std::mutex mutex;
    std::condition_variable changed;
    QList<SoundDevice> devices{{"speakers", "Speakers"}};
    std::function<void()> devicesChanged;
    QByteArray openId;
    Frames bufferFrames = 0;
    bool resting = false;
    SoundCard::Timeouts timeouts{never, never};
    Frames allowed = 0; ///< How much of `tape` may be written.
    Frames clocked = 0; ///< How much of it the play clock has counted.
    Frames written = 0; ///< In all, by the editor.
    Samples tape{.channels = 2};
};

/// The editor with playback, on a fake sound card.
class PlaybackFixture {
public:
    explicit PlaybackFixture(Project project, QList<SoundDevice> devices = FakeSpeakers().devices);

    [[nodiscard]] Player& player() { return *editor.workbench().findChild<Player*>(); }
    /// Lets so much time pass for the card, and gives what was played. The UI thread is blocked meanwhile.
    Samples listen(double seconds);
    /// Listens until something sounds, and gives that and so many seconds more.
    Samples listenFromFirstSound(double seconds);
    /// Whether, within a few seconds, the card plays one steady value.
    [[nodiscard]] bool comesToPlay(int value);
    void plugIn(QList<SoundDevice> devices);
    template <typename Value>
    [[nodiscard]] Value card(Value FakeSpeakers::*member)
    {
        const std::lock_guard lock(speakers.mutex);
        return speakers.*member;
    }
    void expire(std::chrono::milliseconds SoundCard::Timeouts::*timeout);
    [[nodiscard]] QString status();

    FakeSpeakers speakers;
    QStringList messages;
    EditorFixture editor;
};

} // namespace cw::test
