#pragma once

#include "core/crypto/digest.h"
#include "core/crypto/rsa.h"
#include "core/pack/reader/records.h"

// The bytes of a pack that are not encrypted. The signature covers the header, the header holds the digest
// of the table, and the table holds the digest of each part.

namespace cw::pack {

using Digest = FixedBytes<digestBytes>;

inline constexpr std::string_view magic = "CHARTPAK";
inline constexpr std::uint32_t formatVersion = 1;
inline constexpr std::size_t idBytes = 16;
inline constexpr std::size_t mostRecipients = 16;
inline constexpr std::size_t mostHeaderBytes = 64 << 10;
inline constexpr std::size_t mostParts = 4'000'000;
/// Of a chart or the catalogue, inflated.
inline constexpr std::size_t mostRecordBytes = 512 << 20;

/// The start of a pack, which is the same in every version.
struct Preamble {
    FixedBytes<magic.size()> start = FixedBytes<magic.size()>::of(magic);
    std::uint32_t version = formatVersion;
    std::uint32_t headerSize = 0;

    static auto stored(auto& self) { return std::tie(self.start, self.version, self.headerSize); }
};

struct Recipient {
    Digest fingerprint;
    std::string wrappedKey;

    static auto stored(auto& self) { return std::tie(self.fingerprint, self.wrappedKey); }
};

struct Header {
    Preamble preamble;
    FixedBytes<idBytes> id; ///< Random, and new at every export.
    std::uint64_t tableOffset = 0;
    std::uint32_t partCount = 0;
    Digest tableDigest;
    Digest author; ///< The fingerprint of the key that signed it; zeros if none did.
    std::vector<Recipient> recipients;
    Digest tag;            ///< The HMAC of all the bytes before it, under the content key.
    std::string signature; ///< Of all the bytes up to and including the tag.

    static auto stored(auto& self)
    {
        return std::tie(self.preamble, self.id, self.tableOffset, self.partCount, self.tableDigest,
                        self.author, self.recipients, self.tag, self.signature);
    }

    /// Empty unless `bytes` are exactly one header of this version.
    [[nodiscard]] static std::optional<Header> parse(std::string_view bytes);

    [[nodiscard]] std::string signedBytes() const;
    [[nodiscard]] Digest tagUnder(const Secret& contentKey) const;
    [[nodiscard]] bool isSignedBy(const PublicKey& key) const;
    [[nodiscard]] bool isFor(const PublicKey& key) const { return recipientOf(key) != nullptr; }
    /// Whether this is the pack's content key, and the header is as it was written.
    [[nodiscard]] bool opensWith(const Secret& contentKey) const;
    /// Empty unless the key is a recipient's and the header is as it was written.
    [[nodiscard]] std::optional<Secret> contentKey(const PrivateKey& key) const;

private:
    [[nodiscard]] const Recipient* recipientOf(const PublicKey& key) const;
};

/// One row of the table at the end of a pack.
struct PartEntry {
    std::uint64_t size = 0;
    Digest digest;

    static constexpr std::size_t storedBytes = sizeof(std::uint64_t) + digestBytes;
    static auto stored(auto& self) { return std::tie(self.size, self.digest); }
};

/// The context that a part is sealed in, so that it cannot stand in for another.
[[nodiscard]] std::string partContext(std::size_t index);

} // namespace cw::pack
