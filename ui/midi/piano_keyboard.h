#pragma once

#include <QWidget>

namespace cw {

[[nodiscard]] bool isBlackKey(int pitch);

/// Some octaves of piano keys around the chosen pitch. The arrows at its ends show other octaves.
class PianoKeyboard : public QWidget {
    Q_OBJECT

public:
    PianoKeyboard();

    /// Marks the key, and brings it into view.
    void setPitch(int pitch);
    [[nodiscard]] QRect keyRect(int pitch) const;

signals:
    void pressed(int pitch);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int octavesShown() const;
    /// White keys first, as they are drawn.
    [[nodiscard]] std::vector<int> keysShown() const;
    void showFromOctave(int octave);
    void revealPitch();

    int m_pitch = 60;
    int m_firstOctave = 4;
};

} // namespace cw
