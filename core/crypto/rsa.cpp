#include "core/crypto/rsa.h"

#include "core/crypto/digest.h"
#include "core/crypto/openssl.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/pkcs12.h>
#include <openssl/rsa.h>

namespace cw {

namespace {

using openssl::Bio;
using openssl::contentsOf;
using openssl::require;
using KeyContext = openssl::Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free>;
using DigestContext = openssl::Owned<EVP_MD_CTX, EVP_MD_CTX_free>;

/// OpenSSL's own 2,048 rounds would leave a passphrase open to guessing.
constexpr int pemPassphraseRounds = 600'000;

struct PassphraseRequest {
    std::string_view passphrase;
    bool wasAsked = false;
};

/// Without a callback, OpenSSL asks on the terminal.
int givePassphrase(char* buffer, int capacity, int, void* data)
{
    auto& request = *static_cast<PassphraseRequest*>(data);
    request.wasAsked = true;
    if (request.passphrase.empty() || std::ssize(request.passphrase) > capacity)
        return -1;
    return static_cast<int>(request.passphrase.copy(buffer, capacity));
}

EVP_PKEY* readPem(decltype(&PEM_read_bio_PUBKEY) read, std::string_view pem, PassphraseRequest& request)
{
    const Bio source(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
    EVP_PKEY* key = source ? read(source.get(), nullptr, givePassphrase, &request) : nullptr;
    ERR_clear_error();
    return key;
}

void requireKeySize(int bits, const std::string& fileName)
{
    if (bits < smallestKeyBits || bits > largestKeyBits)
        throw Error("bad-key-size",
                    say("an RSA key of %1 bits is refused. Use one of %2 to %3 bits.", bits, smallestKeyBits,
                        largestKeyBits),
                    fileName);
}

KeyContext oaepContext(EVP_PKEY* key, decltype(&EVP_PKEY_encrypt_init) initialise)
{
    KeyContext context(EVP_PKEY_CTX_new_from_pkey(nullptr, key, nullptr));
    require(context && initialise(context.get()) == 1 &&
            EVP_PKEY_CTX_set_rsa_padding(context.get(), RSA_PKCS1_OAEP_PADDING) == 1);
    return context;
}

DigestContext signatureContext(EVP_PKEY* key, decltype(&EVP_DigestSignInit) initialise)
{
    DigestContext context(EVP_MD_CTX_new());
    require(context && initialise(context.get(), nullptr, EVP_sha256(), nullptr, key) == 1);
    return context;
}

} // namespace

bool holdsPrivateKey(std::string_view bytes)
{
    return bytes.find("PRIVATE KEY-----") != std::string_view::npos;
}

PublicKey::PublicKey(EVP_PKEY* owned, const std::string& fileName) : m_key(owned, EVP_PKEY_free)
{
    if (EVP_PKEY_is_a(owned, "RSA") != 1)
        throw Error("not-an-rsa-key",
                    say("this key is not an RSA key. Make one with chartwright-cli keygen."), fileName);
    requireKeySize(bits(), fileName);
    const Bio der(BIO_new(BIO_s_mem()));
    require(der && i2d_PUBKEY_bio(der.get(), owned) == 1);
    m_fingerprint = sha256(contentsOf(der));
}

PublicKey PublicKey::fromPem(std::string_view pem, const std::string& fileName)
{
    if (holdsPrivateKey(pem))
        throw Error("not-a-public-key",
                    say("this is a private key. Give its public half, usually the .pub.pem file beside it."),
                    fileName);
    PassphraseRequest none;
    EVP_PKEY* key = readPem(PEM_read_bio_PUBKEY, pem, none);
    if (!key)
        throw Error("not-a-public-key",
                    say("this is not a public key in PEM, which starts with -----BEGIN PUBLIC KEY-----."),
                    fileName);
    return {key, fileName};
}

std::string PublicKey::toPem() const
{
    const Bio pem(BIO_new(BIO_s_mem()));
    require(pem && PEM_write_bio_PUBKEY(pem.get(), m_key.get()) == 1);
    return std::string(contentsOf(pem));
}

int PublicKey::bits() const
{
    return EVP_PKEY_get_bits(m_key.get());
}

std::string PublicKey::wrap(const Secret& secret) const
{
    std::string wrapped(blockBytes(), '\0');
    std::size_t size = wrapped.size();
    require(EVP_PKEY_encrypt(oaepContext(m_key.get(), EVP_PKEY_encrypt_init).get(), openssl::out(wrapped),
                             &size, openssl::in(secret.view()), secret.view().size()) == 1);
    return wrapped;
}

bool PublicKey::verifies(std::string_view message, std::string_view signature) const
{
    const int result =
        EVP_DigestVerify(signatureContext(m_key.get(), EVP_DigestVerifyInit).get(), openssl::in(signature),
                         signature.size(), openssl::in(message), message.size());
    ERR_clear_error();
    return result == 1;
}

PrivateKey PrivateKey::generate(int bits)
{
    requireKeySize(bits, {});
    EVP_PKEY* key = EVP_PKEY_Q_keygen(nullptr, nullptr, "RSA", static_cast<std::size_t>(bits));
    require(key != nullptr);
    return {key, {}};
}

PrivateKey PrivateKey::fromPem(std::string_view pem, std::string_view passphrase, const std::string& fileName)
{
    PassphraseRequest request{passphrase};
    if (EVP_PKEY* key = readPem(PEM_read_bio_PrivateKey, pem, request))
        return {key, fileName};
    if (request.wasAsked && passphrase.empty())
        throw Error("passphrase-needed", say("this key is protected by a passphrase."), fileName);
    if (request.wasAsked)
        throw Error("wrong-passphrase", say("the passphrase does not open this key."), fileName);
    throw Error("not-a-private-key",
                pem.find("PUBLIC KEY-----") != std::string_view::npos
                    ? say("this is a public key. Give its private half, usually the .key.pem file beside it.")
                    : say("this is not a private key in PEM, which starts with -----BEGIN PRIVATE KEY-----."),
                fileName);
}

Secret PrivateKey::toPem(std::string_view passphrase) const
{
    const Bio pem(BIO_new(BIO_s_secmem()));
    const openssl::Owned<PKCS8_PRIV_KEY_INFO, PKCS8_PRIV_KEY_INFO_free> plain(EVP_PKEY2PKCS8(handle()));
    require(pem && plain);
    if (passphrase.empty()) {
        require(PEM_write_bio_PKCS8_PRIV_KEY_INFO(pem.get(), plain.get()) == 1);
        return Secret(contentsOf(pem));
    }
    // No reader of PEM, OpenSSL's included, takes a longer one.
    if (passphrase.size() >= PEM_BUFSIZE)
        throw Error("passphrase-too-long",
                    say("a key's passphrase must be shorter than %1 bytes.", PEM_BUFSIZE));
    const openssl::Owned<X509_SIG, X509_SIG_free> encrypted(
        PKCS8_encrypt(-1, EVP_aes_256_cbc(), passphrase.data(), static_cast<int>(passphrase.size()), nullptr,
                      16, pemPassphraseRounds, plain.get()));
    require(encrypted && PEM_write_bio_PKCS8(pem.get(), encrypted.get()) == 1);
    return Secret(contentsOf(pem));
}

std::optional<Secret> PrivateKey::unwrap(std::string_view wrapped) const
{
    std::size_t size = m_pair.blockBytes();
    Secret block(size);
    if (EVP_PKEY_decrypt(oaepContext(handle(), EVP_PKEY_decrypt_init).get(), block.data(), &size,
                         openssl::in(wrapped), wrapped.size()) != 1) {
        ERR_clear_error();
        return std::nullopt;
    }
    return Secret(block.view().substr(0, size));
}

std::string PrivateKey::sign(std::string_view message) const
{
    std::string signature(m_pair.blockBytes(), '\0');
    std::size_t size = signature.size();
    require(EVP_DigestSign(signatureContext(handle(), EVP_DigestSignInit).get(), openssl::out(signature),
                           &size, openssl::in(message), message.size()) == 1);
    return signature;
}

} // namespace cw
