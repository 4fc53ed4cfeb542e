#include "tests/sound_design/studio.h"

#include "core/audio/encode.h"
#include "core/io/files.h"
#include "ui/editing/install.h"
#include "ui/midi/install.h"
#include "ui/panels/properties/install.h"
#include "ui/playback/install.h"
#include "ui/preview/install.h"
#include "ui/stems/install.h"

#include <QTabBar>

namespace cw::test {

namespace {

std::atomic<Frames> framesAllowed = 0;
std::atomic<bool> soundWasHeard = false;

class SteppedCard : public SoundCard {
public:
    QList<SoundDevice> devices() override { return {{"stepped", "Stepped"}}; }
    bool open(const QByteArray& /*id*/, Frames /*bufferFrames*/) override
    {
        m_written = 0;
        return true;
    }
    void close() override {}
    void setResting(bool /*resting*/) override {}
    std::optional<Frames> room() override { return std::max<Frames>(0, framesAllowed); }
    void write(std::span<const std::int16_t> values) override
    {
        if (std::ranges::any_of(values, [](int value) { return value != 0; }))
            soundWasHeard = true;
        m_written += std::ssize(values) / 2;
        framesAllowed -= std::ssize(values) / 2;
    }
    Frames played() override { return m_written; }
    Timeouts timeouts() override { return {.stall = std::chrono::hours(1)}; }

private:
    Frames m_written = 0;
};

void installSteppedPlayback(Workbench& workbench)
{
    framesAllowed = 0;
    installPlaybackWith(workbench, [](const auto&) { return std::make_unique<SteppedCard>(); });
}

} // namespace

Studio::Studio(Project project, const Clip& stem)
    : EditorFixture({installSteppedPlayback, installEditing, installProperties, installMidi, installStems,
                     installPreview})
{
    if (!stem.empty())
        writeFile(toPath(path("stem.wav")), encodeSound(stem, SoundFormat::Wav));
    project.folder = toPath(m_folder.path());
    workbench().addSession(std::move(project));
    QCoreApplication::processEvents();
}

void Studio::showNoteProperties()
{
    auto* tabs = workbench().showPanel("properties")->findChild<QTabBar*>();
    QCoreApplication::processEvents();
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tabs->count() - 1).center());
}

void Studio::pickFiles(QStringList paths)
{
    answerNextDialog([this, paths = std::move(paths)](QWidget& dialog) {
        chooseFile(dialog, paths.front());
        if (paths.size() > 1)
            pickFiles(paths.mid(1));
    });
}

void Studio::playUntil(double seconds)
{
    constexpr Frames leastStep = 256;
    constexpr Frames longestStep = 4096;
    const QDeadlineTimer deadline(2 * patience);
    for (Frames left = 0;
         player().isPlaying() && (left = frameAt(seconds - *player().seconds(), defaultSampleRate)) > 0;) {
        QVERIFY(!deadline.hasExpired());
        if (framesAllowed < leastStep)
            framesAllowed = std::clamp(left / 3, leastStep, longestStep);
        QTest::qWait(4);
    }
    if (!player().isPlaying())
        return;
    const auto reached = session().chart().timing.tempoMap().countsAt(*player().seconds());
    QTRY_VERIFY(!player().isPlaying() || session().playhead() >= reached);
}

bool Studio::takeHeard()
{
    return soundWasHeard.exchange(false);
}

void Studio::key(QEvent::Type type, Qt::Key key, quint32 code)
{
    QKeyEvent event(type, key, {}, code, 0, 0);
    QCoreApplication::sendEvent(window().windowHandle(), &event);
}

void Studio::tap(Qt::Key key, quint32 code)
{
    this->key(QEvent::KeyPress, key, code);
    this->key(QEvent::KeyRelease, key, code);
}

} // namespace cw::test
