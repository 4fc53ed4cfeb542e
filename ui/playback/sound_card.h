#pragma once

#include "core/audio/samples.h"

#include <QList>
#include <QString>

#include <chrono>
#include <functional>
#include <optional>

namespace cw {

struct SoundDevice {
    QByteArray id;
    QString name;
};

/// The system's sound output: 16-bit stereo at the default sample rate. It lives on the audio thread.
class SoundCard {
public:
    struct Timeouts {
        /// A device that is removed may go on claiming to play, while it takes nothing.
        std::chrono::milliseconds stall{1'500};
        std::chrono::milliseconds rest{1'500}; ///< With nothing to play.
    };

    virtual ~SoundCard() = default;

    /// The system's default comes first.
    [[nodiscard]] virtual QList<SoundDevice> devices() = 0;
    /// Closes the device that was open, even if this one fails.
    [[nodiscard]] virtual bool open(const QByteArray& id, Frames bufferFrames) = 0;
    virtual void close() = 0;
    /// A device at rest keeps its place, and uses no processor time.
    virtual void setResting(bool resting) = 0;

    /// How many frames `write` would take now; empty if the device has failed.
    [[nodiscard]] virtual std::optional<Frames> room() = 0;
    virtual void write(std::span<const std::int16_t> values) = 0;
    /// How many of the frames written since `open` have been heard.
    [[nodiscard]] virtual Frames played() = 0;
    [[nodiscard]] virtual Timeouts timeouts() { return {}; }
};

/// Runs on the audio thread. The card calls `devicesChanged`, from any thread, when devices come or go.
using SoundCardFactory = std::function<std::unique_ptr<SoundCard>(std::function<void()> devicesChanged)>;

[[nodiscard]] std::unique_ptr<SoundCard> makeSystemSoundCard(std::function<void()> devicesChanged);
/// Has no devices, yet takes samples at the pace of one, so that a song can run without sound.
[[nodiscard]] std::unique_ptr<SoundCard> makeSilentSoundCard();

} // namespace cw
