#include "core/storage/save_project.h"
#include "tests/pack_fixture/pack_fixture.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace cw::test {

class PackCommandTest : public QObject {
    Q_OBJECT

    static QString savedProject(const PackSong& song)
    {
        Progress progress;
        commitSave(planSave(song.project, song.path("song/song.chartproj"), {}, progress));
        return song.file("song/song.chartproj");
    }

private slots:
    void keygenGuardsItsKeys()
    {
        const PackSong song;
        const Finished made = runCli({"keygen", song.file("my.game"), "--bits", "2048", "--json"});
        QCOMPARE(made.status, 0);
        QCOMPARE(made.json()["fingerprint"].toString().size(), 64);
        using std::filesystem::perms;
        QCOMPARE(status(song.path("my.game.key.pem")).permissions(), perms::owner_read | perms::owner_write);

        const std::string key = readFile(song.path("my.game.key.pem"));
        QFile::remove(song.file("my.game.pub.pem"));
        const Finished again = runCli({"keygen", song.file("my.game"), "--bits", "2048"});
        QCOMPARE(again.status, 1);
        QVERIFY(again.errors.contains("never overwritten"));
        QCOMPARE(readFile(song.path("my.game.key.pem")), key);
        QVERIFY(!QFile::exists(song.file("my.game.pub.pem")));
        QCOMPARE(runCli({"keygen", song.file("weak"), "--bits", "1024"}).status, 2);
    }

    void openPackListsWhatNotesLists()
    {
        const PackSong song;
        const QString project = savedProject(song);
        const Finished exported = runCli({"export", project, song.packFile, "--to", song.game.publicFile,
                                          "--sign", song.author.privateFile});
        QVERIFY2(exported.status == 0, qPrintable(exported.errors));
        QVERIFY(exported.errors.contains("gone.wav"));
        for (const QString chart : {"0", "1"}) {
            QJsonArray opened = runCli({"open-pack", song.packFile, "--key", song.game.privateFile, "--chart",
                                        chart, "--json"})
                                    .json()
                                    .array();
            QVERIFY(opened.at(0)["key"].isDouble());
            for (auto note : opened) {
                QJsonObject withoutKey = note.toObject();
                withoutKey.remove("key");
                note = withoutKey;
            }
            QCOMPARE(opened, runCli({"notes", project, "--chart", chart, "--json"}).json().array());
        }
        QCOMPARE(runCli({"open-pack", song.packFile, "--key", song.game.privateFile, "--asset", "1"}).output,
                 "bytes of Kick.ogg");
        QCOMPARE(runCli({"verify", song.packFile, "--author", song.author.publicFile}).status, 0);
    }

    void refusalsPrintNoResult()
    {
        const PackSong song;
        const QString project = savedProject(song);
        song.exportNow();
        const QString forged = song.file("forged.chartpack");
        writeFile(toPath(forged), withFirstAssetForged(readFile(toPath(song.packFile)), song.game.key));
        const QString key = song.game.privateFile;
        const std::vector<std::tuple<QStringList, int, QString>> cases{
            {{"verify", song.packFile, "--author", song.stranger.publicFile}, 1, "as its signer"},
            {{"verify", forged, "--author", song.author.publicFile}, 1, "changed or damaged"},
            {{"open-pack", forged, "--key", key}, 1, "changed or damaged"},
            {{"open-pack", song.packFile, "--key", song.stranger.privateFile}, 1, "not exported to"},
            {{"open-pack", song.packFile, "--key", key, "--author", song.stranger.publicFile},
             1,
             "as its signer"},
            {{"open-pack", song.packFile, "--key", key, "--chart", "2"}, 1, "no chart 2"},
            {{"open-pack", song.packFile, "--key", key, "--asset", "6"}, 1, "no asset 6"},
            {{"open-pack", song.file("song"), "--key", key}, 1, "cannot be read"},
            {{"open-pack", song.packFile}, 2, "either --key"},
            {{"notes", song.packFile}, 1, "only the game"},
            {{"export", project, project, "--to", song.game.publicFile}, 1, "must end in .chartpack"},
            {{"export", project, song.packFile, "--to", key}, 1, "is a private key"},
        };
        for (const auto& [arguments, expectedStatus, message] : cases) {
            const Finished finished = runCli(arguments);
            QVERIFY2(finished.errors.contains(message), qPrintable(finished.errors));
            QCOMPARE(finished.status, expectedStatus);
            QCOMPARE(finished.output, "");
        }
    }

    void aProtectedKeyIsNeverPromptedFor()
    {
        const PackSong song;
        song.exportNow();
        writeFile(song.path("locked.pem"), song.game.key.toPem("sésame ouvre").view());
        writeFile(song.path("phrase.txt"), "sésame ouvre\r\n");
        const QStringList open{"open-pack", song.packFile, "--key", song.file("locked.pem")};
        QVERIFY(runCli(open).errors.contains("--key-passphrase-file"));
        QCOMPARE(runCli(open + QStringList{"--key-passphrase-file", song.file("phrase.txt")}).status, 0);
    }

    void aTrialServesATokenUntilItIsRevoked()
    {
        const PackSong song;
        song.exportNow();
        const QStringList setUp{"trial", song.file("trial"),    "--port",   "0",
                                "--key", song.game.privateFile, "--author", song.author.publicFile,
                                "--json"};
        const QJsonDocument trial = runCli(setUp).json();
        QCOMPARE(runCli(setUp).status, 1);
        const QString config = trial["config"].toString();
        QProcess service;
        service.start(programPath("chartwright-cli"), {"serve", "--config", config, "--json"});
        QVERIFY(service.waitForReadyRead());
        const QString url = QJsonDocument::fromJson(service.readAll())["url"].toString();
        QVERIFY(url.startsWith("https://127.0.0.1:"));
        const auto openWith = [&](const QString& tokenFile) {
            return runCli({"open-pack", song.packFile, "--service", url, "--token-file", tokenFile, "--ca",
                           trial["certificate"].toString()});
        };
        QCOMPARE(openWith(trial["token_file"].toString()).output,
                 runCli({"open-pack", song.packFile, "--key", song.game.privateFile}).output);

        QCOMPARE(runCli({"grant", "--config", config}).status, 2);
        const QByteArray token = runCli({"grant", song.packFile, "--config", config, "--label", "me"}).output;
        writeFile(song.path("token"), token.toStdString());
        QCOMPARE(openWith(song.file("token")).status, 0);
        for (const auto& grant : runCli({"tokens", "--config", config, "--json"}).json().array()) {
            if (const QJsonObject fields = grant.toObject(); fields["label"] == "me")
                QCOMPARE(runCli({"revoke", fields["id"].toString(), "--config", config}).status, 0);
        }
        QVERIFY(openWith(song.file("token")).errors.contains("refused"));
        QCOMPARE(runCli({"revoke", "0123456789abcdef", "--config", config}).status, 1);

        service.terminate();
        QVERIFY(service.waitForFinished());
        QCOMPARE(service.exitStatus(), QProcess::NormalExit);
        const QByteArray log = service.readAllStandardError();
        QCOMPARE(log.count("granted"), 2);
        QVERIFY(!log.contains(token.trimmed()));
    }
};

CW_TEST_SUITE(PackCommandTest)

} // namespace cw::test

#include "command_test.moc"
