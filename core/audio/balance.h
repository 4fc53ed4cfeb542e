#pragma once

#include "core/model/note.h"

#include <set>
#include <string>

namespace cw {

/// Mutes and solos of one kind of thing. While anything is soloed, nothing else is heard.
template <typename Key>
struct MuteAndSolo {
    std::set<Key> muted;
    std::set<Key> soloed;

    [[nodiscard]] bool lets(const Key& key) const
    {
        return soloed.empty() ? !muted.contains(key) : soloed.contains(key);
    }
    bool operator==(const MuteAndSolo&) const = default;
};

/// How loud each part of a song is. A note is heard if its lane, its group and its sound all let it be. The
/// music track counts as background, and falls silent under any solo.
struct Balance {
    float keyVolume = 1;
    float backgroundVolume = 1;
    bool musicMuted = false;
    MuteAndSolo<Lane> lanes;
    MuteAndSolo<std::string> groups;
    MuteAndSolo<SoundId> sounds;

    [[nodiscard]] bool hasSolo() const
    {
        return !lanes.soloed.empty() || !groups.soloed.empty() || !sounds.soloed.empty();
    }
    [[nodiscard]] bool leavesSomethingOut() const
    {
        return hasSolo() || musicMuted || !lanes.muted.empty() || !groups.muted.empty() ||
               !sounds.muted.empty();
    }
    bool operator==(const Balance&) const = default;
};

} // namespace cw
