#pragma once

#include "core/audio/encode.h"
#include "core/io/files.h"
#include "core/tempo/find_tempo.h"
#include "tests/slicing/signals.h"

#include <QtEndian>

namespace cw::test {

/// Noise that dies away within 50 ms.
inline void addBurst(Samples& samples, double start, int level)
{
    std::minstd_rand random(1);
    const Frames first = frameAt(start, samples.rate);
    const Frames length = samples.rate / 20;
    samples.values.resize(std::max(samples.frames(), first + length));
    for (Frames frame = 0; frame < length; ++frame) {
        const Frames value = (static_cast<int>(random() % (2 * level)) - level) * (length - frame) / length;
        samples.values[first + frame] = static_cast<std::int16_t>(samples.values[first + frame] + value);
    }
}

/// One sixteenth for each letter of the pattern: k is a kick, s a snare, h a hi-hat and n a note.
inline Samples groove(Beats beats, double seconds, std::string_view pattern = "k.h.s.h.k.h.s.hh",
                      int rate = 22'050)
{
    Samples samples{.rate = rate};
    for (int step = 0; step * 15 / beats.bpm < seconds; ++step) {
        const double time = beats.offsetSeconds + step * 15 / beats.bpm;
        const char hit = pattern[step % pattern.size()];
        if (hit == 'k' || hit == 'n')
            addTone(samples, time, 0.2, hit == 'k' ? 70 : 330 + 55 * (step % 7), 30);
        else if (hit != '.')
            addBurst(samples, time, hit == 's' ? 9'000 : 1'500);
    }
    return samples;
}

/// A WAV file with a title and an artist in its INFO list, if they are given.
inline std::string taggedWav(Samples samples, const QByteArray& title = {}, const QByteArray& artist = {})
{
    const auto chunk = [](const char* id, const QByteArray& body) {
        QByteArray size(4, 0);
        qToLittleEndian(static_cast<quint32>(body.size()), size.data());
        return id + size + body + QByteArray(body.size() % 2, 0);
    };
    QByteArray body =
        QByteArray::fromStdString(encodeSound(Clip(std::move(samples)), SoundFormat::Wav)).mid(8);
    if (!title.isEmpty())
        body += chunk("LIST", "INFO" + chunk("INAM", title + '\0') + chunk("IART", artist + '\0'));
    return chunk("RIFF", body).toStdString();
}

} // namespace cw::test

#define CW_COMPARE_NEAR(actual, expected, tolerance)                                                         \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance), qPrintable(QString::number(actual, 'f', 5)))
