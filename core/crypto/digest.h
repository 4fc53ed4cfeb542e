#pragma once

#include <openssl/types.h>

#include <memory>
#include <string>
#include <string_view>

namespace cw {

/// The size of a SHA-256 digest, and of an HMAC made with it.
inline constexpr std::size_t digestBytes = 32;

class Sha256 {
public:
    Sha256();

    void add(std::string_view bytes);
    [[nodiscard]] std::string finish();

private:
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> m_context;
};

[[nodiscard]] std::string sha256(std::string_view bytes);

/// HMAC-SHA256.
class Hmac {
public:
    explicit Hmac(std::string_view key);

    void add(std::string_view bytes);
    [[nodiscard]] std::string finish();

private:
    std::unique_ptr<EVP_MAC_CTX, void (*)(EVP_MAC_CTX*)> m_context;
};

} // namespace cw
