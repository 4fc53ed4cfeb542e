#include "app/keyservice/client.h"

#include "core/crypto/envelope.h"
#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <QUrl>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include <algorithm>

namespace cw::keyservice {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

namespace {

constexpr std::uint64_t mostAnswerBytes = 64 << 10;

QUrl serviceUrl(const std::string& text)
{
    QUrl url(QString::fromStdString(text), QUrl::StrictMode);
    if (url.scheme() != "https" || url.host().isEmpty() || url.hasQuery() || !url.userInfo().isEmpty())
        throw Error("bad-url", "The key service's address must have the form https://HOST[:PORT][/PATH].");
    return url.adjusted(QUrl::StripTrailingSlash);
}

asio::ssl::context clientTls(const std::filesystem::path& trusted)
{
    asio::ssl::context tls(asio::ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
    SSL_CTX_set_options(tls.native_handle(), SSL_OP_CLEANSE_PLAINTEXT);
    tls.set_verify_mode(asio::ssl::verify_peer);
    error_code failure;
    if (trusted.empty())
        tls.set_default_verify_paths();
    else
        tls.add_certificate_authority(asio::buffer(readFile(trusted, 16 << 20)), failure);
    if (failure)
        throw Error("bad-certificate", "this is not a certificate in PEM.", toUtf8(trusted));
    // The file may hold the service's own certificate, without the authority that signed it.
    X509_VERIFY_PARAM_set_flags(SSL_CTX_get0_param(tls.native_handle()), X509_V_FLAG_PARTIAL_CHAIN);
    return tls;
}

} // namespace

struct Trust::Context {
    asio::ssl::context tls;
};

Trust::Trust(const std::filesystem::path& file) : m_context(new Context{clientTls(file)}) {}

struct Client::Channel {
    struct Done {
        error_code* result;

        void operator()(error_code failure, const auto&...) const { *result = failure; }
    };

    /// Runs the operation that was just started with `done`, until the deadline at most.
    void await()
    {
        io.restart();
        io.run_until(deadline);
        if (!io.stopped())
            fail("it did not answer in time");
        if (const long verdict = SSL_get_verify_result(stream.native_handle()); verdict != X509_V_OK)
            throw Error("untrusted-service",
                        say("its certificate is not trusted (%1), so the token was not sent. For a "
                            "certificate of your own, give its file with --ca.",
                            X509_verify_cert_error_string(verdict)),
                        url.toString().toStdString());
        if (result)
            fail(result.message());
    }

    [[noreturn]] void fail(const std::string& cause)
    {
        // Nothing may be left to finish later, into buffers that are gone.
        error_code ignored;
        stream.next_layer().close(ignored);
        io.run();
        throw Error("service-failed", say("the key service gave no key: %1.", cause),
                    url.toString().toStdString());
    }

    QUrl url;
    Trust trust;
    std::chrono::milliseconds patience;
    std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::now() + patience;
    asio::io_context io{1};
    asio::ssl::stream<asio::ip::tcp::socket> stream{io, trust.m_context->tls};
    boost::beast::flat_buffer input{mostAnswerBytes};
    error_code result;
    Done done{&result};
};

Client::Client(const std::string& url, const Trust& trust, std::chrono::milliseconds patience)
    : m_channel(new Channel{serviceUrl(url), trust, patience})
{
    Channel& channel = *m_channel;
    std::string host = channel.url.host(QUrl::FullyEncoded).toStdString();
    SSL* const tls = channel.stream.native_handle();
    if (SSL_set1_host(tls, host.c_str()) != 1)
        channel.fail("its name cannot be checked");
    error_code failure;
    asio::ip::make_address(host, failure);
    if (failure) // Only names are announced, and not addresses.
        SSL_ctrl(tls, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, host.data());

    const auto endpoints =
        asio::ip::tcp::resolver(channel.io).resolve(host, std::to_string(channel.url.port(443)), failure);
    if (failure)
        channel.fail(failure.message());
    asio::async_connect(channel.stream.next_layer(), endpoints, channel.done);
    channel.await();
    channel.stream.next_layer().set_option(asio::ip::tcp::no_delay(true), failure);
    channel.stream.async_handshake(asio::ssl::stream_base::client, channel.done);
    channel.await();
}

Client::~Client() = default;

Secret Client::contentKey(std::string_view packHeader, std::string_view token)
{
    if (token.empty() ||
        !std::ranges::all_of(token, [](char letter) { return letter > ' ' && letter <= '~'; }))
        throw Error("bad-token", "A token is one word of ASCII letters, digits and signs, as it was issued.");
    Channel& channel = *m_channel;
    channel.deadline = std::chrono::steady_clock::now() + channel.patience;
    const QString path = channel.url.path(QUrl::FullyEncoded);
    const std::string request =
        say("POST %1/v1/key HTTP/1.1\r\nHost: %2\r\nAuthorization: Bearer %3\r\n"
            "Content-Type: application/octet-stream\r\nContent-Length: %4\r\n\r\n%5",
            path == "/" ? "" : path.toStdString(), channel.url.authority(QUrl::FullyEncoded).toStdString(),
            token, packHeader.size(), packHeader);
    asio::async_write(channel.stream, asio::buffer(request), channel.done);
    channel.await();

    http::response_parser<http::string_body> answer;
    answer.body_limit(mostAnswerBytes);
    http::async_read_header(channel.stream, channel.input, answer, channel.done);
    channel.await();
    if (answer.get().result() == http::status::forbidden)
        throw Error(
            "service-refused",
            "the key service refused. Its log says why: most often the token has expired, was revoked "
            "or does not cover this pack, or the pack is not signed by a listed author.",
            channel.url.toString().toStdString());
    if (answer.get().result() != http::status::ok)
        channel.fail(say("it answered with status %1", answer.get().result_int()));
    http::async_read(channel.stream, channel.input, answer, channel.done);
    channel.await();
    channel.input.clear();
    const auto received = channel.input.prepare(channel.input.capacity());
    OPENSSL_cleanse(received.data(), received.size());
    if (answer.get().body().size() != envelopeKeyBytes)
        channel.fail("its answer is not a key");
    return Secret::takenFrom(std::move(answer.get().body()));
}

} // namespace cw::keyservice
