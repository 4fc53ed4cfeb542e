#include "core/pack/key_files.h"

#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"

namespace cw::pack {

KeyPairPaths::KeyPairPaths(const std::filesystem::path& prefix)
{
    const QString privateEnding = ".key.pem";
    const QString publicEnding = ".pub.pem";
    QString stem = toQString(prefix);
    if (stem.endsWith(privateEnding) || stem.endsWith(publicEnding))
        stem.chop(privateEnding.size());
    if (!toPath(stem).has_filename())
        throw Error("bad-key-name", say("a key needs a name of its own, such as keys/game."), toUtf8(prefix));
    privateKey = toPath(stem + privateEnding);
    publicKey = toPath(stem + publicEnding);
}

Secret readSecretFile(const std::filesystem::path& path)
{
    constexpr std::int64_t mostKeyFileBytes = 1 << 20;
    return Secret::takenFrom(readFile(path, mostKeyFileBytes));
}

PublicKey readPublicKey(const std::filesystem::path& path)
{
    // People do pick the private key by mistake.
    return PublicKey::fromPem(readSecretFile(path).view(), toUtf8(path));
}

PrivateKey readPrivateKey(const std::filesystem::path& path, std::string_view passphrase)
{
    return PrivateKey::fromPem(readSecretFile(path).view(), passphrase, toUtf8(path));
}

void writeKeyPair(const KeyPairPaths& paths, const PrivateKey& key, std::string_view passphrase)
{
    const Secret pem = key.toPem(passphrase);
    for (const std::filesystem::path& path : {paths.privateKey, paths.publicKey}) {
        std::error_code ignored; // Writing reports a folder that cannot be reached.
        if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored)))
            throw Error("key-exists",
                        say("already exists, and a key is never overwritten. Pick another name."),
                        toUtf8(path));
    }
    AtomicFile publicFile(paths.publicKey);
    publicFile.write(key.publicKey().toPem());
    publicFile.flush();
    writeFile(paths.privateKey, pem.view(), AtomicFile::Access::OwnerOnly);
    publicFile.commit();
}

} // namespace cw::pack
