#pragma once

#include "core/model/diagnostic.h"
#include "core/pack/reader/contents.h"
#include "core/pack/reader/sealed_pack.h"

namespace cw::pack {

/// An open pack. It reads the catalogue at once, and each chart or asset when asked, checking it then.
/// Everything here throws `Error` to refuse. Threads may share a reader if they may share its source.
class Reader {
public:
    Reader(SealedPack pack, const PrivateKey& gameKey);
    /// With the key that the key service gave.
    Reader(SealedPack pack, Secret contentKey);

    [[nodiscard]] const Catalogue& catalogue() const { return m_catalogue; }
    [[nodiscard]] Chart chart(std::size_t index) const;
    [[nodiscard]] std::string asset(std::size_t index) const;
    /// In little memory. The pieces cannot be trusted until it has returned.
    void streamAsset(std::size_t index, const Sink& sink) const;

private:
    void readCatalogue();
    void streamPart(std::size_t index, const Sink& sink) const;
    [[nodiscard]] std::string wholePart(std::size_t index) const;
    void requireAsset(std::size_t index) const;
    template <typename Record>
    [[nodiscard]] Record record(std::size_t part) const;

    SealedPack m_pack;
    Secret m_key;
    Catalogue m_catalogue;
};

} // namespace cw::pack
