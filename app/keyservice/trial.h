#pragma once

#include "core/crypto/bytes.h"

#include <filesystem>

namespace cw::keyservice {

struct Certificate {
    std::string pem;
    Secret keyPem;
};

/// `names` are as OpenSSL spells them: "DNS:localhost,IP:127.0.0.1".
[[nodiscard]] Certificate selfSignedCertificate(const std::string& names, int days);

struct TrialOptions {
    std::filesystem::path gameKey; ///< A private key; empty to make a pair.
    std::filesystem::path author;  ///< A public key; empty to make a pair.
    std::string passphrase;        ///< Of the private keys, given or made.
    int port = 8443;
};

/// The files of a trial.
struct Trial {
    explicit Trial(const std::filesystem::path& folder);

    std::filesystem::path config;
    std::filesystem::path certificate;
    std::filesystem::path token;
    std::filesystem::path gameKeyPrefix;
    std::filesystem::path authorKeyPrefix;
};

inline constexpr int trialDays = 30;

/// Fills a new or empty folder with all that a service on this machine needs. Throws `Error`.
Trial setUpTrial(const std::filesystem::path& folder, const TrialOptions& options);

} // namespace cw::keyservice
