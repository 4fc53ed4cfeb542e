#include "app/keyservice/trial.h"

#include "app/keyservice/tokens.h"
#include "core/crypto/openssl.h"
#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/pack/key_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <algorithm>

namespace cw::keyservice {

namespace {

using openssl::require;

void addExtension(X509* certificate, int kind, const std::string& value)
{
    const openssl::Owned<X509_EXTENSION, X509_EXTENSION_free> extension(
        X509V3_EXT_nconf_nid(nullptr, nullptr, kind, value.c_str()));
    require(extension && X509_add_ext(certificate, extension.get(), -1) == 1);
}

/// How the configuration names a key: the given one by its whole path, else one of a pair that is made now.
QJsonArray keyEntry(const std::filesystem::path& given, const std::filesystem::path& prefix,
                    std::filesystem::path pack::KeyPairPaths::*half, std::string_view passphrase)
{
    if (!given.empty())
        return {toQString(std::filesystem::absolute(given))};
    const pack::KeyPairPaths paths(prefix);
    pack::writeKeyPair(paths, PrivateKey::generate(), passphrase);
    return {toQString((paths.*half).filename())};
}

} // namespace

Certificate selfSignedCertificate(const std::string& names, int days)
{
    const openssl::Owned<EVP_PKEY, EVP_PKEY_free> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
    const openssl::Owned<X509, X509_free> owned(X509_new());
    X509* const certificate = owned.get();
    require(key && certificate);
    // A name of its own keeps two trials apart in one list of trusted certificates.
    const std::string subject = "Chartwright trial " + toHex(randomBytes(6));
    X509_NAME* const name = X509_get_subject_name(certificate);
    require(X509_set_version(certificate, X509_VERSION_3) == 1 &&
            ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
            X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, openssl::in(subject), -1, -1, 0) == 1 &&
            X509_set_issuer_name(certificate, name) == 1 && X509_set_pubkey(certificate, key.get()) == 1 &&
            X509_time_adj_ex(X509_getm_notBefore(certificate), std::min(days, 0) - 1, 0, nullptr) &&
            X509_time_adj_ex(X509_getm_notAfter(certificate), days, 0, nullptr));
    addExtension(certificate, NID_subject_alt_name, names);
    addExtension(certificate, NID_basic_constraints, "critical,CA:FALSE");
    addExtension(certificate, NID_ext_key_usage, "serverAuth");

    const openssl::Bio pem(BIO_new(BIO_s_mem()));
    const openssl::Bio keyPem(BIO_new(BIO_s_secmem()));
    require(pem && keyPem && X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
            PEM_write_bio_X509(pem.get(), certificate) == 1 &&
            PEM_write_bio_PrivateKey(keyPem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) == 1);
    return {std::string(openssl::contentsOf(pem)), Secret(openssl::contentsOf(keyPem))};
}

Trial::Trial(const std::filesystem::path& folder)
    : config(folder / "service.json"),
      certificate(folder / "tls.cert.pem"),
      token(folder / "trial.token"),
      gameKeyPrefix(folder / "game"),
      authorKeyPrefix(folder / "author")
{
}

Trial setUpTrial(const std::filesystem::path& folder, const TrialOptions& options)
{
    // A wrong key should show now, before anything is written.
    if (!options.gameKey.empty())
        std::ignore = pack::readPrivateKey(options.gameKey, options.passphrase);
    if (!options.author.empty())
        std::ignore = pack::readPublicKey(options.author);
    if (!QDir(folder).isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System) ||
        !QDir().mkpath(toQString(folder)))
        throw Error("bad-trial-folder", "a trial needs a new or empty folder that can be written to.",
                    toUtf8(folder));

    Trial trial(folder);
    constexpr auto keyName = "tls.key.pem";
    constexpr auto tokensName = "tokens";
    const Certificate certificate = selfSignedCertificate("DNS:localhost,IP:127.0.0.1,IP:::1", trialDays);
    writeFile(trial.certificate, certificate.pem);
    writeFile(folder / keyName, certificate.keyPem.view(), AtomicFile::Access::OwnerOnly);
    const Grant grant{
        .label = "trial", .expires = QDateTime::currentDateTimeUtc().addDays(trialDays), .allPacks = true};
    writeFile(trial.token, TokenStore(folder / tokensName).issue(grant) + '\n',
              AtomicFile::Access::OwnerOnly);

    const QJsonObject config{{"address", "127.0.0.1"},
                             {"port", options.port},
                             {"certificate", toQString(trial.certificate.filename())},
                             {"certificate_key", keyName},
                             {"game_keys", keyEntry(options.gameKey, trial.gameKeyPrefix,
                                                    &pack::KeyPairPaths::privateKey, options.passphrase)},
                             {"authors", keyEntry(options.author, trial.authorKeyPrefix,
                                                  &pack::KeyPairPaths::publicKey, options.passphrase)},
                             {"tokens", tokensName}};
    writeFile(trial.config, QJsonDocument(config).toJson().toStdString());
    return trial;
}

} // namespace cw::keyservice
