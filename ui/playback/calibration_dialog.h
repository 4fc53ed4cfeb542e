#pragma once

#include <QDialog>

#include <vector>

class QLabel;
class QPushButton;

namespace cw {

class Player;

/// Measures the latency: the user taps along with a metronome, and the typical error is what the device
/// hides.
class CalibrationDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr double bpm = 100;
    static constexpr std::size_t leastTaps = 8;

    CalibrationDialog(Player& player, QWidget* parent);
    ~CalibrationDialog() override;

    /// Valid once the dialog is accepted.
    [[nodiscard]] int latencyMilliseconds() const;

private:
    void tap();

    Player& m_player;
    QLabel* m_result;
    QPushButton* m_accept = nullptr;
    std::vector<double> m_errors; ///< Seconds after the nearest click.
};

} // namespace cw
