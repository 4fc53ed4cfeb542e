#include "core/pack/key_files.h"
#include "tests/pack_fixture/pack_fixture.h"

#include <QFile>
#include <QRegularExpression>

namespace cw::test {

/// The manual and the keys, held against the openssl command.
class OpensslTest : public QObject {
    Q_OBJECT

    static QString manual() { return QString::fromStdString(readFile(sourcePath("docs/pack-format.md"))); }

    static Finished followTheManual(const PackSong& song)
    {
        QFile::copy(song.game.privateFile, song.file("game.key.pem"));
        QFile::copy(song.author.publicFile, song.file("author.pub.pem"));
        const QString script = manual().section("```sh\n", 1).section("```", 0, 0);
        return runToEnd("sh", {"-c", script}, song.file("."));
    }

private slots:
    void initTestCase() { CW_NEEDS_PROGRAM("openssl"); }

    void theManualsScriptOpensAPack()
    {
        PackSong song;
        song.options.keys.recipients = {song.stranger.publicKey, song.game.publicKey};
        song.exportNow();
        const Finished finished = followTheManual(song);
        QVERIFY2(finished.status == 0, qPrintable(finished.errors));
        const pack::Reader reader = song.open();
        for (int index = 0; index < 6; ++index)
            QCOMPARE(readFile(song.path("part" + QString::number(index))), reader.asset(index));
        QVERIFY(runToEnd("gzip", {"-dc", song.file("part6")}).output.toStdString() ==
                encode(reader.chart(0)));

        writeFile(toPath(song.packFile),
                  withFirstAssetForged(readFile(toPath(song.packFile)), song.game.key));
        QCOMPARE(followTheManual(song).status, 1);
    }

    void theManualsVectorsAreThoseOfTheSample()
    {
        PackSong song;
        song.packFile = toQString(sourcePath("tests/pack/samples/version-1.chartpack"));
        const pack::Header header = pack::SealedPack(pack::Source::ofFile(toPath(song.packFile))).header();
        const Secret key = header.contentKey(song.game.key).value();
        const std::string firstPart = readFile(toPath(song.packFile)).substr(header.preamble.headerSize, 80);
        const std::string note = encode(song.open().chart(0).notes.at(1));
        const QString vectors = manual().section("## Test vectors", 1).remove(QRegularExpression("\\s"));
        for (const std::string_view bytes :
             {header.id.view(), header.author.view(), header.tag.view(), key.view().substr(0, 32),
              key.view().substr(32), std::string_view(firstPart), std::string_view(note)})
            QVERIFY2(vectors.contains(QString::fromStdString(toHex(bytes))), toHex(bytes).c_str());
    }

    void keysFromOpensslWorkUnlessWeak()
    {
        const PackSong song;
        const std::filesystem::path file = song.path("made.pem");
        const auto make = [&](const QStringList& arguments) {
            QCOMPARE(runToEnd("openssl", arguments + QStringList{"-out", toQString(file)}).status, 0);
        };
        const std::string& fingerprint = song.game.publicKey.fingerprint();
        make({"rsa", "-in", song.game.privateFile, "-traditional", "-aes128", "-passout", "pass:word"});
        QCOMPARE(pack::readPrivateKey(file, "word").publicKey().fingerprint(), fingerprint);
        make({"rsa", "-in", song.game.privateFile, "-RSAPublicKey_out"});
        QCOMPARE(pack::readPublicKey(file).fingerprint(), fingerprint);

        make({"genpkey", "-algorithm", "RSA", "-pkeyopt", "rsa_keygen_bits:1024"});
        QCOMPARE(refusalOf([&] { std::ignore = pack::readPrivateKey(file); }), "bad-key-size");
        const QByteArray weak = runToEnd("openssl", {"pkey", "-in", toQString(file), "-pubout"}).output;
        QCOMPARE(refusalOf([&] { std::ignore = PublicKey::fromPem(weak.toStdString()); }), "bad-key-size");
        make({"genpkey", "-algorithm", "ED25519"});
        QCOMPARE(refusalOf([&] { std::ignore = pack::readPrivateKey(file); }), "not-an-rsa-key");
    }
};

CW_TEST_SUITE(OpensslTest)

} // namespace cw::test

#include "openssl_test.moc"
