#include "core/crypto/bytes.h"

#include "core/crypto/openssl.h"

#include <openssl/crypto.h>
#include <openssl/rand.h>

namespace cw {

Secret Secret::takenFrom(std::string&& text)
{
    Secret secret(text);
    wipe(text);
    return secret;
}

Secret Secret::random(std::size_t size)
{
    Secret secret(size);
    openssl::require(RAND_priv_bytes_ex(nullptr, secret.data(), size, 0) == 1);
    return secret;
}

Secret& Secret::operator=(Secret&& other) noexcept
{
    m_bytes.swap(other.m_bytes); // `other` wipes the old bytes.
    return *this;
}

Secret::~Secret()
{
    OPENSSL_cleanse(m_bytes.data(), m_bytes.size());
}

void wipe(std::string& text)
{
    OPENSSL_cleanse(text.data(), text.size());
    text.clear();
}

std::string randomBytes(std::size_t size)
{
    std::string bytes(size, '\0');
    openssl::require(RAND_bytes_ex(nullptr, openssl::out(bytes), size, 0) == 1);
    return bytes;
}

bool sameBytes(std::string_view left, std::string_view right)
{
    return left.size() == right.size() && CRYPTO_memcmp(left.data(), right.data(), left.size()) == 0;
}

std::string toHex(std::string_view bytes)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    text.reserve(bytes.size() * 2);
    for (const unsigned char byte : bytes)
        text += {digits[byte >> 4], digits[byte & 15]};
    return text;
}

std::optional<std::string> fromHex(std::string_view text)
{
    if (text.size() % 2 != 0)
        return std::nullopt;
    std::string bytes(text.size() / 2, '\0');
    for (std::size_t index = 0; index < text.size(); ++index) {
        const int digit = OPENSSL_hexchar2int(text[index]);
        if (digit < 0)
            return std::nullopt;
        bytes[index / 2] = static_cast<char>(bytes[index / 2] << 4 | digit);
    }
    return bytes;
}

} // namespace cw
