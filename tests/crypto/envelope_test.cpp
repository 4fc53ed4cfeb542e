#include "core/crypto/compression.h"
#include "core/crypto/envelope.h"
#include "tests/support/suite.h"

namespace cw {

class EnvelopeTest : public QObject {
    Q_OBJECT

private slots:
    void digestsMatchThePublishedVectors()
    {
        // FIPS 180-2, and case 2 of RFC 4231.
        QCOMPARE(toHex(sha256("abc")), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
        Hmac mac("Jefe");
        mac.add("what do ya want for nothing?");
        QCOMPARE(toHex(mac.finish()), "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
    }

    void everySizeComesBack()
    {
        const Secret key = Secret::random(envelopeKeyBytes);
        for (const std::size_t size : {0, 1, 15, 16, 17, 65535, 65536, 200001}) {
            const std::string plain = randomBytes(size);
            const std::string sealed = seal(key, plain, "here");
            QCOMPARE(sealed.size(), sealedSize(size));
            QVERIFY(unseal(key, sealed, "here") == plain);
            QVERIFY(sealed != seal(key, plain, "here"));
        }
    }

    void anyChangeIsRefused()
    {
        const Secret key = Secret::random(envelopeKeyBytes);
        const std::string sealed = seal(key, "some bytes that fill two blocks", "here");
        QVERIFY(!unseal(key, sealed, "there"));
        QVERIFY(!unseal(Secret::random(envelopeKeyBytes), sealed, "here"));
        for (std::size_t index = 0; index < sealed.size(); ++index) {
            std::string changed = sealed;
            changed[index] ^= 1;
            QVERIFY(!unseal(key, changed, "here"));
            QVERIFY(!unseal(key, sealed.substr(0, index), "here"));
        }
    }

    void aPassphraseGivesTheKeyThatScryptDoes()
    {
        // From `openssl kdf -keylen 64 -kdfopt pass:secret -kdfopt salt:salt -kdfopt n:32768 … SCRYPT`.
        QCOMPARE(toHex(keyFromPassphrase("secret", "salt").view()).substr(0, 32),
                 "0814fd40daf17ba7ee4ba4f68b5e549a");
    }

    void inflatingIsBounded()
    {
        const std::string plain = std::string(300000, 'a') + randomBytes(100000);
        const std::string packed = deflated(plain);
        QVERIFY(packed.size() < 110000);
        QVERIFY(inflated(packed, plain.size()) == plain);
        QVERIFY(!inflated(packed, plain.size() - 1));
        QVERIFY(!inflated(packed.substr(0, packed.size() / 2), 1 << 30));
        QVERIFY(!inflated(packed + packed, 1 << 30));
        QVERIFY(inflated(deflated(""), 0) == "");
    }

    void hexadecimalComesBack()
    {
        QVERIFY(fromHex("00fF80") == std::string("\0\xff\x80", 3));
        QVERIFY(!fromHex("0"));
        QVERIFY(!fromHex("0g"));
    }
};

CW_TEST_SUITE(EnvelopeTest)

} // namespace cw

#include "envelope_test.moc"
