#include "tests/pack/mono_loader.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cw::test {

class UnityTest : public QObject {
    Q_OBJECT

    std::optional<MonoLoader> m_loader;

    static QJsonValue parsed(const char* json) { return QJsonDocument::fromJson(json).object(); }

    static void expectRefusal(const Finished& finished, const QString& message)
    {
        QVERIFY2(finished.errors.contains(message), qPrintable(finished.errors));
        QCOMPARE(finished.status, MonoLoader::refusedStatus);
        QCOMPARE(finished.output, "");
    }

private slots:
    void initTestCase()
    {
        CW_NEEDS_PROGRAM("mcs");
        m_loader.emplace();
    }

    void theLoaderSeesWhatOpenPackSees()
    {
        PackSong song;
        song.options.keys.recipients = {song.stranger.publicKey, song.game.publicKey};
        writeFile(song.path("song/cover.png"), "");
        song.exportNow();
        m_loader->compareWithOpenPack(song);
    }

    void itReadsTheRestOfTheSampleOfVersion1()
    {
        const QJsonDocument loaded =
            m_loader
                ->open(toQString(sourcePath("tests/pack/samples/version-1.chartpack")),
                       TestKey("author").publicFile, {TestKey("game").privateFile})
                .json();
        QCOMPARE(loaded["Fields"][0], parsed(R"({"Key": "title", "Value": "曲 <b>&", "Asset": -1})"));
        QCOMPARE(loaded["Sounds"][5], parsed(R"({"Kind": "Midi", "Name": "", "Asset": -1, "BeginSeconds": 0,
            "EndSeconds": null, "DurationSeconds": 0.125, "Channel": 2, "Instrument": 24, "Pitch": 61, "Velocity": 90})"));
        const QJsonValue info = loaded["Infos"][0];
        QCOMPARE(
            (QJsonArray{info["Name"], info["Layout"], info["Bpm"], info["LengthSeconds"], info["MusicOffset"],
                        info["PlayableNotes"], info["Images"][0]["Asset"], info["Lanes"][1]["Role"]}),
            (QJsonArray{"Hard", "8k", 120, 3.5, 0.25, 3, 5, "Trigger"}));
        const QJsonValue chart = loaded["Charts"][0];
        const QJsonValue hold = chart["Notes"][2];
        QCOMPARE((QJsonArray{hold["HoldCounts"], hold["TailSound"], hold["HoldStyle"],
                             chart["Notes"][4]["Damage"]}),
                 (QJsonArray{9600, 0, "Charge", 1250}));
        QCOMPARE(chart["BarLines"][3],
                 parsed(R"({"Count": 26400, "Numerator": 0, "Denominator": 1, "Seconds": 4})"));
        QCOMPARE(chart["Events"][4], parsed(R"({"Kind": "Stop", "Value": 0.25, "Image": -1,
            "At": {"Count": 14400, "Numerator": 0, "Denominator": 1, "Seconds": 2.5}})"));
    }

    void itRefusesWrongKeysAndChangedPacks()
    {
        PackSong song;
        song.exportNow();
        const auto open = [&](const QString& author, const QString& key) {
            return m_loader->open(song.packFile, author, {key});
        };
        const QString author = song.author.publicFile;
        const QString key = song.game.privateFile;
        expectRefusal(open(author, song.stranger.privateFile), "not exported to this key");
        expectRefusal(open(author, song.game.publicFile), "not a private key");
        expectRefusal(open(song.stranger.publicFile, key), "not signed by this author");

        const std::string good = readFile(toPath(song.packFile));
        const auto flipped = [&](std::size_t index) {
            return std::string(good).replace(index, 1, 1, static_cast<char>(~good[index]));
        };
        for (const std::string& bad :
             {withFirstAssetForged(good, song.game.key), good.substr(0, good.size() - 1), good.substr(0, 100),
              flipped(15), flipped(111), flipped(good.size() - 1)}) {
            writeFile(toPath(song.packFile), bad);
            expectRefusal(open(author, key), "changed or damaged");
        }
        writeFile(toPath(song.packFile), flipped(16));
        expectRefusal(open("-", key), "does not fit");

        song.options.keys.author.reset();
        song.exportNow();
        expectRefusal(open(author, key), "not signed by this author");
        QCOMPARE(open("-", key).status, 0);
    }

    void itChecksTheServicesCertificate()
    {
        const PackSong song;
        song.exportNow();
        RunningService service(song);
        const auto openWith = [&](const QString& token, const QString& certificate) {
            return m_loader->open(song.packFile, "-", {service.url(), token, certificate});
        };
        const QString token = QString::fromStdString(service.token);
        const QString certificate = toQString(service.config.certificate);
        expectRefusal(openWith("cw_unknown", certificate), "403");

        writeFile(song.path("other.pem"), keyservice::selfSignedCertificate("IP:127.0.0.1", 1).pem);
        expectRefusal(openWith(token, song.file("other.pem")), "gave no key");
        expectRefusal(openWith(token, "-"), "gave no key");
        service.restartWithCertificate("IP:127.0.0.1", -1);
        expectRefusal(openWith(token, certificate), "gave no key");
        expectRefusal(
            m_loader->open(song.packFile, "-", {service.url().replace("https", "http"), token, "-"}),
            "https://");
        QCOMPARE(service.log().size(), 1);
    }
};

CW_TEST_SUITE(UnityTest)

} // namespace cw::test

#include "unity_test.moc"
