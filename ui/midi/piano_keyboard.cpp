#include "ui/midi/piano_keyboard.h"

#include "core/model/sound.h"
#include "ui/theme/colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace cw {

namespace {

constexpr int arrowWidth = 14;
constexpr int narrowestOctave = 7 * 13;
constexpr int octaveCount = 11;

} // namespace

bool isBlackKey(int pitch)
{
    return std::string_view("wbwbwwbwbwbw")[pitch % 12] == 'b';
}

PianoKeyboard::PianoKeyboard()
{
    setObjectName("voiceKeyboard");
    setAccessibleName(tr("Piano keyboard"));
    setStatusTip(tr("Click: set the pitch"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(56);
    setMinimumWidth(narrowestOctave + 2 * arrowWidth);
}

int PianoKeyboard::octavesShown() const
{
    return std::clamp((width() - 2 * arrowWidth) / narrowestOctave, 1, octaveCount);
}

std::vector<int> PianoKeyboard::keysShown() const
{
    std::vector<int> keys(std::min(12 * octavesShown(), 128 - 12 * m_firstOctave));
    std::iota(keys.begin(), keys.end(), 12 * m_firstOctave);
    std::ranges::stable_partition(keys, std::not_fn(isBlackKey));
    return keys;
}

QRect PianoKeyboard::keyRect(int pitch) const
{
    constexpr std::array whitesBelow{0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6};
    const double keyWidth = (width() - 2.0 * arrowWidth) / (7 * octavesShown());
    const int whites = 7 * (pitch / 12 - m_firstOctave) + whitesBelow.at(pitch % 12);
    const double left = arrowWidth + whites * keyWidth;
    if (isBlackKey(pitch))
        return {qRound(left - 0.33 * keyWidth), 0, qRound(0.62 * keyWidth), height() * 3 / 5};
    return {qRound(left), 0, qRound(left + keyWidth) - qRound(left) - 1, height()};
}

void PianoKeyboard::showFromOctave(int octave)
{
    m_firstOctave = std::clamp(octave, 0, octaveCount - octavesShown());
    update();
}

void PianoKeyboard::revealPitch()
{
    showFromOctave(std::clamp(m_firstOctave, m_pitch / 12 - octavesShown() + 1, m_pitch / 12));
}

void PianoKeyboard::setPitch(int pitch)
{
    if (std::exchange(m_pitch, pitch) != pitch)
        revealPitch();
}

void PianoKeyboard::resizeEvent(QResizeEvent* /*event*/)
{
    revealPitch();
}

void PianoKeyboard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(colours().base));
    painter.setPen(QColor(colours().dimText));
    painter.drawText(QRect(0, 0, arrowWidth, height()), Qt::AlignCenter, QStringLiteral("‹"));
    painter.drawText(QRect(width() - arrowWidth, 0, arrowWidth, height()), Qt::AlignCenter,
                     QStringLiteral("›"));
    QFont font = painter.font();
    font.setPixelSize(8);
    painter.setFont(font);
    // A piano looks the same in every theme.
    const Colours& piano = coloursOf(Theme::Dark);
    painter.setPen(QColor(piano.field));
    for (const int pitch : keysShown()) {
        const QRgb colour = pitch == m_pitch ? piano.accent : isBlackKey(pitch) ? piano.field : piano.text;
        painter.fillRect(keyRect(pitch), QColor(colour));
        if (pitch % 12 == 0)
            painter.drawText(keyRect(pitch).adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                             QString::fromStdString(pitchName(pitch)));
    }
}

void PianoKeyboard::mousePressEvent(QMouseEvent* event)
{
    const int x = event->pos().x();
    if (x < arrowWidth || x >= width() - arrowWidth) {
        showFromOctave(m_firstOctave + (x < arrowWidth ? -1 : 1));
        return;
    }
    const std::vector<int> keys = keysShown();
    const auto key = std::find_if(keys.rbegin(), keys.rend(), [&](int pitch) {
        return keyRect(pitch).adjusted(0, 0, 1, 0).contains(event->pos());
    });
    if (key != keys.rend())
        emit pressed(*key);
}

} // namespace cw
