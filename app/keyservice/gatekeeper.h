#pragma once

#include "app/keyservice/config.h"
#include "app/keyservice/rate_limit.h"
#include "app/keyservice/tokens.h"
#include "core/crypto/rsa.h"

namespace cw::keyservice {

struct Decision {
    std::optional<Secret> contentKey; ///< Empty for a refusal.
    std::string logText;              ///< It holds no secret, and no text that the caller chose.
};

/// Decides who gets a pack's key. It knows nothing of HTTP, and any number of threads may ask it.
class Gatekeeper {
public:
    /// Reads the keys. Throws `Error`.
    Gatekeeper(const Config& config, std::string_view passphrase);

    [[nodiscard]] Decision decide(const std::string& caller, std::string_view token, std::string_view header);

private:
    [[nodiscard]] Decision decideOnPack(const Grant& grant, std::string_view headerBytes) const;

    std::vector<PrivateKey> m_gameKeys;
    std::vector<PublicKey> m_authors;
    TokenStore m_tokens;
    RateLimit m_callerRate;
    RateLimit m_tokenRate;
};

} // namespace cw::keyservice
