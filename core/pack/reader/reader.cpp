#include "core/pack/reader/reader.h"

#include "core/crypto/compression.h"
#include "core/crypto/envelope.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

namespace cw::pack {

namespace {

bool isNoneOrIn(Index index, const auto& list)
{
    return index >= none && index < std::ssize(list);
}

bool isValid(const Catalogue& catalogue)
{
    const auto namesAnAsset = [&](const auto& item) { return isNoneOrIn(item.asset, catalogue.assets); };
    const auto isValidSound = [&](const Sound& sound) {
        return namesAnAsset(sound) && sound.kind <= SoundKind::Midi && sound.midi.pitch < 128;
    };
    const auto isValidChart = [&](const ChartInfo& chart) {
        return std::ranges::all_of(chart.fields, namesAnAsset) &&
               std::ranges::all_of(chart.images, namesAnAsset) &&
               std::ranges::all_of(chart.lanes,
                                   [](const Lane& lane) { return lane.role <= LaneRole::Trigger; });
    };
    return std::ranges::all_of(catalogue.fields, namesAnAsset) &&
           std::ranges::all_of(catalogue.sounds, isValidSound) &&
           std::ranges::all_of(catalogue.charts, isValidChart);
}

bool isValidMoment(const Moment& moment)
{
    return moment.numerator < moment.denominator && moment.denominator <= Position::maxDenominator &&
           moment.count > -Position::farthest().count() && moment.count < Position::farthest().count() &&
           std::isfinite(moment.seconds);
}

bool isValid(const Chart& chart, const ChartInfo& info, const Catalogue& catalogue)
{
    const auto isValidNote = [&](const Note& note) {
        return isValidMoment(note.at) && std::isfinite(note.endSeconds) &&
               note.kind <= NoteKind::Background && isNoneOrIn(note.lane, info.lanes) &&
               note.key == (note.lane == none ? none : info.lanes[note.lane].key) &&
               isNoneOrIn(note.sound, catalogue.sounds) && isNoneOrIn(note.tailSound, catalogue.sounds);
    };
    const auto isValidEvent = [&](const Event& event) {
        return isValidMoment(event.at) && event.kind <= EventKind::MissImage &&
               isNoneOrIn(event.image, info.images);
    };
    return std::ranges::all_of(chart.notes, isValidNote) &&
           std::ranges::all_of(chart.barLines, isValidMoment) &&
           std::ranges::all_of(chart.events, isValidEvent);
}

} // namespace

Reader::Reader(SealedPack pack, const PrivateKey& gameKey) : m_pack(std::move(pack))
{
    if (!m_pack.header().isFor(gameKey.publicKey()))
        m_pack.refuse("wrong-key", say("this pack was not exported to the key %1. Use the private half of a "
                                       "key that it was exported to.",
                                       toHex(gameKey.publicKey().fingerprint())));
    std::optional<Secret> key = m_pack.header().contentKey(gameKey);
    if (!key)
        m_pack.refuseAsDamaged(say("its header does not fit its key"));
    m_key = std::move(*key);
    readCatalogue();
}

Reader::Reader(SealedPack pack, Secret contentKey) : m_pack(std::move(pack)), m_key(std::move(contentKey))
{
    if (!m_pack.header().opensWith(m_key))
        m_pack.refuse("wrong-key",
                      say("this content key does not open this pack. Every export has its own."));
    readCatalogue();
}

void Reader::readCatalogue()
{
    const std::size_t last = m_pack.m_parts.size() - 1;
    m_catalogue = record<Catalogue>(last);
    if (m_catalogue.assets.size() + m_catalogue.charts.size() != last || !isValid(m_catalogue))
        m_pack.refuseAsDamaged(say("its catalogue names what is not there"));
}

Chart Reader::chart(std::size_t index) const
{
    if (index >= m_catalogue.charts.size())
        m_pack.refuse("no-such-chart", say("there is no chart %1: the pack holds %2, numbered from 0.", index,
                                           m_catalogue.charts.size()));
    auto chart = record<Chart>(m_catalogue.assets.size() + index);
    if (!isValid(chart, m_catalogue.charts[index], m_catalogue))
        m_pack.refuseAsDamaged(say("chart %1 names what is not there", index));
    return chart;
}

std::string Reader::asset(std::size_t index) const
{
    requireAsset(index);
    return wholePart(index);
}

void Reader::streamAsset(std::size_t index, const Sink& sink) const
{
    requireAsset(index);
    streamPart(index, sink);
}

void Reader::requireAsset(std::size_t index) const
{
    if (index >= m_catalogue.assets.size())
        m_pack.refuse("no-such-asset", say("there is no asset %1: the pack holds %2, numbered from 0.", index,
                                           m_catalogue.assets.size()));
}

void Reader::streamPart(std::size_t index, const Sink& sink) const
{
    std::optional<Unsealer> unsealer;
    const std::string tag = m_pack.readPart(
        index, [&](std::string_view iv) { unsealer.emplace(m_key, partContext(index), iv); },
        [&](std::string_view ciphertext) { sink(unsealer->add(ciphertext)); });
    const std::optional<std::string> rest = unsealer->finish(tag);
    if (!rest)
        m_pack.refuseAsDamaged(say("part %1 does not fit its key", index));
    sink(*rest);
}

std::string Reader::wholePart(std::size_t index) const
{
    std::string bytes;
    bytes.reserve(m_pack.m_parts[index].entry.size);
    streamPart(index, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

template <typename Record>
Record Reader::record(std::size_t part) const
{
    const std::optional<std::string> bytes = inflated(wholePart(part), mostRecordBytes);
    std::optional<Record> decoded = bytes ? decode<Record>(*bytes) : std::nullopt;
    if (!decoded)
        m_pack.refuseAsDamaged(say("part %1 is malformed", part));
    return std::move(*decoded);
}

} // namespace cw::pack
