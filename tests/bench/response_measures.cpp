#include "core/io/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/driving.h"
#include "ui/files/places.h"
#include "ui/playback/player.h"
#include "ui/window/main_window.h"

#include <QDirIterator>
#include <QProcess>

#include <ctime>

namespace cw::bench {

using namespace std::chrono_literals;

namespace {

/// After this much silence the sound output rests.
constexpr auto timeToRest = 1700ms;

[[maybe_unused]] const bool addedFirstHold =
    addProbe("first_hold", [](MainWindow& window, const ProbeDone& done) {
        window.setGeometry(0, 0, 1920, 1080);
        window.workbench().afterFirstFrame([&window, done] {
            QTimer::singleShot(1s, &window,
                               [done, watch = std::make_shared<HoldWatch>()] { done(watch->longest()); });
        });
    });

bool hasRecoveryCopy()
{
    return QDirIterator(toQString(recoveryFolder()), {"*.chartproj"}, QDir::Files,
                        QDirIterator::Subdirectories)
        .hasNext();
}

/// Listens to what the sound server plays.
class Listener {
public:
    Listener()
    {
        m_recorder.start("parec", {"--device=@DEFAULT_MONITOR@", "--format=s16le", "--latency-msec=2"});
        QObject::connect(&m_recorder, &QProcess::readyRead, [this] {
            const QByteArray values = m_recorder.readAll();
            if (values.count('\0') == values.size())
                return;
            m_lastHeard = clockNow().wall;
            m_firstHeard = m_firstHeard.value_or(m_lastHeard);
        });
    }
    ~Listener()
    {
        m_recorder.kill();
        m_recorder.waitForFinished();
    }

    [[nodiscard]] bool works() { return m_recorder.waitForReadyRead(3'000); }

    /// Waits for a silence of this length, and then times `work` up to its first sound.
    std::optional<double> timeToSound(std::chrono::milliseconds silence, const std::function<void()>& work)
    {
        m_lastHeard = clockNow().wall;
        runEventsUntil([&] { return clockNow().wall - m_lastHeard > static_cast<double>(silence.count()); },
                       10s);
        m_firstHeard.reset();
        const double start = clockNow().wall;
        work();
        return runEventsUntil([&] { return m_firstHeard.has_value(); }, 1s)
                   ? std::optional(*m_firstHeard - start)
                   : std::nullopt;
    }

private:
    std::optional<double> m_firstHeard;
    double m_lastHeard = 0;
    QProcess m_recorder;
};

double medianClickToSound(Run& run, Listener& listener, std::chrono::milliseconds silence, std::size_t clicks,
                          bool whilePlaying = false)
{
    Player& player = *run.window().workbench().findChild<Player*>();
    std::mt19937 random(1);
    std::vector<double> times;
    // A click on a silent note gives no time.
    for (std::size_t attempt = 0; attempt < 2 * clicks && times.size() < clicks; ++attempt) {
        if (whilePlaying)
            player.play(0, {.endless = true});
        const QPoint point = pointAtRandom(run, random);
        if (const auto took = listener.timeToSound(silence, [&] { click(run, point); }))
            times.push_back(*took);
        player.stop();
    }
    if (times.empty())
        throw Error("no-sound", "no click was heard");
    return percentile(times, 0.5);
}

} // namespace

CW_BENCH(idle, Once)
{
    std::mt19937 random(1);
    click(run, pointAtRandom(run, random));
    // Long enough for the click's sound, its checks, its recovery copy and the rest of the output.
    runEventsFor(4s);
    waitUntilIdle();
    const std::clock_t before = std::clock();
    runEventsFor(2s);
    run.report("idle_cpu", static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 2 * 100, "%");
}

/// Of the work that no action stands for; the measure `actions` has the rest.
CW_BENCH(longest_hold, EachWorkload)
{
    run.report("longest_hold_starting", measureStartup("first_hold", run.chartFile(), 1).finding);

    MainWindow& window = run.window();
    Workbench& workbench = window.workbench();
    workbench.closeAllSessions();
    run.flush();
    HoldWatch opening;
    workbench.open({toQString(run.chartFile())});
    waitForChecks(window);
    run.report("longest_hold_opening", opening.longest());

    HoldWatch working;
    std::mt19937 random(1);
    workbench.findChild<Player*>()->play(0, {.endless = true});
    for (int clicks = 0; clicks < 8; ++clicks) {
        click(run, pointAtRandom(run, random));
        waitForChecks(window);
    }
    workbench.findChild<Player*>()->stop();
    if (!runEventsUntil(hasRecoveryCopy, 30s))
        throw Error("no-autosave", "no recovery copy was written");
    run.report("longest_hold_working", working.longest());
}

CW_BENCH(click_to_sound, Once)
{
    Listener listener;
    if (!listener.works()) {
        qWarning("click_to_sound needs a PulseAudio server and parec, so it is left out.");
        return;
    }
    Player& player = *run.window().workbench().findChild<Player*>();
    const PlaybackSettings usual = player.settings();
    // A song that plays in silence keeps the buffer full, and leaves the click to be heard.
    player.setSetting(&PlaybackSettings::keyVolume, 0);
    player.setSetting(&PlaybackSettings::backgroundVolume, 0);
    for (const auto& [name, buffer] :
         {std::pair("click_to_sound", usual.bufferMilliseconds),
          std::pair("click_to_sound_least_buffer", PlaybackSettings::bufferSizes.front())}) {
        player.setSetting(&PlaybackSettings::bufferMilliseconds, buffer);
        run.report(name, medianClickToSound(run, listener, 200ms, 9));
        run.report(name + QString("_playing"), medianClickToSound(run, listener, 200ms, 9, true));
        run.report(name + QString("_rested"), medianClickToSound(run, listener, timeToRest, 3));
    }
    player.setSettings(usual);
}

} // namespace cw::bench
