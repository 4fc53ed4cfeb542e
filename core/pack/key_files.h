#pragma once

#include "core/crypto/rsa.h"

#include <filesystem>

// Each of these throws `Error`.

namespace cw::pack {

struct KeyPairPaths {
    /// PREFIX.key.pem and PREFIX.pub.pem. A prefix that already has one of those endings does not repeat it.
    explicit KeyPairPaths(const std::filesystem::path& prefix);

    std::filesystem::path privateKey;
    std::filesystem::path publicKey;
};

[[nodiscard]] Secret readSecretFile(const std::filesystem::path& path);
[[nodiscard]] PublicKey readPublicKey(const std::filesystem::path& path);
[[nodiscard]] PrivateKey readPrivateKey(const std::filesystem::path& path, std::string_view passphrase = {});
/// Only its owner can read the private key. If either file exists, neither is written.
void writeKeyPair(const KeyPairPaths& paths, const PrivateKey& key, std::string_view passphrase = {});

} // namespace cw::pack
