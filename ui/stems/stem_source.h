#pragma once

#include "core/audio/peaks.h"
#include "core/slicing/slicing.h"
#include "core/slicing/spectrogram.h"
#include "ui/playback/player.h"
#include "ui/session/jobs.h"
#include "ui/session/workbench.h"

namespace cw {

/// Which stem is on show in the tab in front, and its samples: the one that the user picked, else the music.
class StemSource : public QObject {
    Q_OBJECT

public:
    StemSource(Workbench& workbench, Player& player);

    /// Its name is empty if there is none, and its length is zero until it has loaded.
    [[nodiscard]] Stem stem() const;
    [[nodiscard]] bool isMusic() const;
    [[nodiscard]] bool isPicked() const { return m_picked.contains(m_workbench.session()); }
    /// With none, the music shows again.
    void pick(std::optional<Stem> stem);
    /// Moves the music, or a stem that is not in the chart yet. Slices move as notes do.
    void setOffset(double seconds);
    /// One undo step. `cuts` is given the timing and the stem as they then stand.
    void slice(const QString& label,
               const std::function<std::vector<Position>(const Timing&, const Stem&)>& cuts);

    void wantSpectrogram(bool wanted);
    [[nodiscard]] bool wantsSpectrogram() const { return m_wantsSpectrogram; }
    /// These are null until they are ready.
    [[nodiscard]] const Peaks* peaks() const { return m_peaks.get(); }
    [[nodiscard]] const Spectrogram* spectrogram() const { return m_spectrogram.get(); }

signals:
    void changed();

private:
    void follow();
    [[nodiscard]] BackgroundWork::Job loadingJob();
    [[nodiscard]] BackgroundWork::Job aligningJob();

    Workbench& m_workbench;
    Player& m_player;
    std::map<const Session*, Stem> m_picked;
    bool m_wantsSpectrogram = false;
    std::tuple<std::string, const SoundBank*, std::uint64_t>
        m_loaded; ///< The file, its bank and their revision.
    std::shared_ptr<const Peaks> m_peaks;
    std::shared_ptr<const Spectrogram> m_spectrogram;
    BackgroundWork m_loading;
    BackgroundWork m_aligning;
};

} // namespace cw
