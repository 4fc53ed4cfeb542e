#include "app/keyservice/gatekeeper.h"

#include "core/model/text.h"
#include "core/pack/key_files.h"
#include "core/pack/reader/header.h"

#include <algorithm>

namespace cw::keyservice {

Gatekeeper::Gatekeeper(const Config& config, std::string_view passphrase)
    : m_tokens(config.tokens),
      m_callerRate(config.addressRequestsPerMinute),
      m_tokenRate(config.tokenRequestsPerMinute)
{
    for (const std::filesystem::path& file : config.gameKeys)
        m_gameKeys.push_back(pack::readPrivateKey(file, passphrase));
    for (const std::filesystem::path& file : config.authors)
        m_authors.push_back(pack::readPublicKey(file));
}

// Cheap checks come first, so that only a good token and a good signature can cost a private-key operation.
Decision Gatekeeper::decide(const std::string& caller, std::string_view token, std::string_view header)
{
    if (!m_callerRate.admit(caller))
        return {{}, "refused address-rate"};
    const std::optional<Grant> grant = m_tokens.find(token);
    if (!grant)
        return {{}, "refused unknown-token"};
    Decision decision;
    if (grant->hasExpired())
        decision.logText = "refused expired-token";
    else if (!m_tokenRate.admit(grant->id))
        decision.logText = "refused token-rate";
    else
        decision = decideOnPack(*grant, header);
    decision.logText += " token=" + grant->id;
    return decision;
}

Decision Gatekeeper::decideOnPack(const Grant& grant, std::string_view headerBytes) const
{
    const std::optional<pack::Header> header = pack::Header::parse(headerBytes);
    if (!header)
        return {{}, "refused malformed-pack"};
    const std::string id = toHex(header->id.view());
    const auto refusal = [&](const char* reason) {
        return Decision{{}, say("refused %1 pack=%2", reason, id)};
    };
    if (!grant.allPacks && !grant.packs.contains(QString::fromStdString(id)))
        return refusal("out-of-scope");
    if (std::ranges::none_of(m_authors, [&](const PublicKey& author) { return header->isSignedBy(author); }))
        return refusal("unlisted-author");
    const auto gameKey = std::ranges::find_if(
        m_gameKeys, [&](const PrivateKey& key) { return header->isFor(key.publicKey()); });
    if (gameKey == m_gameKeys.end())
        return refusal("other-game");
    // This checks the header's tag, so an author cannot sign for a wrapped key out of another's pack.
    std::optional<Secret> contentKey = header->contentKey(*gameKey);
    if (!contentKey)
        return refusal("damaged-pack");
    return {std::move(contentKey), "granted pack=" + id};
}

} // namespace cw::keyservice
