#pragma once

#include "core/model/progress.h"
#include "core/pack/reader/header.h"
#include "core/pack/reader/source.h"

namespace cw::pack {

/// How much is read at a time: little enough to stay in the cache from one pass over it to the next.
inline constexpr std::uint64_t pieceBytes = 128 << 10;

using Sink = std::function<void(std::string_view piece)>;

/// A pack as far as it can be read with no private key. Everything here throws `Error` to refuse.
class SealedPack {
public:
    /// Given an author, it refuses a pack that is unsigned or signed by another.
    explicit SealedPack(Source source, const std::optional<PublicKey>& author = {});

    [[nodiscard]] const Header& header() const { return m_header; }
    /// What the key service takes.
    [[nodiscard]] std::string headerBytes() const { return encode(m_header); }
    /// Reads the whole file, and refuses it if any byte of any part has changed.
    void checkEveryPart(Progress& progress) const;

private:
    friend class Reader;

    struct Part {
        std::uint64_t offset = 0;
        PartEntry entry;
    };

    void readHeader();
    void requireAuthor(const PublicKey& author) const;
    void readTable();
    [[nodiscard]] std::string read(std::uint64_t offset, std::size_t size) const;
    /// Hands over a part's IV, then its ciphertext in pieces, checks its digest and returns its tag.
    std::string readPart(std::size_t index, const Sink& takeIv, const Sink& takeCiphertext) const;
    [[noreturn]] void refuse(std::string code, std::string message) const;
    [[noreturn]] void refuseAsDamaged(std::string_view cause) const;

    Source m_source;
    Header m_header;
    std::vector<Part> m_parts;
};

} // namespace cw::pack
