#pragma once

#include "core/audio/peaks.h"
#include "ui/playback/player.h"
#include "ui/session/jobs.h"
#include "ui/session/workbench.h"

#include <QImage>
#include <QWidget>

namespace cw {

/// The waveform of the first selected note's sound. A click plays it.
class NoteWaveform : public QWidget {
    Q_OBJECT

public:
    NoteWaveform(Workbench& workbench, Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    [[nodiscard]] BackgroundWork::Job loadingJob();
    void paintPicture(QPainter& painter) const;

    Workbench& m_workbench;
    Player& m_player;
    std::tuple<SoundSource, const SoundBank*, std::uint64_t>
        m_shown; ///< The sound, its bank and their revision.
    Peaks m_peaks;
    QImage m_picture;
    BackgroundWork m_loading;
};

} // namespace cw
