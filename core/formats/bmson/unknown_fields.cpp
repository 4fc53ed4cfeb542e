#include "core/formats/bmson/unknown_fields.h"

#include "core/formats/bmson/bmson.h"

#include <algorithm>
#include <tuple>

namespace cw::bmson {

namespace {

constexpr std::string_view formatName = "bmson";

constexpr Finding orphanedFields{
    "lost-unknown-fields",
    "Objects that had unknown fields were moved in time or removed, so those fields are left out (%1)."};

Items withExtras(const Items& items)
{
    Items kept;
    std::ranges::copy_if(items, std::back_inserter(kept), [](const Item& item) { return item.extra != 0; });
    return kept;
}

std::vector<Resource> withExtras(const std::vector<Resource>& resources)
{
    std::vector<Resource> kept;
    for (const Resource& resource : resources) {
        Items notes = withExtras(resource.notes);
        if (resource.extra != 0 || !notes.empty())
            kept.push_back({resource.name, std::move(notes), resource.id, resource.extra});
    }
    return kept;
}

/// Hands out each kept object's fields once.
class Matcher {
public:
    Matcher(const File& file, const File& kept) : m_now(file.info.resolution), m_then(kept.info.resolution) {}

    void offer(const Items& items, std::string_view name = {}, ExtraId ownExtra = 0, ImageId id = 0)
    {
        for (const Item& item : items) {
            const Position y = Position(item.y).scaled(m_now, m_then) + Position::ratio(1, 2);
            m_offers.emplace(Key{name, y.count(), item.x}, item.extra);
        }
        if (ownExtra != 0)
            m_offers.emplace(Key{name, wholeResource, id}, ownExtra);
    }

    /// Notes that were moved to another lane come second, so that they take no other note's fields.
    void match(Items& items, std::string_view name, bool inAnyLane)
    {
        for (Item& item : items) {
            if (item.extra == 0 && !m_offers.empty())
                item.extra = take({name, item.y, inAnyLane ? -1 : item.x}, inAnyLane);
        }
    }

    void restore(Items& items, const Items& kept)
    {
        offer(kept);
        match(items, {}, false);
        finishList();
    }

    void restore(std::vector<Resource>& resources, const std::vector<Resource>& kept)
    {
        for (const Resource& resource : kept)
            offer(resource.notes, resource.name, resource.extra, resource.id);
        for (Resource& resource : resources) {
            resource.extra = take({resource.name, wholeResource, resource.id}, false);
            match(resource.notes, resource.name, false);
        }
        for (Resource& resource : resources)
            match(resource.notes, resource.name, true);
        finishList();
    }

    [[nodiscard]] std::size_t orphans() const { return m_orphans; }

private:
    using Key = std::tuple<std::string_view, std::int64_t, std::int64_t>; ///< Name, pulse, lane or id.
    static constexpr std::int64_t wholeResource = -1;

    ExtraId take(const Key& key, bool inAnyLane)
    {
        const auto found = m_offers.lower_bound(key);
        if (found == m_offers.end())
            return 0;
        const auto& [name, y, lane] = found->first;
        if (Key{name, y, inAnyLane ? std::get<2>(key) : lane} != key)
            return 0;
        return m_offers.extract(found).mapped();
    }

    void finishList()
    {
        m_orphans += m_offers.size();
        m_offers.clear();
    }

    std::int64_t m_now;
    std::int64_t m_then;
    std::multimap<Key, ExtraId> m_offers;
    std::size_t m_orphans = 0;
};

} // namespace

Origin originOf(const File& file, const std::string& fileName)
{
    File kept{.info = file.info,
              .images = withExtras(file.images),
              .extra = file.extra,
              .bgaExtra = file.bgaExtra,
              .extras = file.extras};
    if (file.lines) {
        if (Items lines = withExtras(*file.lines); !lines.empty() || file.lines->empty())
            kept.lines = std::move(lines);
    }
    for (std::size_t index = 0; index < eventLists.size(); ++index)
        kept.events[index] = withExtras(file.events[index]);
    for (std::size_t index = 0; index < channelLists.size(); ++index)
        kept.channels[index] = withExtras(file.channels[index]);
    return {.format = std::string(formatName), .fileName = fileName, .bytes = serialise(kept)};
}

File keptFile(const Chart& chart)
{
    const Origin& origin = *chart.origin;
    if (origin.format != formatName || origin.bytes->empty())
        return {};
    return parse(*origin.bytes, {.fileName = origin.fileName});
}

void restoreUnknownFields(File& file, File kept, Tally& losses)
{
    // What a bar line said of itself goes with the line, and is no loss.
    if (file.lines && kept.lines)
        Matcher(file, kept).restore(*file.lines, *kept.lines);
    Matcher matcher(file, kept);
    for (std::size_t index = 0; index < eventLists.size(); ++index)
        matcher.restore(file.events[index], kept.events[index]);
    for (std::size_t index = 0; index < channelLists.size(); ++index)
        matcher.restore(file.channels[index], kept.channels[index]);
    matcher.restore(file.images, kept.images);
    for (std::size_t orphan = 0; orphan < matcher.orphans(); ++orphan)
        losses.add(orphanedFields);
    file.extra = kept.extra;
    file.bgaExtra = kept.bgaExtra;
    file.extras = std::move(kept.extras);
}

} // namespace cw::bmson

namespace cw {

std::vector<std::string> unknownBmsonFields(const Chart& chart)
{
    const std::set<std::string> keys = bmson::keptFile(chart).unknownKeys;
    return {keys.begin(), keys.end()};
}

} // namespace cw
