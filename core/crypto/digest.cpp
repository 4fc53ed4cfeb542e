#include "core/crypto/digest.h"

#include "core/crypto/openssl.h"

#include <openssl/core_names.h>
#include <openssl/evp.h>

#include <array>

namespace cw {

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    openssl::require(m_context && EVP_DigestInit_ex2(m_context.get(), EVP_sha256(), nullptr) == 1);
}

void Sha256::add(std::string_view bytes)
{
    openssl::require(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()) == 1);
}

std::string Sha256::finish()
{
    std::string digest(digestBytes, '\0');
    openssl::require(EVP_DigestFinal_ex(m_context.get(), openssl::out(digest), nullptr) == 1);
    return digest;
}

std::string sha256(std::string_view bytes)
{
    Sha256 hash;
    hash.add(bytes);
    return hash.finish();
}

Hmac::Hmac(std::string_view key) : m_context(nullptr, EVP_MAC_CTX_free)
{
    const openssl::Owned<EVP_MAC, EVP_MAC_free> algorithm(EVP_MAC_fetch(nullptr, "HMAC", nullptr));
    openssl::require(algorithm != nullptr);
    m_context.reset(EVP_MAC_CTX_new(algorithm.get()));
    std::string digest = "SHA256";
    const std::array settings{OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, digest.data(), 0),
                              OSSL_PARAM_construct_end()};
    openssl::require(m_context &&
                     EVP_MAC_init(m_context.get(), openssl::in(key), key.size(), settings.data()) == 1);
}

void Hmac::add(std::string_view bytes)
{
    openssl::require(EVP_MAC_update(m_context.get(), openssl::in(bytes), bytes.size()) == 1);
}

std::string Hmac::finish()
{
    std::string tag(digestBytes, '\0');
    std::size_t size = 0;
    openssl::require(EVP_MAC_final(m_context.get(), openssl::out(tag), &size, tag.size()) == 1);
    return tag;
}

} // namespace cw
