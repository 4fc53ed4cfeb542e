#include "app/keyservice/server.h"

#include "app/keyservice/gatekeeper.h"
#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"
#include "core/pack/key_files.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace cw::keyservice {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;

namespace {

using Strand = asio::strand<asio::io_context::executor_type>;
using StrandSocket = asio::basic_stream_socket<asio::ip::tcp, Strand>;
using StrandTimer = asio::steady_timer::rebind_executor<Strand>::other;

asio::ip::address addressOf(const std::string& text)
{
    error_code failure;
    asio::ip::address address = asio::ip::make_address(text, failure);
    if (failure)
        throw Error("bad-config", say("\"%1\" is not an IP address, such as 127.0.0.1.", text));
    return address;
}

/// A listener on IPv6 sees IPv4 callers in a mapped form.
asio::ip::address unmapped(const asio::ip::address& address)
{
    if (address.is_v6() && address.to_v6().is_v4_mapped())
        return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
    return address;
}

/// One subscriber holds a whole /64 of IPv6, so that is what a rate is counted for.
std::string callerOf(const asio::ip::address& address)
{
    if (address.is_v4())
        return address.to_string();
    auto bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return asio::ip::address_v6(bytes).to_string();
}

asio::ssl::context serverTls(const Config& config, std::string_view passphrase)
{
    asio::ssl::context tls(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(tls.native_handle(), TLS1_2_VERSION);
    SSL_CTX_set_cipher_list(tls.native_handle(), "ECDHE+AESGCM:ECDHE+CHACHA20");
    SSL_CTX_set_options(tls.native_handle(),
                        SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET | SSL_OP_CLEANSE_PLAINTEXT);
    // Without sessions to resume, any replica is as good as any other.
    SSL_CTX_set_session_cache_mode(tls.native_handle(), SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(tls.native_handle(), 0);
    tls.set_password_callback([passphrase](std::size_t, auto) { return std::string(passphrase); });

    error_code failure;
    tls.use_certificate_chain(asio::buffer(readFile(config.certificate, 1 << 20)), failure);
    if (failure)
        throw Error("bad-certificate", "this is not a certificate in PEM.", toUtf8(config.certificate));
    const Secret key = pack::readSecretFile(config.certificateKey);
    tls.use_private_key(asio::buffer(key.view().data(), key.view().size()), asio::ssl::context::pem, failure);
    if (failure || SSL_CTX_check_private_key(tls.native_handle()) != 1)
        throw Error("bad-certificate", "this is not the certificate's private key, or it needs a passphrase.",
                    toUtf8(config.certificateKey));
    tls.set_password_callback([](std::size_t, auto) { return std::string(); });
    return tls;
}

/// The usual limit of 1,024 open files would let idle connections crowd out the rest.
void allowAllOpenFiles()
{
#ifdef RLIMIT_NOFILE
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
#endif
}

/// What all connections share.
struct Service {
    Service(const Config& settings, std::string_view passphrase, Log sink)
        : config(settings),
          gatekeeper(settings, passphrase),
          tls(serverTls(settings, passphrase)),
          log(std::move(sink))
    {
        for (const std::string& proxy : config.proxies)
            proxies.push_back(unmapped(addressOf(proxy)));
    }

    void note(const std::string& text)
    {
        const std::string time = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
        const std::scoped_lock lock(logMutex);
        log(time + ' ' + text);
    }

    Config config;
    Gatekeeper gatekeeper;
    asio::ssl::context tls;
    std::vector<asio::ip::address> proxies;
    std::atomic<int> connections = 0;
    std::mutex logMutex;
    Log log;
};

/// It lives for as long as an operation on it is under way.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Service& service, StrandSocket socket)
        : m_service(service),
          m_deadline(socket.get_executor()),
          m_stream(std::move(socket), service.tls),
          m_input(service.config.maxHeaderBytes + 1024)
    {
        ++m_service.connections;
    }
    ~Connection()
    {
        wipe(m_output);
        --m_service.connections;
    }

    void start()
    {
        error_code ignored;
        m_peer = unmapped(m_stream.next_layer().remote_endpoint(ignored).address());
        m_stream.next_layer().set_option(asio::ip::tcp::no_delay(true), ignored);
        restartDeadline();
        m_stream.async_handshake(asio::ssl::stream_base::server, then(&Connection::readHeader));
    }

private:
    /// One type for every step, so that each of Beast's and Asio's operations is compiled once.
    struct Next {
        std::shared_ptr<Connection> self;
        void (Connection::*step)(error_code, std::size_t);

        void operator()(error_code failure, std::size_t bytes = 0) const { ((*self).*step)(failure, bytes); }
    };
    [[nodiscard]] Next then(decltype(Next::step) step) { return {shared_from_this(), step}; }

    /// It covers a whole request and its answer, however slowly the bytes trickle.
    void restartDeadline()
    {
        m_deadline.expires_after(std::chrono::milliseconds(m_service.config.timeoutMilliseconds));
        m_deadline.async_wait([weak = weak_from_this()](error_code cancelled) {
            if (const auto self = weak.lock(); self && !cancelled)
                self->m_stream.next_layer().close(cancelled);
        });
    }

    void readHeader(error_code failure, std::size_t)
    {
        if (failure)
            return;
        m_parser.emplace();
        m_parser->header_limit(m_service.config.maxHeaderBytes);
        m_parser->body_limit(static_cast<std::uint64_t>(m_service.config.maxBodyBytes));
        // Read in one go with its header, a body escapes Beast's limit.
        http::async_read_header(m_stream, m_input, *m_parser, then(&Connection::readBody));
    }

    void readBody(error_code failure, std::size_t headerBytes)
    {
        // Beast counts its limit afresh after each read.
        if (!failure && headerBytes > static_cast<std::size_t>(m_service.config.maxHeaderBytes))
            failure = http::error::header_limit;
        if (failure)
            return answer(failure, 0);
        http::async_read(m_stream, m_input, *m_parser, then(&Connection::answer));
    }

    void answer(error_code failure, std::size_t)
    {
        if (failure == http::error::header_limit || failure == http::error::body_limit ||
            failure == http::error::buffer_overflow)
            return refuse(m_peer, "refused too-large");
        if (failure == http::error::end_of_stream ||
            (failure && failure.category() != make_error_code(http::error::bad_method).category()))
            return;
        if (failure)
            return refuse(m_peer, "refused malformed-request");

        const auto& request = m_parser->get();
        if (request.method() == http::verb::get && request.target() == "/health")
            return send("200 OK", "text/plain", "ok\n", request.keep_alive());
        const asio::ip::address address = originalAddress();
        if (request.method() != http::verb::post || request.target() != "/v1/key")
            return refuse(address, "refused unknown-endpoint");
        const Decision decision =
            m_service.gatekeeper.decide(callerOf(address), bearerToken(), request.body());
        if (!decision.contentKey)
            return refuse(address, decision.logText);
        m_service.note(address.to_string() + ' ' + decision.logText);
        send("200 OK", "application/octet-stream", decision.contentKey->view(), request.keep_alive());
    }

    [[nodiscard]] std::string_view bearerToken() const
    {
        constexpr std::string_view scheme = "Bearer ";
        const auto field = m_parser->get()[http::field::authorization];
        const std::string_view value(field.data(), field.size());
        return equalsIgnoringCase(value.substr(0, scheme.size()), scheme)
                   ? trimmed(value.substr(scheme.size()))
                   : std::string_view();
    }

    /// Only the last entry of X-Forwarded-For is the proxy's own word.
    [[nodiscard]] asio::ip::address originalAddress() const
    {
        const auto [first, last] = m_parser->get().equal_range("X-Forwarded-For");
        if (first == last || std::ranges::count(m_service.proxies, m_peer) == 0)
            return m_peer;
        const std::string list(std::prev(last)->value());
        error_code failure;
        const asio::ip::address address =
            asio::ip::make_address(std::string(trimmed(list.substr(list.rfind(',') + 1))), failure);
        return failure ? m_peer : unmapped(address);
    }

    void refuse(const asio::ip::address& address, const std::string& logText)
    {
        m_service.note(address.to_string() + ' ' + logText);
        send("403 Forbidden", "text/plain", "refused\n", false);
    }

    void send(const char* status, const char* type, std::string_view body, bool staysOpen)
    {
        m_output = say("HTTP/1.1 %1\r\nContent-Type: %2\r\nContent-Length: %3\r\nCache-Control: no-store\r\n"
                       "Connection: %4\r\n\r\n",
                       status, type, body.size(), staysOpen ? "keep-alive" : "close");
        m_output += body;
        asio::async_write(m_stream, asio::buffer(m_output),
                          then(staysOpen ? &Connection::awaitNext : &Connection::endTls));
    }

    void awaitNext(error_code failure, std::size_t)
    {
        wipe(m_output);
        restartDeadline();
        readHeader(failure, 0);
    }

    void endTls(error_code failure, std::size_t)
    {
        wipe(m_output);
        // Say goodbye without waiting for the caller to.
        SSL_set_shutdown(m_stream.native_handle(), SSL_RECEIVED_SHUTDOWN);
        if (!failure)
            m_stream.async_shutdown(then(&Connection::linger));
    }

    /// Closing with unread input would reset the connection, and could take the answer with it.
    void linger(error_code ignored, std::size_t)
    {
        m_stream.next_layer().shutdown(asio::socket_base::shutdown_send, ignored);
        m_input.clear();
        discardInput({}, 0);
    }

    void discardInput(error_code failure, std::size_t)
    {
        if (!failure)
            m_stream.next_layer().async_read_some(m_input.prepare(m_input.max_size()),
                                                  then(&Connection::discardInput));
    }

    Service& m_service;
    StrandTimer m_deadline;
    asio::ssl::stream<StrandSocket> m_stream;
    asio::ip::address m_peer;
    boost::beast::flat_buffer m_input;
    std::optional<http::request_parser<http::string_body>> m_parser;
    std::string m_output;
};

} // namespace

class Server::Listener {
public:
    Listener(const Config& config, std::string_view passphrase, Log log)
        : m_service(config, passphrase, std::move(log))
    {
        const asio::ip::tcp::endpoint wanted(addressOf(config.address),
                                             static_cast<std::uint16_t>(config.port));
        try {
            m_acceptor = asio::ip::tcp::acceptor(m_io, wanted);
        } catch (const boost::system::system_error& error) {
            throw Error("cannot-listen", say("Cannot listen on %1, port %2: %3. Set another address or port.",
                                             config.address, config.port, error.code().message()));
        }
        endpoint = m_acceptor.local_endpoint();
        allowAllOpenFiles();
        accept();
        const auto cores = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
        for (int count = config.threads > 0 ? config.threads : cores; count > 0; --count)
            m_threads.emplace_back([this] { run(); });
    }
    ~Listener() { m_io.stop(); }

    asio::ip::tcp::endpoint endpoint;

private:
    void run()
    {
        while (!m_io.stopped()) {
            try {
                m_io.run();
            } catch (const std::exception& error) {
                m_service.note(say("dropped a connection: %1", error.what()));
            }
        }
    }

    void accept()
    {
        m_acceptor.async_accept(asio::make_strand(m_io), [this](error_code failure, StrandSocket socket) {
            if (failure) {
                // Out of files, most likely: trying again at once would only spin.
                m_pause.expires_after(std::chrono::milliseconds(50));
                return m_pause.async_wait([this](error_code) { accept(); });
            }
            accept();
            if (m_service.connections >= m_service.config.maxConnections)
                return m_service.note("dropped a connection: max_connections are open");
            const Strand strand = socket.get_executor();
            asio::post(strand, [connection = std::make_shared<Connection>(m_service, std::move(socket))] {
                connection->start();
            });
        });
    }

    Service m_service;
    asio::io_context m_io;
    asio::ip::tcp::acceptor m_acceptor{m_io};
    asio::steady_timer m_pause{m_io};
    std::vector<std::jthread> m_threads;
};

Server::Server(const Config& config, std::string_view passphrase, Log log)
    : m_listener(std::make_unique<Listener>(config, passphrase, std::move(log)))
{
}

Server::~Server() = default;

int Server::port() const
{
    return m_listener->endpoint.port();
}

std::string Server::url() const
{
    const asio::ip::address address = m_listener->endpoint.address();
    return say(address.is_v6() ? "https://[%1]:%2" : "https://%1:%2", address.to_string(), port());
}

void Server::waitForSignal()
{
    asio::io_context io;
    asio::signal_set signalSet(io, SIGINT, SIGTERM);
    signalSet.async_wait([](error_code, int) {});
    io.run();
}

} // namespace cw::keyservice
