#pragma once

#include <QDialog>

class QLayout;

namespace cw {

class Player;

/// Device, buffer, latency and SoundFont. Each takes effect at once, so that it can be heard.
class AudioSettingsDialog : public QDialog {
    Q_OBJECT

public:
    AudioSettingsDialog(Player& player, QWidget* parent);

private:
    [[nodiscard]] QWidget* makeDeviceBox();
    [[nodiscard]] QWidget* makeBufferBox();
    [[nodiscard]] QLayout* makeLatencyRow();
    [[nodiscard]] QLayout* makeSoundFontRow();
    void chooseSoundFont();

    Player& m_player;
};

} // namespace cw
