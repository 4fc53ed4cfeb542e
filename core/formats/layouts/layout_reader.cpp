#include "core/formats/layouts/layout_file.h"
#include "core/model/input_limits.h"
#include "core/model/text.h"
#include "core/model/translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include <set>

namespace cw {

namespace {

constexpr int greatestLaneNumber = 255;

/// One object of the file, and its name for messages.
class LayoutObject {
public:
    LayoutObject(const QJsonValue& value, std::string place, std::string file, const QStringList& known)
        : m_object(value.toObject()), m_place(std::move(place)), m_file(std::move(file))
    {
        if (!value.isObject())
            fail(
                say("%1 must be an object in braces, such as {\"%2\": …}.", m_place, known[0].toStdString()));
        for (const QString& key : m_object.keys()) {
            if (!known.contains(key))
                fail(say("%1 has an unknown field \"%2\". Its fields are %3.", m_place, key.toStdString(),
                         known.join(", ").toStdString()));
        }
    }

    [[nodiscard]] QJsonValue operator[](const char* key) const { return m_object[key]; }
    [[nodiscard]] bool has(const char* key) const { return m_object.contains(key); }

    void require(bool holds, const char* key, std::string_view wanted) const
    {
        if (!holds)
            fail(say("%1: \"%2\" must be %3.", m_place, key, wanted));
    }

    /// A number counts as its digits, since names and channels are mostly numbers.
    [[nodiscard]] std::string text(const char* key, const char* pattern, std::string_view wanted) const
    {
        const QJsonValue value = m_object[key];
        const QString found =
            (value.isDouble() ? QString::number(value.toDouble()) : value.toString()).trimmed();
        require(QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(found).hasMatch(), key,
                wanted);
        return found.toStdString();
    }

    [[nodiscard]] int number(const char* key, int least, int most) const
    {
        const std::string wanted = say("a whole number from %1 to %2", least, most);
        const int value = std::stoi(text(key, "[0-9]{1,4}", wanted));
        require(value >= least && value <= most, key, wanted);
        return value;
    }

    [[noreturn]] void fail(const std::string& message) const
    {
        throw Error("invalid-layout", message, m_file);
    }

private:
    QJsonObject m_object;
    std::string m_place;
    std::string m_file;
};

QJsonValue parsedLayoutFile(std::string_view bytes, const std::string& fileName)
{
    const QByteArrayView view(bytes.data(), std::ssize(bytes));
    QStringDecoder decoder(QStringConverter::encodingForData(view).value_or(QStringConverter::Utf8));
    const QByteArray text = QString(decoder(view)).toUtf8();
    if (decoder.hasError())
        throw Error("invalid-layout", say("The file is not UTF-8 text. Save it as UTF-8."), fileName);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull()) {
        throw Error("invalid-layout",
                    say("This is not valid JSON (%1). Check the commas, quotes and brackets up to here.",
                        error.errorString().toStdString()),
                    fileName, static_cast<int>(text.left(error.offset).count('\n')) + 1);
    }
    return document.isObject() ? QJsonValue(document.object()) : QJsonValue();
}

LaneRole roleIn(const LayoutObject& lane)
{
    static const QStringList roles{"white", "blue", "centre", "scratch", "side", "trigger"};
    const QString role = lane["role"].toString().trimmed().toLower().replace("center", "centre");
    lane.require(roles.contains(role), "role", say("one of %1", roles.join(", ").toStdString()));
    return static_cast<LaneRole>(roles.indexOf(role));
}

std::vector<std::string> keysIn(const LayoutObject& lane)
{
    const QJsonValue value = lane["keys"];
    std::vector<std::string> keys;
    for (const auto& key : value.isArray() ? value.toArray() : QJsonArray{value}) {
        keys.push_back(key.toString().trimmed().toStdString());
        lane.require(!keys.back().empty(), "keys", say("a list of key names, such as [\"A\", \"Space\"]"));
    }
    return keys;
}

/// A field that no lane gives is that of a plain row of as many keys.
LaneInfo readLane(const LayoutObject& lane, const std::vector<LayoutObject>& all, LaneInfo info)
{
    const auto isGiven = [&](const char* key) {
        return std::ranges::any_of(all, [&](const LayoutObject& other) { return other.has(key); });
    };
    info.name = lane.text("name", "[^\\p{C}]{1,40}", say("one line of 1 to 40 characters"));
    if (lane.has("role"))
        info.role = roleIn(lane);
    if (lane.has("player"))
        info.player = lane.number("player", 1, 2) - 1;
    if (isGiven("bms_channel"))
        info.bmsChannel =
            lane.has("bms_channel") ? lane.text("bms_channel", "[12][1-9]", say("11 to 19 or 21 to 29")) : "";
    if (isGiven("bmson_lane"))
        info.bmsonLane = lane.has("bmson_lane") ? lane.number("bmson_lane", 1, greatestLaneNumber) : 0;
    if (isGiven("game_key"))
        info.gameKey = lane.number("game_key", 0, greatestLaneNumber);
    if (isGiven("keys"))
        info.keys = lane.has("keys") ? keysIn(lane) : std::vector<std::string>();
    return info;
}

void requireDistinctLanes(const Layout& layout, const std::vector<LayoutObject>& lanes)
{
    std::set<std::pair<std::string_view, std::string>> taken;
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const LaneInfo& lane = layout.lanes[index];
        const auto claim = [&](const char* key, const std::string& value) {
            lanes[index].require(value.empty() || taken.emplace(key, value).second, key,
                                 say("its own, but an earlier lane has \"%1\" too", value));
        };
        claim("name", lane.name);
        claim("bms_channel", lane.bmsChannel);
        claim("bmson_lane", lane.bmsonLane == 0 ? "" : std::to_string(lane.bmsonLane));
        claim("game_key", std::to_string(lane.gameKey));
        for (const std::string& key : lane.keys)
            claim("keys", lowerCase(key));
    }
}

} // namespace

Layout readLayout(std::string_view bytes, const std::string& fileName)
{
    constexpr auto word = "[A-Za-z0-9][A-Za-z0-9_-]{0,39}";
    const std::string wordInWords = say("up to 40 letters, digits, hyphens and underscores");
    const LayoutObject root(parsedLayoutFile(bytes, fileName), say("The layout"), fileName,
                            {"id", "lanes", "bmson_mode"});
    const std::string id = lowerCase(root.text("id", word, wordInWords));
    root.require(!findLayout(id), "id", say("its own, but \"%1\" is built in", id));
    const QJsonArray list = root["lanes"].toArray();
    root.require(!list.isEmpty() && list.size() <= limits::lanes, "lanes",
                 say("a list of 1 to %1 lanes", limits::lanes));

    std::vector<LayoutObject> lanes;
    for (const auto& lane : list) {
        lanes.emplace_back(
            lane, say("Lane %1", lanes.size() + 1), fileName,
            QStringList{"name", "role", "player", "keys", "game_key", "bms_channel", "bmson_lane"});
    }
    Layout layout = **findLayout(spell("%1k", lanes.size()));
    // 4K, 5K, 6K and 8K have side tracks, which a plain row does not.
    std::erase_if(layout.lanes, [](const LaneInfo& lane) { return lane.role == LaneRole::SideTrack; });
    layout.id = id;
    layout.bmsMarker.clear();
    if (root.has("bmson_mode"))
        layout.bmsonMode = root.text("bmson_mode", word, wordInWords);
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        LaneInfo& lane = layout.lanes[index];
        lane.gameKey = static_cast<int>(index);
        lane.role = lane.role == LaneRole::Trigger ? LaneRole::WhiteKey : lane.role;
        lane = readLane(lanes[index], lanes, lane);
    }
    requireDistinctLanes(layout, lanes);
    return layout;
}

} // namespace cw
