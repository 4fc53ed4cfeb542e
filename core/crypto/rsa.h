#pragma once

#include "core/crypto/bytes.h"

#include <openssl/types.h>

#include <memory>

// Keys are immutable: copies share them, and any number of threads may use one. In `fromPem`, `fileName` is
// for messages, and `Error` is thrown for anything but an RSA key of an allowed size.

namespace cw {

inline constexpr int smallestKeyBits = 2048;
inline constexpr int largestKeyBits = 16384;
inline constexpr int usualKeyBits = 3072;

/// Whether a private key in PEM, of any kind, stands among these bytes.
[[nodiscard]] bool holdsPrivateKey(std::string_view bytes);

class PublicKey {
public:
    [[nodiscard]] static PublicKey fromPem(std::string_view pem, const std::string& fileName = {});

    [[nodiscard]] std::string toPem() const;
    [[nodiscard]] int bits() const;
    /// The size of what it wraps and of its signatures.
    [[nodiscard]] std::size_t blockBytes() const { return (bits() + 7) / 8; }
    /// The SHA-256 of its SubjectPublicKeyInfo in DER.
    [[nodiscard]] const std::string& fingerprint() const { return m_fingerprint; }

    /// RSA-OAEP with SHA-1.
    [[nodiscard]] std::string wrap(const Secret& secret) const;
    /// RSA PKCS#1 v1.5 with SHA-256.
    [[nodiscard]] bool verifies(std::string_view message, std::string_view signature) const;

private:
    friend class PrivateKey;
    PublicKey(EVP_PKEY* owned, const std::string& fileName);

    std::shared_ptr<EVP_PKEY> m_key;
    std::string m_fingerprint;
};

class PrivateKey {
public:
    [[nodiscard]] static PrivateKey generate(int bits = usualKeyBits);
    /// It never prompts: the error's code is "passphrase-needed" or "wrong-passphrase".
    [[nodiscard]] static PrivateKey fromPem(std::string_view pem, std::string_view passphrase = {},
                                            const std::string& fileName = {});

    /// PKCS#8, encrypted unless the passphrase is empty.
    [[nodiscard]] Secret toPem(std::string_view passphrase = {}) const;
    [[nodiscard]] const PublicKey& publicKey() const { return m_pair; }

    /// Empty if it was wrapped for another key, or changed.
    [[nodiscard]] std::optional<Secret> unwrap(std::string_view wrapped) const;
    [[nodiscard]] std::string sign(std::string_view message) const;

private:
    PrivateKey(EVP_PKEY* owned, const std::string& fileName) : m_pair(owned, fileName) {}
    [[nodiscard]] EVP_PKEY* handle() const { return m_pair.m_key.get(); }

    PublicKey m_pair;
};

} // namespace cw
