#include "core/pack/reader/header.h"

#include "core/crypto/envelope.h"

#include <algorithm>

namespace cw::pack {

std::optional<Header> Header::parse(std::string_view bytes)
{
    std::optional<Header> header = decode<Header>(bytes);
    if (!header || header->preamble.start.view() != magic || header->preamble.version != formatVersion ||
        header->preamble.headerSize != bytes.size() || header->recipients.size() > mostRecipients ||
        header->partCount == 0 || header->partCount > mostParts)
        return std::nullopt;
    return header;
}

std::string Header::signedBytes() const
{
    std::string bytes = encode(*this);
    bytes.resize(bytes.size() - encode(signature).size());
    return bytes;
}

Digest Header::tagUnder(const Secret& contentKey) const
{
    const std::string bytes = signedBytes();
    return Digest::of(tagOf(contentKey, std::string_view(bytes).substr(0, bytes.size() - digestBytes)));
}

bool Header::isSignedBy(const PublicKey& key) const
{
    return author.view() == key.fingerprint() && key.verifies(signedBytes(), signature);
}

bool Header::opensWith(const Secret& contentKey) const
{
    return contentKey.view().size() == envelopeKeyBytes && sameBytes(tagUnder(contentKey).view(), tag.view());
}

std::optional<Secret> Header::contentKey(const PrivateKey& key) const
{
    const Recipient* recipient = recipientOf(key.publicKey());
    std::optional<Secret> unwrapped = recipient ? key.unwrap(recipient->wrappedKey) : std::nullopt;
    if (!unwrapped || !opensWith(*unwrapped))
        return std::nullopt;
    return unwrapped;
}

const Recipient* Header::recipientOf(const PublicKey& key) const
{
    const auto found = std::ranges::find(recipients, Digest::of(key.fingerprint()), &Recipient::fingerprint);
    return found == recipients.end() ? nullptr : &*found;
}

std::string partContext(std::size_t index)
{
    return "part" + encode(static_cast<std::uint32_t>(index));
}

} // namespace cw::pack
