#include "ui/playback/settings_dialog.h"

#include "core/io/files.h"
#include "ui/playback/calibration_dialog.h"
#include "ui/playback/player.h"
#include "ui/session/ask.h"
#include "ui/session/jobs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace cw {

namespace {

QPushButton* addButton(QBoxLayout& row, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    row.addWidget(button);
    return button;
}

} // namespace

AudioSettingsDialog::AudioSettingsDialog(Player& player, QWidget* parent) : QDialog(parent), m_player(player)
{
    setWindowTitle(tr("Audio settings"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->setMinimumWidth(500);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Device:"), makeDeviceBox());
    form->addRow(tr("&Buffer:"), makeBufferBox());
    form->addRow(tr("Latency:"), makeLatencyRow());
    form->addRow(tr("SoundFont:"), makeSoundFontRow());
    form->addRow(buttons);
}

QWidget* AudioSettingsDialog::makeDeviceBox()
{
    auto* box = new QComboBox;
    box->setObjectName("device");
    const auto fill = [this, box] {
        const QByteArray& chosen = m_player.settings().device;
        box->clear();
        box->addItem(m_player.devices().isEmpty() ? tr("No sound device") : tr("System default"),
                     QByteArray());
        for (const SoundDevice& device : m_player.devices())
            box->addItem(device.name, device.id);
        if (!chosen.isEmpty() && box->findData(chosen) < 0)
            box->addItem(tr("%1 (not connected)").arg(QString::fromUtf8(chosen)), chosen);
        box->setCurrentIndex(std::max(box->findData(chosen), 0));
    };
    fill();
    connect(&m_player, &Player::devicesChanged, box, fill);
    connect(box, &QComboBox::activated, this, [this, box] {
        m_player.setSetting(&PlaybackSettings::device, box->currentData().toByteArray());
    });
    return box;
}

QWidget* AudioSettingsDialog::makeBufferBox()
{
    auto* box = new QComboBox;
    box->setObjectName("buffer");
    box->setToolTip(tr("A smaller buffer answers sooner. Choose a larger one if the sound breaks up."));
    for (const int milliseconds : PlaybackSettings::bufferSizes)
        box->addItem(tr("%1 ms").arg(milliseconds), milliseconds);
    box->setCurrentIndex(box->findData(m_player.settings().bufferMilliseconds));
    connect(box, &QComboBox::activated, this, [this, box] {
        m_player.setSetting(&PlaybackSettings::bufferMilliseconds, box->currentData().toInt());
    });
    return box;
}

QLayout* AudioSettingsDialog::makeLatencyRow()
{
    auto* latency = new QSpinBox;
    latency->setRange(-PlaybackSettings::mostLatency, PlaybackSettings::mostLatency);
    latency->setSuffix(tr(" ms"));
    latency->setAccessibleName(tr("Latency"));
    latency->setToolTip(
        tr("How much later you hear a sound than the device reports. The playhead waits that long."));
    latency->setValue(m_player.settings().latencyMilliseconds);
    connect(latency, &QSpinBox::valueChanged, this,
            [this](int value) { m_player.setSetting(&PlaybackSettings::latencyMilliseconds, value); });
    auto* row = new QHBoxLayout;
    row->addWidget(latency, 1);
    connect(addButton(*row, tr("Ca&librate…")), &QPushButton::clicked, this, [this, latency] {
        if (CalibrationDialog dialog(m_player, this); dialog.exec() == QDialog::Accepted)
            latency->setValue(dialog.latencyMilliseconds());
    });
    return row;
}

QLayout* AudioSettingsDialog::makeSoundFontRow()
{
    auto* name = new QLineEdit;
    name->setReadOnly(true);
    name->setAccessibleName(tr("SoundFont"));
    name->setPlaceholderText(tr("The system's General MIDI"));
    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    connect(addButton(*row, tr("C&hoose…")), &QPushButton::clicked, this,
            &AudioSettingsDialog::chooseSoundFont);
    QPushButton* reset = addButton(*row, tr("&Reset"));
    connect(reset, &QPushButton::clicked, this,
            [this] { m_player.setSetting(&PlaybackSettings::soundFont, {}); });
    const auto showChoice = [this, name, reset] {
        name->setText(m_player.settings().soundFont);
        reset->setEnabled(!name->text().isEmpty());
    };
    showChoice();
    connect(&m_player, &Player::settingsChanged, this, showChoice);
    return row;
}

void AudioSettingsDialog::chooseSoundFont()
{
    const QString file =
        QFileDialog::getOpenFileName(this, tr("Choose a SoundFont"), m_player.settings().soundFont,
                                     tr("SoundFonts (*.sf2 *.sf3 *.SF2 *.SF3)"));
    const auto tryOut = [&](Progress&) {
        std::ignore = Synthesiser(toPath(file), defaultSampleRate).render({});
    };
    try {
        if (!file.isEmpty() && runWithProgress(this, tr("Loading the SoundFont…"), tryOut))
            m_player.setSetting(&PlaybackSettings::soundFont, file);
    } catch (const Error& error) {
        tell(this, QMessageBox::Warning, QString::fromUtf8(error.what()));
    }
}

} // namespace cw
