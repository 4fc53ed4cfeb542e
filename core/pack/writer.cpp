#include "core/pack/writer.h"

#include "core/crypto/envelope.h"
#include "core/model/text.h"

#include <QFile>

#include <functional>
#include <mutex>

namespace cw::pack {

namespace {

/// With everything that decides its size, so that the parts can be written before it.
Header draftHeader(const Keys& keys, const Secret& contentKey)
{
    Header header{.id = FixedBytes<idBytes>::of(randomBytes(idBytes))};
    for (const PublicKey& key : keys.recipients) {
        if (!header.isFor(key))
            header.recipients.push_back({Digest::of(key.fingerprint()), key.wrap(contentKey)});
    }
    if (header.recipients.empty() || header.recipients.size() > mostRecipients)
        throw Error("recipient-count", say("A pack goes to between 1 and %1 game keys, and %2 were given.",
                                           mostRecipients, header.recipients.size()));
    if (keys.author) {
        header.author = Digest::of(keys.author->publicKey().fingerprint());
        header.signature.resize(keys.author->publicKey().blockBytes());
    }
    header.preamble.headerSize = static_cast<std::uint32_t>(encode(header).size());
    return header;
}

} // namespace

Writer::Writer(const std::filesystem::path& target, const Keys& keys)
    : m_name(toUtf8(target)),
      m_author(keys.author),
      m_key(Secret::random(envelopeKeyBytes)),
      m_header(draftHeader(keys, m_key)),
      m_file(target)
{
    m_file.write(encode(m_header));
}

void Writer::addPart(const std::function<void(const Sink&)>& produce)
{
    Sealer sealer(m_key, partContext(m_header.partCount));
    Sha256 hash;
    std::uint64_t size = 0;
    const auto write = [&](std::string_view sealed) {
        hash.add(sealed);
        m_file.write(sealed);
        size += sealed.size();
    };
    write(sealer.iv());
    produce([&](std::string_view plain) {
        for (std::size_t offset = 0; offset < plain.size(); offset += pieceBytes)
            write(sealer.add(plain.substr(offset, pieceBytes)));
    });
    write(sealer.finish());
    m_table.put(PartEntry{size, Digest::of(hash.finish())});
    ++m_header.partCount;
}

void Writer::addPart(std::string_view bytes)
{
    addPart([&](const Sink& sink) { sink(bytes); });
}

Reader Writer::finish()
{
    const std::string table = m_table.take();
    m_header.tableOffset = m_file.offset();
    m_header.tableDigest = Digest::of(sha256(table));
    m_header.tag = m_header.tagUnder(m_key);
    if (m_author)
        m_header.signature = m_author->sign(m_header.signedBytes());
    m_file.write(table);
    m_file.seek(0);
    m_file.write(encode(m_header));
    m_file.flush();

    const auto author = m_author ? std::optional(m_author->publicKey()) : std::nullopt;
    return {SealedPack(written(), author), std::move(m_key)};
}

Source Writer::written() const
{
    struct SharedFile {
        QFile file;
        std::mutex mutex;
    };
    const auto shared = std::make_shared<SharedFile>();
    const bool isOpen = shared->file.open(m_file.handle(), QIODevice::ReadOnly | QIODevice::Unbuffered);
    return {m_name, static_cast<std::uint64_t>(m_file.size()),
            [shared, isOpen](std::uint64_t offset, std::span<char> into) {
                const std::scoped_lock lock(shared->mutex);
                return isOpen && shared->file.seek(static_cast<qint64>(offset)) &&
                       shared->file.read(into.data(), std::ssize(into)) == std::ssize(into);
            }};
}

} // namespace cw::pack
