#pragma once

#include "core/crypto/bytes.h"

#include <cstdint>

namespace cw {

inline constexpr std::uint32_t projectFileVersion = 1;

/// A random key, with the file header that holds it. Making one under a passphrase is slow on purpose, so
/// whoever writes a project again and again keeps it.
class ProjectKey {
public:
    /// With an empty passphrase the key stands in the header for anyone to read.
    explicit ProjectKey(std::string_view passphrase);

    /// A whole project file.
    [[nodiscard]] std::string sealPayload(std::string_view payload) const;

private:
    Secret m_key;
    std::string m_header;
};

/// Whether a project file has a passphrase. False for anything else.
[[nodiscard]] bool hasPassphrase(std::string_view file);
/// Throws `Error`, which names no file.
[[nodiscard]] std::string unsealPayload(std::string_view file, std::string_view passphrase);

} // namespace cw
