#pragma once

#include "ui/midi/pitch_roll.h"

class QBoxLayout;
class QComboBox;
class QLabel;

namespace cw {

/// The pitch view, with a choice of track and a button for each lane.
class PitchPanel : public QWidget {
    Q_OBJECT

public:
    explicit PitchPanel(Workbench& workbench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void listTracks();
    void listLanes();

    Workbench& m_workbench;
    Shared<SoundTable> m_sounds;
    Shared<Layout> m_layout;
    std::vector<Track> m_tracks;
    QWidget* m_body;
    QLabel* m_advice;
    QComboBox* m_trackBox;
    QBoxLayout* m_laneRow;
    PitchRoll* m_roll;
};

} // namespace cw
