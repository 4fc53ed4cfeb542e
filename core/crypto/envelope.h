#pragma once

#include "core/crypto/bytes.h"
#include "core/crypto/digest.h"

#include <cstdint>

// Sealed bytes are a random IV, the AES-256-CBC ciphertext (PKCS#7 padding), and a tag: the HMAC-SHA256 of
// the context, the IV and the ciphertext. The context is not stored. It ties the bytes to their place, such
// as the header in front of them, and must have a fixed size or state its own.

namespace cw {

/// An envelope's key is the cipher key followed by the MAC key.
inline constexpr std::size_t envelopeKeyBytes = 64;
inline constexpr std::size_t ivBytes = 16;
inline constexpr std::size_t saltBytes = 16;

[[nodiscard]] constexpr std::uint64_t sealedSize(std::uint64_t plainSize)
{
    return ivBytes + (plainSize / 16 + 1) * 16 + digestBytes;
}

[[nodiscard]] std::string seal(const Secret& key, std::string_view plain, std::string_view context);
/// Empty if the key or the context is wrong, or a byte was changed.
[[nodiscard]] std::optional<std::string> unseal(const Secret& key, std::string_view sealed,
                                                std::string_view context);
/// The HMAC of `bytes` under the envelope's MAC key.
[[nodiscard]] std::string tagOf(const Secret& key, std::string_view bytes);

/// An envelope's key from a passphrase: scrypt with N = 32768, r = 8 and p = 3, which is slow on purpose.
[[nodiscard]] Secret keyFromPassphrase(std::string_view passphrase, std::string_view salt);

/// One direction of the envelope, piece by piece. What a call returns is valid until the next call.
class EnvelopeStream {
protected:
    EnvelopeStream(const Secret& key, std::string_view context, std::string iv, bool encrypts);

    [[nodiscard]] std::string_view transform(std::string_view bytes);
    /// Empty if the padding is wrong.
    [[nodiscard]] std::optional<std::string> lastBlock();

    std::string m_iv;
    Hmac m_mac;

private:
    std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)> m_cipher;
    std::string m_buffer;
};

/// The sealed bytes are `iv`, what each `add` returns, and `finish`. A piece is smaller than 1 GB.
class Sealer : EnvelopeStream {
public:
    Sealer(const Secret& key, std::string_view context);

    [[nodiscard]] std::string_view iv() const { return m_iv; }
    [[nodiscard]] std::string_view add(std::string_view plain);
    [[nodiscard]] std::string finish();
};

/// What `add` returns cannot be trusted until `finish` has succeeded.
class Unsealer : EnvelopeStream {
public:
    Unsealer(const Secret& key, std::string_view context, std::string_view iv);

    [[nodiscard]] std::string_view add(std::string_view ciphertext);
    /// The rest of the plain bytes; empty if the tag is wrong.
    [[nodiscard]] std::optional<std::string> finish(std::string_view tag);
};

} // namespace cw
