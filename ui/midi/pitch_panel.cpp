#include "ui/midi/pitch_panel.h"

#include "core/edit/lane_editing.h"
#include "ui/panels/common/live_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace cw {

PitchPanel::PitchPanel(Workbench& workbench)
    : m_workbench(workbench),
      m_body(new QWidget),
      m_advice(adviceLabel(tr(
          "Notes with MIDI voices show here by pitch. Open a MIDI file, or use Sound > Add MIDI tracks."))),
      m_trackBox(new QComboBox),
      m_laneRow(new QHBoxLayout),
      m_roll(new PitchRoll(workbench))
{
    m_trackBox->setObjectName("pitchTrack");
    m_trackBox->setAccessibleName(tr("Track"));
    m_trackBox->setFixedWidth(180);
    m_laneRow->setSpacing(2);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(8);
    bar->addWidget(captionLabel(tr("Track")));
    bar->addWidget(m_trackBox);
    bar->addSpacing(8);
    bar->addWidget(captionLabel(tr("Send to")));
    bar->addLayout(m_laneRow);
    bar->addStretch();
    auto* rows = new QVBoxLayout(m_body);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addLayout(bar);
    rows->addWidget(m_roll, 1);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(m_body);
    whole->addWidget(m_advice);
    m_body->hide();

    connect(&workbench, &Workbench::projectChanged, this, &PitchPanel::refresh);
    connect(m_trackBox, &QComboBox::activated, this, [this](int index) {
        m_roll->setTrack(m_tracks[index]);
        m_roll->setFocus(); // So that the digit keys send notes to lanes.
    });
}

void PitchPanel::showEvent(QShowEvent* /*event*/)
{
    // The dock's frame decides the size, and a lower one leaves no room for two octaves.
    parentWidget()->setMinimumHeight(240);
    refresh();
}

void PitchPanel::refresh()
{
    if (!isVisible())
        return;
    const Session* session = m_workbench.session();
    const Shared<SoundTable> sounds = session ? session->project().sounds : Shared<SoundTable>();
    if (std::exchange(m_sounds, sounds) != sounds)
        listTracks();
    if (session && std::exchange(m_layout, session->chart().layout) != session->chart().layout)
        listLanes();
}

void PitchPanel::listTracks()
{
    const QString chosen = m_trackBox->currentText();
    m_tracks = tracksOf(*m_sounds);
    m_trackBox->clear();
    for (const Track& track : m_tracks)
        m_trackBox->addItem(track.group.empty() ? tr("No group") : QString::fromStdString(track.group));
    m_body->setVisible(!m_tracks.empty());
    m_advice->setVisible(m_tracks.empty());
    if (m_tracks.empty())
        return;
    m_trackBox->setCurrentIndex(std::max(0, m_trackBox->findText(chosen)));
    m_roll->setTrack(m_tracks[m_trackBox->currentIndex()]);
}

void PitchPanel::listLanes()
{
    qDeleteAll(m_body->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly));
    const auto addButton = [this](QString text, const QString& label, const Operation& operation) {
        auto* button = new QToolButton(m_body);
        button->setObjectName("sendTo" + text);
        button->setText(text.replace('&', "&&"));
        button->setToolTip(label);
        button->setMinimumWidth(m_layout->laneCount() > 16 ? 12 : 26);
        m_laneRow->addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [=, this] { m_workbench.session()->edit(label, operation); });
    };
    for (int lane = 0; lane < m_layout->laneCount(); ++lane)
        addButton(QString::fromStdString(m_layout->lanes[lane].name), tr("Send to lane"),
                  [lane](Draft& draft) { sendToLane(draft, Lane::key(lane)); });
    addButton(tr("Background"), tr("Send to background"),
              [](Draft& draft) { sendToLane(draft, Lane::background()); });
}

} // namespace cw
