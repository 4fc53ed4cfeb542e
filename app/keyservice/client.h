#pragma once

#include "core/crypto/bytes.h"

#include <chrono>
#include <filesystem>
#include <memory>

namespace cw::keyservice {

/// One connection to a key service, whose certificate it checks. Everything here throws `Error`.
class Client {
public:
    /// `trusted` holds the only certificates to trust, in PEM; if it is empty, the system's are trusted.
    /// `patience` is for connecting, and again for each request.
    Client(const std::string& url, const std::filesystem::path& trusted,
           std::chrono::milliseconds patience = std::chrono::seconds(15));
    ~Client();

    [[nodiscard]] Secret contentKey(std::string_view packHeader, std::string_view token);

private:
    struct Channel;
    std::unique_ptr<Channel> m_channel;
};

} // namespace cw::keyservice
