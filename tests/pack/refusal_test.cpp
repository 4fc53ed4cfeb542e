#include "core/crypto/compression.h"
#include "core/crypto/envelope.h"
#include "core/pack/key_files.h"
#include "tests/pack_fixture/pack_fixture.h"

#include <algorithm>
#include <array>
#include <random>

namespace cw::pack {

class RefusalTest : public QObject {
    Q_OBJECT

    static Source sourceOf(const std::string& bytes)
    {
        return {"memory", bytes.size(), [bytes](std::uint64_t offset, std::span<char> into) {
                    return bytes.copy(into.data(), into.size(), offset) == into.size();
                }};
    }

    static QString verifying(const std::string& bytes, const std::optional<PublicKey>& author)
    {
        Progress progress;
        return test::refusalOf([&] { SealedPack(sourceOf(bytes), author).checkEveryPart(progress); });
    }

    static std::string exported(const test::PackSong& song)
    {
        song.exportNow();
        return readFile(toPath(song.packFile));
    }

private slots:
    void thePublicKeyAloneCatchesAnyChangedByteAndAnyCut()
    {
        const test::PackSong song;
        const std::string bytes = exported(song);
        QCOMPARE(verifying(bytes, song.author.publicKey), "");
        QCOMPARE(verifying(bytes + '\0', song.author.publicKey), "damaged-pack");
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            std::string changed = bytes;
            changed[index] = static_cast<char>(changed[index] ^ (1 << index % 8));
            QVERIFY2(!verifying(changed, song.author.publicKey).isEmpty(),
                     qPrintable(QString::number(index)));
            QVERIFY(!verifying(bytes.substr(0, index), {}).isEmpty());
        }
    }

    void theContentKeyCatchesAnyChangedByteOfAnUnsignedHeader()
    {
        test::PackSong song;
        song.options.keys = {{song.game.publicKey, song.stranger.publicKey}};
        const std::string bytes = exported(song);
        const Header header = SealedPack(sourceOf(bytes)).header();
        const Secret key = header.contentKey(song.game.key).value();
        const auto opening = [&](const std::string& changed) {
            return test::refusalOf(
                [&] { const Reader reader(SealedPack(sourceOf(changed)), Secret(key.view())); });
        };
        QCOMPARE(opening(bytes), "");
        for (std::size_t index = 0; index < header.preamble.headerSize; ++index) {
            std::string changed = bytes;
            changed[index] ^= 1;
            QVERIFY2(!opening(changed).isEmpty(), qPrintable(QString::number(index)));
        }
    }

    void wrongKeysAndAuthorsAreNamed()
    {
        test::PackSong song;
        std::string bytes = exported(song);
        QCOMPARE(
            test::refusalOf([&] { const Reader reader(SealedPack(sourceOf(bytes)), song.stranger.key); }),
            "wrong-key");
        QCOMPARE(
            test::refusalOf([&] { const Reader reader(SealedPack(sourceOf(bytes)), Secret::random(64)); }),
            "wrong-key");
        QCOMPARE(verifying(bytes, song.stranger.publicKey), "other-author");
        bytes[8] = 2;
        QCOMPARE(verifying(bytes, {}), "pack-version");
        QCOMPARE(verifying("#TITLE a chart", {}), "not-a-pack");
        song.options.keys.author.reset();
        QCOMPARE(verifying(exported(song), song.author.publicKey), "unsigned-pack");
    }

    void theGamesKeyCannotAlterASignedPack()
    {
        const test::PackSong song;
        const std::string forged = test::withFirstAssetForged(exported(song), song.game.key);
        const Reader reader(SealedPack(sourceOf(forged), song.author.publicKey), song.game.key);
        QCOMPARE(test::refusalOf([&] { std::ignore = reader.asset(0); }), "damaged-pack");
        QCOMPARE(reader.asset(1), "bytes of Kick.ogg"); // Each is read alone.
    }

    void swappedAssetsAreRefusedEvenWithTheTablePutRight()
    {
        const test::PackSong song;
        std::string bytes = exported(song);
        Header header = SealedPack(sourceOf(bytes)).header();
        const Secret key = header.contentKey(song.game.key).value();
        const auto swapNeighbours = [&](std::uint64_t offset, std::size_t size) {
            std::rotate(&bytes[offset], &bytes[offset + size], &bytes[offset + 2 * size]);
        };
        swapNeighbours(header.preamble.headerSize, sealedSize(16));
        QCOMPARE(verifying(bytes, {}), "damaged-pack");

        swapNeighbours(header.tableOffset, PartEntry::storedBytes);
        header.tableDigest = Digest::of(sha256(bytes.substr(header.tableOffset)));
        header.tag = header.tagUnder(key);
        bytes.replace(0, header.preamble.headerSize, encode(header));
        QCOMPARE(verifying(bytes, {}), "");
        QCOMPARE(verifying(bytes, song.author.publicKey), "damaged-pack");
        const Reader reader(SealedPack(sourceOf(bytes)), song.game.key);
        QCOMPARE(test::refusalOf([&] { std::ignore = reader.asset(0); }), "damaged-pack");
    }

    void wellSealedNonsenseIsRefusedOrSafeToIndex()
    {
        test::PackSong song;
        song.content = {.charts = {0}, .includeAssets = false};
        const Plan plan = song.plan();
        std::mt19937 random(1);
        int refusals = 0;
        for (int round = 0; round < 300; ++round) {
            std::array records{encode(timedChart(plan, 0)), encode(plan.catalogue)};
            std::string& victim = records.at(round % 2);
            victim[random() % victim.size()] = static_cast<char>(random());
            Writer writer(toPath(song.packFile), {{song.game.publicKey}});
            for (const std::string& record : records)
                writer.addPart(deflated(record));
            const QString refusal = test::refusalOf([&] {
                const Reader reader = writer.finish();
                for (const Note& note : reader.chart(0).notes) {
                    QVERIFY(note.sound < std::ssize(reader.catalogue().sounds));
                    QVERIFY(note.lane < std::ssize(reader.catalogue().charts[0].lanes));
                    QVERIFY(note.at.denominator > 0);
                }
            });
            QVERIFY(refusal.isEmpty() || refusal == "damaged-pack");
            refusals += refusal.isEmpty() ? 0 : 1;
        }
        QVERIFY(refusals > 50);
    }

    void keysAreReadAsPeopleSaveThem()
    {
        const test::TestKey game("game");
        const QByteArray windows =
            "\xef\xbb\xbf" + QByteArray::fromStdString(game.publicKey.toPem()).replace("\n", "\r\n");
        QCOMPARE(PublicKey::fromPem(windows.toStdString()).fingerprint(), game.publicKey.fingerprint());

        const Secret locked = game.key.toPem("pass phrase");
        QCOMPARE(test::refusalOf([&] { std::ignore = PrivateKey::fromPem(locked.view()); }),
                 "passphrase-needed");
        QCOMPARE(test::refusalOf([&] { std::ignore = PrivateKey::fromPem(locked.view(), "other"); }),
                 "wrong-passphrase");
        QCOMPARE(PrivateKey::fromPem(locked.view(), "pass phrase").publicKey().fingerprint(),
                 game.publicKey.fingerprint());

        QCOMPARE(test::refusalOf([&] { std::ignore = readPublicKey(toPath(game.privateFile)); }),
                 "not-a-public-key");
        QCOMPARE(test::refusalOf([&] { std::ignore = readPrivateKey(toPath(game.publicFile)); }),
                 "not-a-private-key");
        QCOMPARE(test::refusalOf([&] { std::ignore = PublicKey::fromPem(""); }), "not-a-public-key");
    }
};

CW_TEST_SUITE(RefusalTest)

} // namespace cw::pack

#include "refusal_test.moc"
