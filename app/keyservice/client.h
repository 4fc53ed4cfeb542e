#pragma once

#include "core/crypto/bytes.h"

#include <chrono>
#include <filesystem>
#include <memory>

namespace cw::keyservice {

/// The certificates that clients trust. Reading them costs more than a request does, so clients may share it.
class Trust {
public:
    /// `file` holds the only certificates to trust, in PEM; if it is empty, the system's are trusted.
    explicit Trust(const std::filesystem::path& file);

private:
    friend class Client;
    struct Context;
    std::shared_ptr<Context> m_context;
};

/// One connection to a key service, whose certificate it checks. Everything here throws `Error`.
class Client {
public:
    /// `patience` is for connecting, and again for each request.
    Client(const std::string& url, const Trust& trust,
           std::chrono::milliseconds patience = std::chrono::seconds(15));
    ~Client();

    [[nodiscard]] Secret contentKey(std::string_view packHeader, std::string_view token);

private:
    struct Channel;
    std::unique_ptr<Channel> m_channel;
};

} // namespace cw::keyservice
