#include "ui/preview/lane_keys.h"

#include <QKeyEvent>

namespace cw {

namespace {

// Scan codes are those of a PC keyboard.
struct NamedKey {
    std::string_view name;
    std::string_view cap;
    quint32 scanCode;
    Qt::Key plain;
    Qt::Key shifted;
};

constexpr auto namedKeys = std::to_array<NamedKey>({
    {"Semicolon", ";", 39, Qt::Key_Semicolon, Qt::Key_Colon},
    {"Quote", "'", 40, Qt::Key_Apostrophe, Qt::Key_QuoteDbl},
    {"Left Shift", "Shift", 42, Qt::Key_Shift, Qt::Key_Shift},
    {"Comma", ",", 51, Qt::Key_Comma, Qt::Key_Less},
    {"Period", ".", 52, Qt::Key_Period, Qt::Key_Greater},
    {"Slash", "/", 53, Qt::Key_Slash, Qt::Key_Question},
    {"Right Shift", "Shift", 54, Qt::Key_Shift, Qt::Key_Shift},
    {"Space", "Space", 57, Qt::Key_Space, Qt::Key_Space},
});

constexpr auto keyRows = std::to_array<std::pair<quint32, std::string_view>>(
    {{2, "1234567890"}, {16, "QWERTYUIOP"}, {30, "ASDFGHJKL"}, {44, "ZXCVBNM"}});

/// Zero where it is not known.
quint32 scanCodeOf(const QKeyEvent& event)
{
#if defined(Q_OS_WIN)
    return event.nativeScanCode();
#elif defined(Q_OS_MACOS)
    constexpr quint32 rightShift = 0x3C;
    return event.nativeVirtualKey() == rightShift ? 54 : 0;
#else
    constexpr quint32 x11Offset = 8;
    return std::max(event.nativeScanCode(), x11Offset) - x11Offset;
#endif
}

} // namespace

std::string keyName(const QKeyEvent& event)
{
    const quint32 code = scanCodeOf(event);
    for (const auto& [first, letters] : keyRows) {
        if (code >= first && code - first < letters.size())
            return {letters[code - first]};
    }
    for (const NamedKey& key : namedKeys) {
        if (code != 0 ? code == key.scanCode : event.key() == key.plain || event.key() == key.shifted)
            return std::string(key.name);
    }
    return QKeySequence(event.key()).toString().toStdString();
}

std::optional<int> laneOfKey(const Layout& layout, std::string_view name)
{
    for (int lane = 0; lane < layout.laneCount(); ++lane) {
        if (std::ranges::count(layout.lanes[lane].keys, name) > 0)
            return lane;
    }
    return std::nullopt;
}

QString keyCap(const LaneInfo& lane)
{
    if (lane.keys.empty())
        return {};
    const auto* named = std::ranges::find(namedKeys, lane.keys.front(), &NamedKey::name);
    return QString::fromStdString(named == namedKeys.end() ? lane.keys.front() : std::string(named->cap));
}

} // namespace cw
