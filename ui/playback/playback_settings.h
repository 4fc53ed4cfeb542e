#pragma once

#include <QString>

#include <array>

namespace cw {

/// What the user has chosen for all songs. All but the speed and the loop last from one run to the next.
struct PlaybackSettings {
    static constexpr std::array speeds{0.25, 0.5, 0.75, 0.9, 1.0, 1.25, 1.5, 2.0};
    static constexpr std::array bufferSizes{20, 40, 60, 100, 200};
    static constexpr int mostLatency = 500;
    static constexpr int mostVolume = 100;

    double speed = 1;
    bool loops = false;
    bool metronome = false;
    bool keyTicks = false;
    int keyVolume = mostVolume; ///< Percent.
    int backgroundVolume = mostVolume;
    QByteArray device; ///< Empty for the system's default.
    int bufferMilliseconds = 40;
    int latencyMilliseconds = 0; ///< How much later a sound is heard than the device says.
    QString soundFont;           ///< Empty for the system's.

    [[nodiscard]] static PlaybackSettings load();
    void save() const;
    bool operator==(const PlaybackSettings&) const = default;
};

} // namespace cw
