#include "core/io/files.h"
#include "core/model/input_limits.h"
#include "tests/bench/bench.h"
#include "ui/playback/player.h"
#include "ui/window/main_window.h"

#include <QEventLoop>
#include <QProcess>

namespace cw::bench {

namespace {

/// Plays each song that the window opens, and calls `done` once `reached` holds.
void playUntil(MainWindow& window, const ProbeDone& done, bool (*reached)(const Player&))
{
    auto* player = window.workbench().findChild<Player*>();
    window.setGeometry(0, 0, 1920, 1080);
    window.workbench().afterFirstFrame([=, &window] {
        auto* poll = new QTimer(&window);
        poll->setTimerType(Qt::PreciseTimer);
        poll->callOnTimeout([=] {
            if (!player->isPlaying())
                player->play(0);
            else if (reached(*player))
                done({});
        });
        poll->start(1);
    });
}

[[maybe_unused]] const bool addedFirstSound =
    addProbe("first_sound", [](MainWindow& window, const ProbeDone& done) {
        playUntil(window, done, [](const Player& player) { return player.seconds() > 0; });
    });

[[maybe_unused]] const bool addedAllLoaded =
    addProbe("all_loaded", [](MainWindow& window, const ProbeDone& done) {
        // The seconds of play let the checks run too, and a MIDI song fill its cache of voices.
        playUntil(window, done, [](const Player& player) {
            const SoundBank::FileCount files = player.bank()->fileCount();
            return files.loaded == files.wanted && player.seconds() > (files.wanted == 0 ? 15 : 4);
        });
    });

} // namespace

CW_BENCH(first_sound, EachWorkload)
{
    run.report("first_sound",
               measureStartup("first_sound", withOggSounds(run.chartFile(), run.scratch())).took);
}

CW_BENCH(peak_memory, EachWorkload)
{
    run.report("peak_memory", measureStartup("all_loaded", run.chartFile(), 1).peakMegabytes, "MB");
}

CW_BENCH(frame_p99, EachWorkload)
{
    constexpr std::size_t frames = 600;
    Workbench& workbench = run.window().workbench();
    Player& player = *workbench.findChild<Player*>();
    std::vector<double> times;
    QEventLoop loop;
    // The player moves the playhead too; these moves are the same work, where it can be timed.
    Session& session = *workbench.session();
    QTimer frameTimer;
    frameTimer.setTimerType(Qt::PreciseTimer);
    frameTimer.callOnTimeout([&] {
        const double now = player.seconds().value_or(0);
        times.push_back(milliseconds([&] {
            session.setPlayhead(session.chart().timing.tempoMap().countsAt(now));
            run.flush();
        }));
        if (times.size() == frames)
            loop.quit();
    });
    player.play(run.project().lengthSeconds(session.chart()) / 2, {.endless = true});
    frameTimer.start(16);
    loop.exec();
    run.report("frame_p99", percentile(times, 0.99));
    run.report("frame_playing", percentile(times, 0.5));
}

CW_BENCH(render, EachWorkload)
{
    if (run.project().lengthSeconds(run.project().charts.front()) > limits::songSeconds ||
        run.name() == "huge")
        return;
    const std::filesystem::path output = run.scratch() / "render.wav";
    const double took = fastestMilliseconds([&] {
        if (QProcess::execute(programPath("chartwright-cli"),
                              {"render", toQString(run.chartFile()), toQString(output)}) != 0)
            throw Error("render-failed", "chartwright-cli could not render it");
    });
    run.report("render", took);
}

} // namespace cw::bench
