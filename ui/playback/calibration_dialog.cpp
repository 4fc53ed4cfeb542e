#include "ui/playback/calibration_dialog.h"

#include "ui/playback/player.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace cw {

CalibrationDialog::CalibrationDialog(Player& player, QWidget* parent)
    : QDialog(parent), m_player(player), m_result(new QLabel(tr("No taps yet.")))
{
    setWindowTitle(tr("Calibrate latency"));
    auto* tapButton = new QPushButton(tr("Tap"));
    tapButton->setMinimumHeight(72);
    tapButton->setAutoDefault(false);
    connect(tapButton, &QPushButton::pressed, this, &CalibrationDialog::tap);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        new QLabel(tr("Press Space in time with the clicks, at least %1 times.").arg(leastTaps)));
    layout->addWidget(tapButton);
    layout->addWidget(m_result);
    layout->addWidget(buttons);
    tapButton->setFocus();
    player.playMetronome(bpm);
}

CalibrationDialog::~CalibrationDialog()
{
    m_player.stop();
}

int CalibrationDialog::latencyMilliseconds() const
{
    // The median, so that a stumble does not count. The clock already allows for the latency in force.
    std::vector<double> errors = m_errors;
    std::ranges::sort(errors);
    return m_player.settings().latencyMilliseconds + qRound(errors.at(errors.size() / 2) * 1000);
}

void CalibrationDialog::tap()
{
    const std::optional<double> now = m_player.seconds();
    if (!now) {
        m_player.playMetronome(bpm); // The device went away meanwhile.
        return;
    }
    m_errors.push_back(std::remainder(*now, 60 / bpm));
    m_accept->setEnabled(m_errors.size() >= leastTaps);
    m_result->setText(tr("Taps: %1. Latency: %2 ms.").arg(m_errors.size()).arg(latencyMilliseconds()));
}

} // namespace cw
