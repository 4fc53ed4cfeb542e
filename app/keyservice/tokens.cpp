#include "app/keyservice/tokens.h"

#include "core/crypto/bytes.h"
#include "core/crypto/digest.h"
#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cw::keyservice {

namespace {

constexpr std::size_t tokenIdDigits = 16;

std::string idOfFile(const std::filesystem::path& file)
{
    return toUtf8(file.stem()).substr(0, tokenIdDigits);
}

/// A file that is not what it should be allows nothing: it has no date, and so has expired.
Grant readGrant(const std::filesystem::path& file)
{
    const QJsonObject json =
        QJsonDocument::fromJson(QByteArray::fromStdString(readFile(file, 1 << 20))).object();
    return {idOfFile(file), json["label"].toString().toStdString(),
            QDateTime::fromString(json["expires"].toString(), Qt::ISODate), json["all_packs"].toBool(),
            json["packs"].toVariant().toStringList()};
}

} // namespace

std::string TokenStore::issue(const Grant& grant) const
{
    // With 256 random bits, a plain hash is as hard to reverse as a slow one.
    std::string token = "cw_" + toHex(randomBytes(32));
    const QJsonObject json{{"label", QString::fromStdString(grant.label)},
                           {"expires", grant.expires.toUTC().toString(Qt::ISODate)},
                           {"all_packs", grant.allPacks},
                           {"packs", QJsonArray::fromStringList(grant.packs)}};
    QDir().mkpath(toQString(m_folder));
    writeFile(fileOf(token), QJsonDocument(json).toJson().toStdString());
    return token;
}

std::optional<Grant> TokenStore::find(std::string_view token) const
{
    try {
        return readGrant(fileOf(token));
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::vector<Grant> TokenStore::list() const
{
    std::vector<Grant> grants;
    for (const std::filesystem::path& file : files())
        grants.push_back(readGrant(file));
    return grants;
}

void TokenStore::revoke(std::string_view id) const
{
    for (const std::filesystem::path& path : files()) {
        if (!equalsIgnoringCase(idOfFile(path), id))
            continue;
        if (QFile file(path); !file.remove())
            throw Error(
                "unwritable-file",
                say("cannot be removed: %1. The token still works.", file.errorString().toStdString()),
                toUtf8(path));
        return;
    }
    // The id is not repeated, in case it is a token itself.
    throw Error("no-such-token", "no token here has that id. chartwright-cli tokens lists the ids.",
                toUtf8(m_folder));
}

std::string TokenStore::idOf(std::string_view token)
{
    return toHex(sha256(token)).substr(0, tokenIdDigits);
}

std::filesystem::path TokenStore::fileOf(std::string_view token) const
{
    return m_folder / (toHex(sha256(token)) + ".json");
}

std::vector<std::filesystem::path> TokenStore::files() const
{
    std::vector<std::filesystem::path> all;
    for (const QString& name : QDir(m_folder).entryList({"*.json"}, QDir::Files, QDir::Name))
        all.push_back(m_folder / toPath(name));
    return all;
}

} // namespace cw::keyservice
