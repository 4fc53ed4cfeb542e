#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cw::keyservice {

/// docs/key-service.md describes each setting.
struct Config {
    std::string address = "127.0.0.1";
    int port = 8443;
    std::filesystem::path certificate;
    std::filesystem::path certificateKey;
    std::vector<std::filesystem::path> gameKeys;
    std::vector<std::filesystem::path> authors;
    std::filesystem::path tokens;
    std::vector<std::string> proxies;

    int threads = 0; ///< Zero for one on each core.
    int addressRequestsPerMinute = 120;
    int tokenRequestsPerMinute = 600;
    int maxHeaderBytes = 8 << 10;
    int maxBodyBytes = 64 << 10;
    int maxConnections = 4096;
    int timeoutMilliseconds = 10'000;
};

/// Paths in the file start from its own folder. Throws `Error`, even for a setting that is merely unknown.
[[nodiscard]] Config readConfig(const std::filesystem::path& file);

} // namespace cw::keyservice
