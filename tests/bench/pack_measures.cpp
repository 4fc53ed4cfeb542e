#include "app/keyservice/client.h"
#include "app/keyservice/server.h"
#include "app/keyservice/trial.h"
#include "core/audio/encode.h"
#include "core/model/text.h"
#include "core/pack/export.h"
#include "core/pack/key_files.h"
#include "tests/bench/bench.h"

#include <QDeadlineTimer>
#include <QFile>
#include <QProcess>

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <future>

namespace cw::bench {

namespace {

/// A trial of the key service in the scratch folder, with its usual RSA-3072 keys.
struct PackKeys {
    PackKeys(const Run& run, const char* name)
        : trial(keyservice::setUpTrial(run.scratch() / name, {.port = 0})),
          game(trial.gameKeyPrefix),
          author(trial.authorKeyPrefix),
          packFile(run.scratch() / name / "song.chartpack")
    {
    }

    [[nodiscard]] QStringList exporting(const std::filesystem::path& chart) const
    {
        return {"export",
                toQString(chart),
                toQString(packFile),
                "--to",
                toQString(game.publicKey),
                "--sign",
                toQString(author.privateKey)};
    }

    keyservice::Trial trial;
    pack::KeyPairPaths game;
    pack::KeyPairPaths author;
    std::filesystem::path packFile;
};

QByteArray packToolOutput(QProcess& process)
{
    if (!process.waitForFinished(300'000) && process.state() != QProcess::NotRunning)
        process.kill();
    if (process.error() == QProcess::FailedToStart || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0)
        throw Error("tool-failed", say("%1 failed: %2", process.program().toStdString(),
                                       process.readAllStandardError().right(500).toStdString()));
    return process.readAllStandardOutput();
}

QByteArray runPackTool(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    return packToolOutput(process);
}

/// What the pack holds, unencrypted and not deflated, as one file.
void writePlainBytes(const PackKeys& keys, const std::filesystem::path& target)
{
    const pack::Reader reader(pack::SealedPack(pack::Source::ofFile(keys.packFile)),
                              pack::readPrivateKey(keys.game.privateKey));
    AtomicFile file(target);
    for (std::size_t index = 0; index < reader.catalogue().assets.size(); ++index)
        file.write(reader.asset(index));
    for (std::size_t index = 0; index < reader.catalogue().charts.size(); ++index)
        file.write(encode(reader.chart(index)));
    file.commit();
}

/// A chart whose one sound is that many megabytes of zeros.
std::filesystem::path chartWithAsset(const PackKeys& keys, std::uintmax_t megabytes)
{
    const std::filesystem::path folder = keys.packFile.parent_path();
    writeFile(folder / "one.wav", "");
    std::filesystem::resize_file(folder / "one.wav", megabytes << 20);
    writeFile(folder / "one.bms", "#TITLE One\n#BPM 120\n#WAV01 one.wav\n#00111:01\n");
    return folder / "one.bms";
}

/// A chart that cuts a stem of that many megabytes in two.
std::filesystem::path chartWithStem(const PackKeys& keys, int megabytes)
{
    const std::filesystem::path folder = keys.packFile.parent_path();
    const std::vector<std::int16_t> megabyte(1 << 19);
    writeSoundFile(folder / "stem.wav", SoundFormat::Wav, 2, defaultSampleRate,
                   [&] { return std::span(megabyte).first(megabytes-- > 0 ? megabyte.size() : 0); });
    writeFile(folder / "stem.bmson", R"({"version": "1.0.0", "info": {"title": "Stem", "init_bpm": 120},
        "sound_channels": [{"name": "stem.wav", "notes": [{"x": 1, "y": 0}, {"x": 2, "y": 960, "c": true}]}]})");
    return folder / "stem.bmson";
}

double exportPeakMegabytes(const QStringList& arguments)
{
    QProcess process;
    process.start(programPath("chartwright-cli"), arguments);
    process.waitForStarted();
    const QDeadlineTimer limit(120'000);
    double megabytes = 0;
    do {
        megabytes = std::max(megabytes, peakMegabytes(QString::number(process.processId())));
    } while (!process.waitForFinished(1) && process.state() == QProcess::Running && !limit.hasExpired());
    packToolOutput(process);
    return megabytes;
}

/// Requests a second, from two callers: more would take the core that the service needs.
/// `makeRequest` is called once for each of them.
double requestRate(const std::function<std::function<void()>()>& makeRequest)
{
    constexpr int mostRequests = 10'000;
    std::atomic<int> done = 0;
    const double took = milliseconds([&] {
        const QDeadlineTimer limit(2000);
        std::array<std::future<void>, 2> callers;
        for (std::future<void>& caller : callers) {
            caller = std::async(std::launch::async, [&] {
                for (const auto request = makeRequest(); done < mostRequests && !limit.hasExpired(); ++done)
                    request();
            });
        }
        for (std::future<void>& caller : callers)
            caller.get();
    });
    return done / took * 1000;
}

double medianRequestMilliseconds(const std::function<void()>& request)
{
    std::vector<double> times(51);
    std::ranges::generate(times, [&] { return milliseconds(request); });
    return percentile(times, 0.5);
}

} // namespace

CW_BENCH(export_pack, EachWorkload)
{
    const PackKeys keys(run, "export");
    run.report("export_pack", fastestMilliseconds([&] {
                   runPackTool(programPath("chartwright-cli"), keys.exporting(run.chartFile()));
               }));

    const QString plain = toQString(run.scratch() / "export/plain");
    const QString sealed = toQString(run.scratch() / "export/sealed");
    const QString key(64, 'a');
    writePlainBytes(keys, toPath(plain));
    run.report(
        "export_pack_openssl_baseline", fastestMilliseconds([&] {
            runPackTool("openssl", {"enc", "-aes-256-cbc", "-K", key, "-iv", key.left(32), "-in", plain,
                                    "-out", sealed});
            runPackTool("openssl", {"dgst", "-sha256", "-hmac", key, sealed});
            runPackTool("openssl", {"dgst", "-sha256", "-sign", toQString(keys.author.privateKey), sealed});
            runPackTool("openssl", {"pkeyutl", "-encrypt", "-pubin", "-inkey", toQString(keys.game.publicKey),
                                    "-pkeyopt", "rsa_padding_mode:oaep", "-in", toQString(keys.trial.token)});
        }));
    std::filesystem::remove_all(keys.packFile.parent_path());
}

CW_BENCH(export_memory, Once)
{
    const PackKeys keys(run, "export-memory");
    for (const int megabytes : {32, 512}) {
        run.report(QString("export_memory_%1mb_asset").arg(megabytes),
                   exportPeakMegabytes(keys.exporting(chartWithAsset(keys, megabytes))), "MB");
        run.report(QString("export_memory_%1mb_sliced_stem").arg(megabytes),
                   exportPeakMegabytes(keys.exporting(chartWithStem(keys, megabytes))), "MB");
    }
    std::filesystem::remove_all(keys.packFile.parent_path());
}

CW_BENCH(key_service, Once)
{
    const PackKeys keys(run, "service");
    runPackTool(programPath("chartwright-cli"), keys.exporting(chartWithAsset(keys, 0)));
    const std::string header = pack::SealedPack(pack::Source::ofFile(keys.packFile)).headerBytes();
    const std::string token(trimmed(readFile(keys.trial.token)));

    // Both on one thread. The line of results is +F2:index:bits:signatures a second:verifications a second.
    const QString speed = runPackTool("openssl", {"speed", "-mr", "-elapsed", "-seconds", "2", "rsa3072"});
    run.report("key_service_openssl_baseline", speed.section("+F2:", 1).section(':', 2, 2).toDouble(), "1/s");
    keyservice::Config config = keyservice::readConfig(keys.trial.config);
    config.threads = 1;
    config.addressRequestsPerMinute = config.tokenRequestsPerMinute = 1'000'000;
    config.timeoutMilliseconds = 120'000;
    const keyservice::Server server(config, "", [](std::string_view) {});
    const keyservice::Trust trust(config.certificate);
    const auto connect = [&] { return std::make_shared<keyservice::Client>(server.url(), trust); };
    const auto askAfresh = [&] { std::ignore = connect()->contentKey(header, token); };

    run.report("key_service_rate", requestRate([&] {
                   return [&, client = connect()] { std::ignore = client->contentKey(header, token); };
               }),
               "1/s");
    run.report("key_service_rate_new_connections", requestRate([&] { return askAfresh; }), "1/s");
    run.report("key_request", medianRequestMilliseconds(askAfresh));
    std::vector<std::shared_ptr<keyservice::Client>> idle(1000);
    std::ranges::generate(idle, connect);
    run.report("key_request_1000_idle", medianRequestMilliseconds(askAfresh));
    std::ignore = idle.front()->contentKey(header, token); // It throws if they were dropped meanwhile.
}

} // namespace cw::bench
