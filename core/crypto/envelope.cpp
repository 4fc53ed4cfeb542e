#include "core/crypto/envelope.h"

#include "core/crypto/openssl.h"

#include <openssl/err.h>
#include <openssl/evp.h>

#include <stdexcept>

namespace cw {

namespace {

constexpr std::size_t cipherBlockBytes = 16;
/// Small enough to stay in the cache between the cipher and the MAC.
constexpr std::size_t envelopePieceBytes = 64 << 10;

std::string_view macKeyOf(const Secret& key)
{
    if (key.view().size() != envelopeKeyBytes)
        throw std::invalid_argument("an envelope's key has 64 bytes");
    return key.view().substr(envelopeKeyBytes / 2);
}

void appendThrough(auto& stream, std::string_view input, std::string& output)
{
    for (std::size_t offset = 0; offset < input.size(); offset += envelopePieceBytes)
        output += stream.add(input.substr(offset, envelopePieceBytes));
}

} // namespace

EnvelopeStream::EnvelopeStream(const Secret& key, std::string_view context, std::string iv, bool encrypts)
    : m_iv(std::move(iv)), m_mac(macKeyOf(key)), m_cipher(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free)
{
    openssl::require(m_cipher && m_iv.size() == ivBytes &&
                     EVP_CipherInit_ex2(m_cipher.get(), EVP_aes_256_cbc(), openssl::in(key.view()),
                                        openssl::in(m_iv), encrypts ? 1 : 0, nullptr) == 1);
    m_mac.add(context);
    m_mac.add(m_iv);
}

std::string_view EnvelopeStream::transform(std::string_view bytes)
{
    if (m_buffer.size() < bytes.size() + cipherBlockBytes)
        m_buffer.resize(bytes.size() + cipherBlockBytes);
    int size = 0;
    openssl::require(EVP_CipherUpdate(m_cipher.get(), openssl::out(m_buffer), &size, openssl::in(bytes),
                                      static_cast<int>(bytes.size())) == 1);
    return std::string_view(m_buffer).substr(0, size);
}

std::optional<std::string> EnvelopeStream::lastBlock()
{
    std::string block(cipherBlockBytes, '\0');
    int size = 0;
    if (EVP_CipherFinal_ex(m_cipher.get(), openssl::out(block), &size) != 1) {
        ERR_clear_error();
        return std::nullopt;
    }
    block.resize(size);
    return block;
}

Sealer::Sealer(const Secret& key, std::string_view context)
    : EnvelopeStream(key, context, randomBytes(ivBytes), true)
{
}

std::string_view Sealer::add(std::string_view plain)
{
    const std::string_view ciphertext = transform(plain);
    m_mac.add(ciphertext);
    return ciphertext;
}

std::string Sealer::finish()
{
    const std::string block = lastBlock().value();
    m_mac.add(block);
    return block + m_mac.finish();
}

Unsealer::Unsealer(const Secret& key, std::string_view context, std::string_view iv)
    : EnvelopeStream(key, context, std::string(iv), false)
{
}

std::string_view Unsealer::add(std::string_view ciphertext)
{
    m_mac.add(ciphertext);
    return transform(ciphertext);
}

std::optional<std::string> Unsealer::finish(std::string_view tag)
{
    // The tag comes first, so that the padding tells a forger nothing.
    return sameBytes(m_mac.finish(), tag) ? lastBlock() : std::nullopt;
}

std::string seal(const Secret& key, std::string_view plain, std::string_view context)
{
    Sealer sealer(key, context);
    std::string sealed(sealer.iv());
    sealed.reserve(sealedSize(plain.size()));
    appendThrough(sealer, plain, sealed);
    sealed += sealer.finish();
    return sealed;
}

std::optional<std::string> unseal(const Secret& key, std::string_view sealed, std::string_view context)
{
    if (sealed.size() < sealedSize(0))
        return std::nullopt;
    Unsealer unsealer(key, context, sealed.substr(0, ivBytes));
    std::string plain;
    plain.reserve(sealed.size());
    appendThrough(unsealer, sealed.substr(ivBytes, sealed.size() - ivBytes - digestBytes), plain);
    const std::optional<std::string> rest = unsealer.finish(sealed.substr(sealed.size() - digestBytes));
    if (!rest)
        return std::nullopt;
    plain += *rest;
    return plain;
}

std::string tagOf(const Secret& key, std::string_view bytes)
{
    Hmac mac(macKeyOf(key));
    mac.add(bytes);
    return mac.finish();
}

Secret keyFromPassphrase(std::string_view passphrase, std::string_view salt)
{
    constexpr std::uint64_t memoryBytes = 64 << 20;
    Secret key(envelopeKeyBytes);
    openssl::require(EVP_PBE_scrypt(passphrase.data(), passphrase.size(), openssl::in(salt), salt.size(),
                                    32768, 8, 3, memoryBytes, key.data(), envelopeKeyBytes) == 1);
    return key;
}

} // namespace cw
