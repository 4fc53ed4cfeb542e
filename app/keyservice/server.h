#pragma once

#include "app/keyservice/config.h"

#include <functional>
#include <memory>
#include <string_view>

namespace cw::keyservice {

/// Takes one line at a time, from one thread at a time.
using Log = std::function<void(std::string_view line)>;

/// The key service. It answers on threads of its own from construction to destruction.
class Server {
public:
    /// `passphrase` opens any of the configured private keys that has one. Throws `Error`.
    Server(const Config& config, std::string_view passphrase, Log log);
    ~Server();

    [[nodiscard]] int port() const;
    [[nodiscard]] std::string url() const;

    /// Returns once the process is interrupted or asked to end.
    static void waitForSignal();

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace cw::keyservice
