#include "core/audio/stem_cutter.h"

#include "core/audio/decode.h"
#include "core/audio/frames_between.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <QDataStream>
#include <QtEndian>

#include <algorithm>
#include <limits>

namespace cw {

namespace {

/// libsndfile goes back to fill in the sizes, which a stream does not allow.
QByteArray wavHeader(int channels, int rate, qint64 dataBytes)
{
    constexpr quint16 plainPcm = 1;
    constexpr quint16 bits = 16;
    if (dataBytes + 36 > std::numeric_limits<quint32>::max())
        throw Error("unwritable-sound", say("A slice cannot be larger than 4 GB. Cut it again."));
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << static_cast<quint32>(dataBytes + 36);
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << plainPcm << static_cast<quint16>(channels) << rate << rate * channels * bits / 8
        << static_cast<quint16>(channels * bits / 8) << bits;
    out.writeRawData("data", 4);
    out << static_cast<quint32>(dataBytes);
    return header;
}

} // namespace

StemCutter::StemCutter(const std::filesystem::path& stem, Progress& progress)
{
    require(m_decoded.open());
    QByteArray bytes;
    streamSoundFile(stem, [&](const Samples& piece) {
        progress.report(progress.done());
        m_channels = piece.channels;
        m_rate = piece.rate;
        m_frames += piece.frames();
        bytes.resize(std::ssize(piece.values) * 2);
        qToLittleEndian<qint16>(piece.values.data(), std::ssize(piece.values), bytes.data());
        require(m_decoded.write(bytes) == bytes.size());
    });
    require(m_decoded.flush());
}

void StemCutter::cutAsWav(const SoundSlice& slice, const std::function<void(std::string_view)>& sink)
{
    constexpr qint64 bytesPerPiece = 1 << 18;
    const auto give = [&](const QByteArray& bytes) { sink(std::string_view(bytes.begin(), bytes.end())); };
    const auto [first, count] = framesBetween(slice.beginSeconds, slice.endSeconds, m_rate, m_frames);
    // Players take a file with no samples for a damaged one.
    if (count == 0)
        return give(wavHeader(1, m_rate, 2) + QByteArray(2, 0));
    give(wavHeader(m_channels, m_rate, count * m_channels * 2));
    require(m_decoded.seek(first * m_channels * 2));
    for (qint64 left = count * m_channels * 2; left > 0;) {
        const QByteArray piece = m_decoded.read(std::min(left, bytesPerPiece));
        require(!piece.isEmpty());
        give(piece);
        left -= piece.size();
    }
}

void StemCutter::require(bool succeeded) const
{
    if (!succeeded)
        throw Error("unwritable-file", say("A stem cannot be cut in the temporary folder: %1.",
                                           m_decoded.errorString().toStdString()));
}

} // namespace cw
