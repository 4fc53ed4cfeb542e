#pragma once

#include <QTimer>
#include <QWidget>

#include <array>

namespace cw {

class Player;

/// Left and right level before the limiter. The part past the mark is what the limiter takes off.
class LevelMeter : public QWidget {
    Q_OBJECT

public:
    explicit LevelMeter(Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    Player& m_player;
    QTimer m_timer;
    std::array<float, 2> m_levels{};
};

} // namespace cw
