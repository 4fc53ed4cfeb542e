#include "core/formats/project/project_key.h"

#include "core/crypto/compression.h"
#include "core/crypto/envelope.h"
#include "core/formats/project/payload.h"
#include "core/model/diagnostic.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <QString>
#include <QtEndian>

namespace cw {

namespace {

constexpr std::string_view magic = "CHARTPRJ";
/// The magic, the version and the protection.
constexpr std::size_t prefixBytes = 16;
constexpr std::size_t sealedKeyBytes = sealedSize(envelopeKeyBytes);

enum class Protection : std::uint32_t { None, Passphrase };

std::string littleEndian(std::uint32_t value)
{
    std::string bytes(sizeof value, '\0');
    qToLittleEndian(value, bytes.data());
    return bytes;
}

/// Systems differ in how they spell a typed accent.
Secret passphraseKey(std::string_view passphrase, std::string_view salt)
{
    const QString typed = QString::fromUtf8(passphrase.data(), std::ssize(passphrase));
    const Secret composed = Secret::takenFrom(typed.normalized(QString::NormalizationForm_C).toStdString());
    return keyFromPassphrase(composed.view(), salt);
}

Protection protectionOf(std::string_view file)
{
    return Protection{qFromLittleEndian<std::uint32_t>(file.data() + prefixBytes - sizeof(Protection))};
}

void checkPrefix(std::string_view file)
{
    if (!file.starts_with(magic))
        throw Error("not-a-project",
                    say("is not a Chartwright project. If it is a chart, give it the extension "
                        "of its format."));
    if (file.size() < prefixBytes)
        refuseDamagedProject(sayLater("it is cut short"));
    const auto version = qFromLittleEndian<std::uint32_t>(file.data() + magic.size());
    if (version > projectFileVersion)
        throw Error("newer-version",
                    say("is a project of format version %1, and this Chartwright reads up to version %2. "
                        "Open it with a newer Chartwright.",
                        version, projectFileVersion));
    if (version == 0 || protectionOf(file) > Protection::Passphrase)
        refuseDamagedProject(sayLater("its header is not valid"));
}

Secret unlockKey(std::string_view header, std::string_view passphrase)
{
    if (passphrase.empty())
        throw Error("passphrase-needed", say("is protected by a passphrase. Give it to open the project."));
    const std::string_view context = header.substr(0, prefixBytes + saltBytes);
    std::optional<std::string> key = unseal(passphraseKey(passphrase, context.substr(prefixBytes)),
                                            header.substr(context.size(), sealedKeyBytes), context);
    if (!key)
        throw Error("wrong-passphrase", say("has another passphrase than the one given."));
    if (key->size() != envelopeKeyBytes)
        refuseDamagedProject(sayLater("its key is not valid"));
    return Secret::takenFrom(std::move(*key));
}

} // namespace

ProjectKey::ProjectKey(std::string_view passphrase) : m_key(Secret::random(envelopeKeyBytes)), m_header(magic)
{
    const Protection protection = passphrase.empty() ? Protection::None : Protection::Passphrase;
    m_header += littleEndian(projectFileVersion) + littleEndian(static_cast<std::uint32_t>(protection));
    if (protection == Protection::None) {
        m_header += m_key.view();
    } else {
        const std::string salt = randomBytes(saltBytes);
        m_header += salt;
        m_header += seal(passphraseKey(passphrase, salt), m_key.view(), m_header);
    }
    m_header += sha256(m_header);
}

std::string ProjectKey::sealPayload(std::string_view payload) const
{
    std::string file = m_header + seal(m_key, deflated(payload), m_header);
    if (std::ssize(file) > limits::chartFileBytes)
        refuseLargeProject(sayLater("bytes"), limits::chartFileBytes);
    return file;
}

bool hasPassphrase(std::string_view file)
{
    return file.starts_with(magic) && file.size() >= prefixBytes && protectionOf(file) != Protection::None;
}

std::string unsealPayload(std::string_view file, std::string_view passphrase)
{
    checkPrefix(file);
    const bool locked = hasPassphrase(file);
    const std::size_t checked = prefixBytes + (locked ? saltBytes + sealedKeyBytes : envelopeKeyBytes);
    if (file.size() < checked + digestBytes + sealedSize(0))
        refuseDamagedProject(sayLater("it is cut short"));
    // The checksum tells a damaged header from a wrong passphrase.
    const std::string_view header = file.substr(0, checked + digestBytes);
    if (sha256(header.substr(0, checked)) != header.substr(checked))
        refuseDamagedProject(sayLater("its header fails the integrity check"));
    const Secret key =
        locked ? unlockKey(header, passphrase) : Secret(header.substr(prefixBytes, envelopeKeyBytes));
    const std::optional<std::string> packed = unseal(key, file.substr(header.size()), header);
    if (!packed)
        refuseDamagedProject(sayLater("its content fails the integrity check"));
    std::optional<std::string> payload = inflated(*packed, maxPayloadBytes);
    if (!payload)
        refuseDamagedProject(sayLater("its content does not unpack within the size limit"));
    return std::move(*payload);
}

} // namespace cw
