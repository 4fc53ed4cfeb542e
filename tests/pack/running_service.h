#pragma once

#include "app/keyservice/server.h"
#include "app/keyservice/tokens.h"
#include "app/keyservice/trial.h"
#include "tests/pack_fixture/pack_fixture.h"

#include <mutex>

namespace cw::test {

/// A trial of the key service for a song's keys, on a free port of the loopback address.
class RunningService {
public:
    explicit RunningService(const PackSong& song);

    /// With the configuration as it is now.
    void restart();
    void restartWithCertificate(const std::string& names, int days);

    [[nodiscard]] QString url() const { return QString::fromStdString(m_server->url()); }
    [[nodiscard]] int port() const { return m_server->port(); }
    [[nodiscard]] QStringList log() const;

    keyservice::Trial trial;
    keyservice::Config config;
    keyservice::TokenStore tokens;
    std::string token;

private:
    mutable std::mutex m_mutex;
    QStringList m_log;
    std::optional<keyservice::Server> m_server;
};

} // namespace cw::test
