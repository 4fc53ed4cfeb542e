#pragma once

#include "core/audio/samples.h"
#include "core/model/progress.h"
#include "core/model/sound.h"

#include <QTemporaryFile>

#include <filesystem>
#include <functional>
#include <string_view>

namespace cw {

/// Cuts slices in the same little memory whatever the stem's length. The stem waits decoded in a temporary
/// file, since slices may overlap and compressed files do not seek to the sample.
class StemCutter {
public:
    /// It adds nothing to `progress`, but stops if that is cancelled. Throws `Error`.
    StemCutter(const std::filesystem::path& stem, Progress& progress);

    /// Gives the bytes that `soundFileBytes` would, in pieces.
    void cutAsWav(const SoundSlice& slice, const std::function<void(std::string_view)>& sink);

private:
    void require(bool succeeded) const;

    QTemporaryFile m_decoded;
    int m_channels = 1;
    int m_rate = defaultSampleRate;
    Frames m_frames = 0;
};

} // namespace cw
