#include "core/formats/bmson/bmson_file.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <charconv>

namespace cw::bmson {

namespace {

/// Puts each note and event on a line of its own, so that a change shows well in version control.
class Serialiser {
public:
    explicit Serialiser(const File& file) : m_file(file) {}

    std::string text()
    {
        reserve();
        m_text += "{\"version\":\"1.0.0\"";
        addInfo();
        if (m_file.lines)
            addItems("lines", *m_file.lines, [](const Item&) {});
        addEventLists(false);
        for (std::size_t index = 0; index < channelLists.size(); ++index) {
            if (channelLists[index].kind == NoteKind::Normal || !m_file.channels[index].empty())
                addChannels(channelLists[index], m_file.channels[index]);
        }
        m_text += ",\n\"bga\":{";
        addList("bga_header", m_file.images, [&](const Resource& image) {
            m_text += spell("{\"id\":%1,\"name\":%2", image.id, jsonString(image.name));
        });
        addEventLists(true);
        close(m_file.bgaExtra);
        close(m_file.extra);
        m_text += '\n';
        return std::move(m_text);
    }

private:
    void reserve()
    {
        constexpr std::size_t bytesPerNote = 44;
        std::size_t notes = 0;
        for (const Resource& channel : m_file.channels.front())
            notes += channel.notes.size() + 1;
        m_text.reserve(notes * bytesPerNote);
    }

    void addKey(std::string_view key)
    {
        m_text += m_text.back() == '{' ? "\"" : ",\n\"";
        m_text.append(key).append("\":");
    }

    void addField(std::string_view key, std::string_view json)
    {
        addKey(key);
        m_text += json;
    }

    void addWhole(std::string_view prefix, std::int64_t value)
    {
        std::array<char, 40> buffer;
        char* digits = std::ranges::copy(prefix, buffer.data()).out;
        m_text.append(buffer.data(),
                      std::to_chars(digits, buffer.data() + buffer.size(), value).ptr - buffer.data());
    }

    /// Written out in full, a number of twenty digits is one that JSON parsers refuse.
    static std::string jsonNumber(double value)
    {
        std::array<char, 32> digits;
        if (std::abs(value) < 1e18)
            return formatNumber(value);
        const auto format = std::chars_format::scientific;
        return {digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), value, format).ptr};
    }

    void addValue(std::string_view key, double value)
    {
        m_text += spell(",\"%1\":%2", key, jsonNumber(value));
    }

    void close(ExtraId extra)
    {
        if (extra != 0)
            m_text += m_file.extras[extra];
        m_text += '}';
    }

    /// `open` writes an object but for its unknown fields and closing brace.
    template <typename Object, typename Open>
    void addList(std::string_view key, const std::vector<Object>& objects, Open open)
    {
        addField(key, "[");
        for (const Object& object : objects) {
            if (&object != objects.data())
                m_text += ',';
            m_text += '\n';
            open(object);
            close(object.extra);
        }
        m_text += ']';
    }

    template <typename AddFields>
    void addItems(std::string_view key, const Items& items, AddFields addFields)
    {
        addList(key, items, [&](const Item& item) {
            addWhole("{\"y\":", item.y);
            addFields(item);
        });
    }

    void addEventLists(bool inBga)
    {
        for (std::size_t index = 0; index < eventLists.size(); ++index) {
            const EventList& list = eventLists[index];
            const Items& events = m_file.events[index];
            if (list.isInBga() == inBga && (list.kind != EventKind::Scroll || !events.empty()))
                addItems(list.key, events, [&](const Item& event) { addValue(list.valueKey, event.value); });
        }
    }

    void addSoundFields(const Item& note)
    {
        addWhole(",\"l\":", static_cast<std::int64_t>(note.value));
        m_text += note.continues ? std::string_view(",\"c\":true") : std::string_view(",\"c\":false");
        if (note.holdStyle != 0)
            addWhole(",\"t\":", note.holdStyle);
        if (note.isRelease)
            m_text += ",\"up\":true";
    }

    void addChannels(const ChannelList& list, const std::vector<Resource>& channels)
    {
        addList(list.key, channels, [&](const Resource& channel) {
            m_text += '{';
            addField("name", jsonString(channel.name));
            addItems("notes", channel.notes, [&](const Item& note) {
                addWhole(",\"x\":", note.x);
                if (list.kind == NoteKind::Normal)
                    addSoundFields(note);
                else if (list.kind == NoteKind::Mine)
                    addValue(list.valueKey, note.value);
            });
        });
    }

    void addInfo()
    {
        const Info& info = m_file.info;
        addField("info", "{");
        for (const auto& [key, field] : textFields)
            addField(key, jsonString(info.texts.contains(field) ? info.texts.at(field) : ""));
        addField("subartists", "[");
        for (const std::string& name : info.subartists)
            m_text += (m_text.back() == '[' ? "" : ",") + jsonString(name);
        m_text += ']';
        addField("mode_hint", jsonString(info.modeHint));
        addField("level", jsonNumber(parseNumber(info.level).value_or(0)));
        addField("init_bpm", jsonNumber(info.initialBpm.value_or(defaultBpm)));
        addField("judge_rank", jsonNumber(info.judgeRank));
        addField("total", jsonNumber(info.total));
        addField("resolution", std::to_string(info.resolution));
        if (info.holdStyle != 0)
            addField("ln_type", std::to_string(info.holdStyle));
        close(info.extra);
    }

    const File& m_file;
    std::string m_text;
};

} // namespace

std::string jsonString(std::string_view text)
{
    constexpr std::string_view hex = "0123456789abcdef";
    std::string json = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            json += {'\\', letter};
        else if (static_cast<unsigned char>(letter) < ' ')
            json += {'\\', 'u', '0', '0', hex[letter / 16], hex[letter % 16]};
        else
            json += letter;
    }
    return json + '"';
}

std::string serialise(const File& file)
{
    return Serialiser(file).text();
}

} // namespace cw::bmson
