#include "app/keyservice/client.h"
#include "app/keyservice/rate_limit.h"
#include "tests/pack/running_service.h"

#include <QDir>
#include <QDirIterator>
#include <QtNetwork/QNetworkProxy>
#include <QtNetwork/QSslConfiguration>
#include <QtNetwork/QSslSocket>
#include <QtNetwork/QTcpServer>

#include <array>

namespace cw::test {

class ServiceTest : public QObject {
    Q_OBJECT

    std::optional<PackSong> m_song;
    std::optional<RunningService> m_service;

    pack::Header exportedHeader() const
    {
        m_song->exportNow();
        return pack::SealedPack(pack::Source::ofFile(toPath(m_song->packFile))).header();
    }

    static QByteArray keyRequest(const std::string& token, const std::string& body,
                                 const std::string& fields = {})
    {
        return QByteArray::fromStdString("POST /v1/key HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" +
                                         fields + "Authorization: Bearer " + token + "\r\nContent-Length: " +
                                         std::to_string(body.size()) + "\r\n\r\n" + body);
    }

    bool connectTls(QSslSocket& socket) const
    {
        QSslConfiguration tls = socket.sslConfiguration();
        tls.setCaCertificates(QSslCertificate::fromPath(toQString(m_service->config.certificate)));
        socket.setSslConfiguration(tls);
        socket.connectToHostEncrypted("127.0.0.1", static_cast<quint16>(m_service->port()));
        return socket.waitForEncrypted();
    }

    /// All that comes back until the service closes the connection.
    QByteArray answerTo(const QByteArray& request) const
    {
        QSslSocket socket;
        if (!connectTls(socket))
            return {};
        socket.write(request);
        socket.waitForDisconnected();
        return socket.readAll();
    }

    void expectRefusal(const QByteArray& request, const QString& reason) const
    {
        QCOMPARE(answerTo(request),
                 "HTTP/1.1 403 Forbidden\r\nContent-Type: text/plain\r\nContent-Length: 8\r\n"
                 "Cache-Control: no-store\r\nConnection: close\r\n\r\nrefused\n");
        QVERIFY2(m_service->log().last().contains("refused " + reason), qPrintable(m_service->log().last()));
    }

    bool isGranted(const QByteArray& request) const { return answerTo(request).startsWith("HTTP/1.1 200"); }

    QString askingWith(const std::filesystem::path& trusted) const
    {
        return refusalOf([&] {
            std::ignore = keyservice::Client(m_service->url().toStdString(), keyservice::Trust(trusted))
                              .contentKey(encode(exportedHeader()), m_service->token);
        });
    }

private slots:
    void init()
    {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        m_service.reset();
        m_service.emplace(m_song.emplace());
    }

    void aGoodTokenGetsTheKeyAndNoSecretIsKept()
    {
        const pack::Header header = exportedHeader();
        const Secret key = header.contentKey(m_song->game.key).value();
        keyservice::Client client(m_service->url().toStdString() + '/',
                                  keyservice::Trust(m_service->config.certificate));
        for (int round = 0; round < 2; ++round)
            QVERIFY(client.contentKey(encode(header), m_service->token).view() == key.view());
        QVERIFY(answerTo("GET /health HTTP/1.0\r\n\r\n").endsWith("\r\n\r\nok\n"));

        const std::string expected = " 127.0.0.1 granted pack=" + toHex(header.id.view()) +
                                     " token=" + keyservice::TokenStore::idOf(m_service->token);
        QCOMPARE(m_service->log().size(), 2);
        QCOMPARE(m_service->log().last().mid(24).toStdString(), expected);
        QDirIterator stored(toQString(m_service->config.tokens), QDir::Files);
        const QString file = stored.next();
        QVERIFY((file.toStdString() + readFile(toPath(file))).find(m_service->token.substr(3)) ==
                std::string::npos);
    }

    void badTokensAllGetOneAnswer()
    {
        const pack::Header header = exportedHeader();
        const std::string body = encode(header);
        const QDateTime now = QDateTime::currentDateTimeUtc();
        const keyservice::TokenStore& tokens = m_service->tokens;
        const std::string scoped = tokens.issue(
            {.expires = now.addDays(1), .packs = {QString::fromStdString(toHex(header.id.view()))}});
        QVERIFY(isGranted(keyRequest(scoped, body)));
        expectRefusal(keyRequest(scoped, encode(exportedHeader())), "out-of-scope");
        tokens.revoke(keyservice::TokenStore::idOf(scoped));
        expectRefusal(keyRequest(scoped, body), "unknown-token");
        expectRefusal(keyRequest("", body), "unknown-token");
        expectRefusal(keyRequest("../service", body), "unknown-token");
        expectRefusal(keyRequest(tokens.issue({.expires = now.addSecs(-1), .allPacks = true}), body),
                      "expired-token");
        writeFile(m_service->config.tokens / (toHex(sha256(m_service->token)) + ".json"),
                  "{\"all_packs\": true}");
        expectRefusal(keyRequest(m_service->token, body), "expired-token");
    }

    void badPacksAllGetTheSameAnswer()
    {
        const auto expectRefused = [&](const pack::Header& header, const QString& reason) {
            expectRefusal(keyRequest(m_service->token, encode(header)), reason);
        };
        const pack::Header good = exportedHeader();
        expectRefusal(keyRequest(m_service->token, encode(good).substr(1)), "malformed-pack");
        pack::Header changed = good;
        changed.id.bytes[0] ^= 1;
        expectRefused(changed, "unlisted-author");
        // A listed author puts the wrapped key of another pack into a header of their own.
        changed.signature = m_song->author.key.sign(changed.signedBytes());
        expectRefused(changed, "damaged-pack");

        m_song->options.keys = {{m_song->game.publicKey}, m_song->stranger.key};
        expectRefused(exportedHeader(), "unlisted-author");
        m_song->options.keys = {{m_song->game.publicKey}};
        expectRefused(exportedHeader(), "unlisted-author");
        m_song->options.keys = {{m_song->stranger.publicKey}, m_song->author.key};
        expectRefused(exportedHeader(), "other-game");
    }

    void oversizedAndMalformedRequestsGetItToo()
    {
        const std::string body = encode(exportedHeader());
        const std::string& token = m_service->token;
        m_service->config.maxBodyBytes = static_cast<int>(body.size());
        m_service->restart();
        expectRefusal(keyRequest(token, body + 'x'), "too-large");
        expectRefusal(keyRequest(token, std::string(2 << 20, 'x')), "too-large");
        expectRefusal(keyRequest(token, body, "Padding: " + std::string(100'000, 'x') + "\r\n"), "too-large");
        expectRefusal(keyRequest(token, body, QByteArray("A: b\r\n").repeated(1400).toStdString()),
                      "too-large");
        expectRefusal("POST /v1/key HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n" +
                          QByteArray("10\r\n0123456789abcdef\r\n").repeated(100) + "0\r\n\r\n",
                      "too-large");
        expectRefusal("not a request\r\n\r\n", "malformed-request");
        expectRefusal("GET /v1/key HTTP/1.1\r\n\r\n", "unknown-endpoint");
        QVERIFY(isGranted(keyRequest(token, body)));
    }

    void ratesAreLimitedByAddressAndByToken()
    {
        const std::string body = encode(exportedHeader());
        const auto from = [&](const std::string& addresses) {
            return keyRequest(m_service->token, body, "X-Forwarded-For: " + addresses + "\r\n");
        };
        m_service->config.addressRequestsPerMinute = 1;
        m_service->config.tokenRequestsPerMinute = 2;
        m_service->restart();
        QVERIFY(isGranted(from("192.0.2.1")));
        expectRefusal(from("192.0.2.2"), "address-rate"); // Only a listed proxy is believed.

        m_service->config.proxies = {"127.0.0.1"};
        m_service->restart();
        QVERIFY(isGranted(from("192.0.2.1")));
        expectRefusal(from("192.0.2.9, 192.0.2.1"), "address-rate");
        QVERIFY(isGranted(from("2001:db8::1")));
        expectRefusal(from("2001:db8::2"), "address-rate");
        expectRefusal(from("192.0.2.3"), "token-rate");

        keyservice::RateLimit limit(1);
        const auto start = keyservice::RateLimit::Clock::now();
        QVERIFY(limit.admit("a", start));
        QVERIFY(!limit.admit("a", start + std::chrono::seconds(59)));
        QVERIFY(limit.admit("a", start + std::chrono::seconds(60)));
    }

    void onlyTlsIsSpokenAndSlowCallersAreDropped()
    {
        m_service->config.timeoutMilliseconds = 1000;
        m_service->restart();
        for (const QByteArray request : {"GET /health HTTP/1.0\r\n\r\n", ""}) {
            QTcpSocket plain;
            plain.connectToHost("127.0.0.1", static_cast<quint16>(m_service->port()));
            plain.write(request);
            QVERIFY(plain.waitForDisconnected());
            QVERIFY(!plain.readAll().contains("HTTP"));
        }
        QSslSocket trickling;
        QVERIFY(connectTls(trickling));
        trickling.write("GET /health HTTP/1.1\r\nSlow: ");
        for (int round = 0; round < 200 && trickling.state() == QSslSocket::ConnectedState; ++round) {
            trickling.write("x");
            QTest::qWait(50);
        }
        QCOMPARE(trickling.state(), QSslSocket::UnconnectedState);
    }

    void idleConnectionsBlockNobodyUpToTheLimit()
    {
        m_service->config.threads = 1;
        m_service->config.maxConnections = 51;
        m_service->config.timeoutMilliseconds = 600'000;
        m_service->restart();
        std::array<QTcpSocket, 50> idle;
        for (QTcpSocket& socket : idle) {
            socket.connectToHost("127.0.0.1", static_cast<quint16>(m_service->port()));
            QVERIFY(socket.waitForConnected());
        }
        keyservice::Client last(m_service->url().toStdString(),
                                keyservice::Trust(m_service->config.certificate));
        QCOMPARE(last.contentKey(encode(exportedHeader()), m_service->token).view().size(), 64);
        QCOMPARE(askingWith(m_service->config.certificate), "service-failed");
    }

    void theClientChecksTheCertificateBeforeItSendsTheToken()
    {
        const std::filesystem::path certificate = m_service->config.certificate;
        QCOMPARE(askingWith({}), "untrusted-service");
        writeFile(m_song->path("other.pem"), keyservice::selfSignedCertificate("IP:127.0.0.1", 1).pem);
        QCOMPARE(askingWith(m_song->path("other.pem")), "untrusted-service");
        m_service->restartWithCertificate("DNS:elsewhere.invalid", 1);
        QCOMPARE(askingWith(certificate), "untrusted-service");
        m_service->restartWithCertificate("IP:127.0.0.1", -1);
        QCOMPARE(askingWith(certificate), "untrusted-service");
        const std::string plainUrl = m_service->url().replace("https", "http").toStdString();
        QCOMPARE(
            refusalOf([&] { const keyservice::Client client(plainUrl, keyservice::Trust(certificate)); }),
            "bad-url");
        QVERIFY(m_service->log().empty());
    }

    void theClientGivesUpOnASilentService()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const std::string url = "https://127.0.0.1:" + std::to_string(silent.serverPort());
        QCOMPARE(refusalOf([&] {
                     const keyservice::Client client(url, keyservice::Trust(m_service->config.certificate),
                                                     std::chrono::milliseconds(100));
                 }),
                 "service-failed");
    }

    void aConfigurationIsLoopbackByDefaultAndRefusesSlips()
    {
        const std::filesystem::path file = m_song->path("service.json");
        const auto reading = [&](const std::string& more) {
            writeFile(file,
                      R"({"certificate": "c", "certificate_key": "k", "game_keys": ["g"], "tokens": "t")" +
                          more + '}');
            return keyservice::readConfig(file);
        };
        QCOMPARE(reading(R"(, "authors": ["a"])").address, "127.0.0.1");
        QCOMPARE(reading(R"(, "authors": ["a"])").authors.at(0), m_song->path("a"));
        for (const char* slip :
             {"", ",", R"(, "authors": [])", R"(, "authors": ["a"], "prot": 1)",
              R"(, "authors": ["a"], "port": 70000)", R"(, "authors": ["a"], "timeout_ms": "5000")"})
            QCOMPARE(refusalOf([&] { reading(slip); }), "bad-config");

        keyservice::Config taken = m_service->config;
        taken.port = m_service->port();
        QCOMPARE(refusalOf([&] { const keyservice::Server server(taken, "", {}); }), "cannot-listen");
        taken.certificateKey = toPath(m_song->game.privateFile);
        QCOMPARE(refusalOf([&] { const keyservice::Server server(taken, "", {}); }), "bad-certificate");
    }
};

CW_TEST_SUITE(ServiceTest)

} // namespace cw::test

#include "service_test.moc"
