#include "core/pack/reader/sealed_pack.h"

#include "core/crypto/envelope.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <algorithm>

namespace cw::pack {

SealedPack::SealedPack(Source source, const std::optional<PublicKey>& author) : m_source(std::move(source))
{
    readHeader();
    if (author)
        requireAuthor(*author);
    readTable();
}

void SealedPack::readHeader()
{
    if (m_source.size < magic.size() || read(0, magic.size()) != magic)
        refuse("not-a-pack", say("this is not a chart pack. Make one with chartwright-cli export."));
    const Preamble preamble = decode<Preamble>(read(0, encode(Preamble()).size())).value();
    if (preamble.version != formatVersion)
        refuse("pack-version", say("this pack is of version %1, and this reader knows version %2. Update it.",
                                   preamble.version, formatVersion));
    std::optional<Header> header;
    if (preamble.headerSize <= mostHeaderBytes)
        header = Header::parse(read(0, preamble.headerSize));
    if (!header)
        refuseAsDamaged(say("its header is malformed"));
    m_header = std::move(*header);
}

void SealedPack::requireAuthor(const PublicKey& author) const
{
    if (m_header.signature.empty())
        refuse("unsigned-pack", say("this pack is not signed. Export it again with the author's key."));
    if (m_header.author.view() != author.fingerprint())
        refuse("other-author", say("this pack names the key %1 as its signer, and not the author's key %2.",
                                   toHex(m_header.author.view()), toHex(author.fingerprint())));
    if (!m_header.isSignedBy(author))
        refuseAsDamaged(say("its signature does not fit its header"));
}

void SealedPack::readTable()
{
    const std::size_t tableSize = m_header.partCount * PartEntry::storedBytes;
    if (m_header.tableOffset > m_source.size || m_source.size - m_header.tableOffset != tableSize)
        refuseAsDamaged(say("it is not as long as its header says"));
    const std::string table = read(m_header.tableOffset, tableSize);
    if (sha256(table) != m_header.tableDigest.view())
        refuseAsDamaged(say("its table of parts does not fit its header"));

    RecordReader rows(table);
    std::uint64_t offset = m_header.preamble.headerSize;
    for (PartEntry entry; rows.get(entry); offset += entry.size) {
        if (entry.size < sealedSize(0) || entry.size > m_source.size || offset > m_source.size)
            refuseAsDamaged(say("a part has an impossible size"));
        m_parts.push_back({offset, entry});
    }
    if (offset != m_header.tableOffset)
        refuseAsDamaged(say("its parts do not fill it"));
}

void SealedPack::checkEveryPart(Progress& progress) const
{
    std::uint64_t done = 0;
    const Sink count = [&](std::string_view piece) {
        done += piece.size();
        progress.report(static_cast<double>(done) / static_cast<double>(m_source.size));
    };
    for (std::size_t index = 0; index < m_parts.size(); ++index)
        readPart(index, count, count);
}

std::string SealedPack::read(std::uint64_t offset, std::size_t size) const
{
    if (offset + size > m_source.size)
        refuseAsDamaged(say("it is cut short"));
    std::string bytes(size, '\0');
    if (!m_source.read(offset, bytes))
        refuse("unreadable-file", say("cannot be read to its end."));
    return bytes;
}

std::string SealedPack::readPart(std::size_t index, const Sink& takeIv, const Sink& takeCiphertext) const
{
    const Part& part = m_parts.at(index);
    const std::uint64_t tagOffset = part.offset + part.entry.size - digestBytes;
    Sha256 hash;
    const auto hashed = [&](std::uint64_t offset, std::size_t size) {
        std::string bytes = read(offset, size);
        hash.add(bytes);
        return bytes;
    };
    takeIv(hashed(part.offset, ivBytes));
    for (std::uint64_t offset = part.offset + ivBytes; offset < tagOffset; offset += pieceBytes)
        takeCiphertext(hashed(offset, std::min(pieceBytes, tagOffset - offset)));
    std::string tag = hashed(tagOffset, digestBytes);
    if (hash.finish() != part.entry.digest.view())
        refuseAsDamaged(say("part %1 does not fit its digest", index));
    return tag;
}

void SealedPack::refuse(std::string code, std::string message) const
{
    throw Error(std::move(code), std::move(message), m_source.name);
}

void SealedPack::refuseAsDamaged(std::string_view cause) const
{
    refuse("damaged-pack", say("this pack was changed or damaged: %1. Get a fresh copy.", cause));
}

} // namespace cw::pack
