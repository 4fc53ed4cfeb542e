#include "core/formats/bmson/unknown_fields.h"

#include "core/formats/bmson/bmson.h"
#include "core/formats/bmson/info.h"
#include "core/model/input_limits.h"
#include "core/model/translation.h"

#include <algorithm>
#include <tuple>

namespace cw::bmson {

namespace {

constexpr std::string_view formatName = "bmson";

constexpr Finding orphanedFields{
    "lost-unknown-fields",
    sayLater(
        "Objects that had unknown fields were moved in time or removed, so those fields are left out (%1).")};

constexpr Finding unseenMines{"lost-hidden-mines",
                              sayLater("Mines and invisible notes that were not shown would stand in lanes "
                                       "of the new layout, so they are left out (%1).")};

/// Tells the notes whose lanes a mode does not have. An unknown mode has as many as it needs.
class StrayTest {
public:
    explicit StrayTest(const Info& info)
    {
        const std::optional<Shared<Layout>> layout = layoutOfMode(info.modeHint);
        m_isKnown.fill(!layout);
        m_isKnown[0] = true;
        if (layout) {
            for (const LaneInfo& lane : (*layout)->lanes)
                m_isKnown.at(lane.bmsonLane) = true;
        }
    }

    bool operator()(const Item& item) const
    {
        return item.x < 0 || item.x > limits::lanes || !m_isKnown[item.x];
    }

private:
    std::array<bool, limits::lanes + 1> m_isKnown{};
};

Items worthKeeping(const Items& items, const StrayTest& isStray)
{
    Items kept;
    std::ranges::copy_if(items, std::back_inserter(kept),
                         [&](const Item& item) { return item.extra != 0 || isStray(item); });
    return kept;
}

std::vector<Resource> worthKeeping(const std::vector<Resource>& resources, const StrayTest& isStray)
{
    std::vector<Resource> kept;
    for (const Resource& resource : resources) {
        Items notes = worthKeeping(resource.notes, isStray);
        if (resource.extra != 0 || !notes.empty())
            kept.push_back({resource.name, std::move(notes), resource.id, resource.extra});
    }
    return kept;
}

/// The editor shows notes outside the mode's lanes in the background, and no such mines. Here they go back.
void restoreStrayNotes(File& file, const File& kept, Tally& losses)
{
    const StrayTest wasStray(kept.info);
    const StrayTest isStray(file.info);
    std::multimap<std::pair<std::string_view, std::int64_t>, Item> sounding;
    for (std::size_t index = 0; index < channelLists.size(); ++index) {
        for (const Resource& channel : kept.channels[index]) {
            Items others;
            for (Item note : channel.notes) {
                if (wasStray(note) && !isStray(note) && channelLists[index].kind != NoteKind::Normal)
                    losses.add(unseenMines);
                if (!wasStray(note) || !isStray(note))
                    continue;
                note.y = rescaled(note.y, kept, file);
                note.extra = 0;
                if (channelLists[index].kind == NoteKind::Normal)
                    sounding.emplace(std::pair<std::string_view, std::int64_t>(channel.name, note.y), note);
                else
                    others.push_back(note);
            }
            if (!others.empty())
                file.channels[index].push_back({channel.name, std::move(others)});
        }
    }
    if (sounding.empty())
        return;
    for (Resource& channel : file.channelsOf(NoteKind::Normal)) {
        for (Item& note : channel.notes) {
            const auto found = note.x == 0 ? sounding.find({channel.name, note.y}) : sounding.end();
            if (found == sounding.end())
                continue;
            Item stray = sounding.extract(found).mapped();
            stray.value = static_cast<double>(rescaled(static_cast<std::int64_t>(stray.value), kept, file));
            stray.continues = note.continues;
            note = stray;
        }
    }
}

/// Hands out each kept object's fields once.
class Matcher {
public:
    Matcher(const File& file, const File& kept) : m_file(file), m_kept(kept) {}

    void offer(const Items& items, std::string_view name = {}, ExtraId ownExtra = 0, ImageId id = 0)
    {
        for (const Item& item : items) {
            if (item.extra != 0)
                m_offers.emplace(Key{name, rescaled(item.y, m_kept, m_file), item.x}, item.extra);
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

    const File& m_file;
    const File& m_kept;
    std::multimap<Key, ExtraId> m_offers;
    std::size_t m_orphans = 0;
};

} // namespace

std::int64_t rescaled(std::int64_t pulses, const File& from, const File& to)
{
    return (Position(pulses).scaled(to.info.resolution, from.info.resolution) + Position::ratio(1, 2))
        .count();
}

Origin originOf(const File& file, const std::string& fileName)
{
    const StrayTest isStray(file.info);
    File kept{.info = file.info,
              .images = worthKeeping(file.images, isStray),
              .extra = file.extra,
              .bgaExtra = file.bgaExtra,
              .extras = file.extras};
    if (file.lines) {
        if (Items lines = worthKeeping(*file.lines, isStray); !lines.empty() || file.lines->empty())
            kept.lines = std::move(lines);
    }
    for (std::size_t index = 0; index < eventLists.size(); ++index)
        kept.events[index] = worthKeeping(file.events[index], isStray);
    for (std::size_t index = 0; index < channelLists.size(); ++index)
        kept.channels[index] = worthKeeping(file.channels[index], isStray);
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
    restoreStrayNotes(file, kept, losses);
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
