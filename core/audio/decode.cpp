#include "core/audio/decode.h"

#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/progress.h"
#include "core/model/text.h"

#include <QFile>
#include <QFileInfo>

#include <sndfile.h>
#include <soxr.h>

#include <numeric>

namespace cw {

namespace {

constexpr Frames framesPerRead = 16'384;

QFile& fileAt(void* pointer)
{
    return *static_cast<QFile*>(pointer);
}

constexpr SF_VIRTUAL_IO fileCalls{
    .get_filelen = [](void* file) -> sf_count_t { return fileAt(file).size(); },
    .seek = [](sf_count_t offset, int whence, void* pointer) -> sf_count_t {
        QFile& file = fileAt(pointer);
        offset += whence == SEEK_CUR ? file.pos() : whence == SEEK_END ? file.size() : 0;
        return offset >= 0 && file.seek(offset) ? offset : -1;
    },
    .read = [](void* into, sf_count_t count, void* file) -> sf_count_t {
        return std::max<qint64>(0, fileAt(file).read(static_cast<char*>(into), count));
    },
    .tell = [](void* file) -> sf_count_t { return fileAt(file).pos(); }};

class Decoder {
public:
    Decoder(const std::filesystem::path& path, std::stop_token stop) : m_file(path), m_stop(std::move(stop))
    {
    }

    /// False for a file of no bytes.
    bool open()
    {
        // Opening a pipe or a device could wait for ever.
        if (!QFileInfo(m_file).isFile())
            refuse(say("cannot be read: there is no such file."));
        if (!m_file.open(QIODevice::ReadOnly))
            refuse(say("cannot be read: %1.", m_file.errorString().toStdString()));
        if (m_file.size() == 0)
            return false;
        // Given a descriptor, libsndfile closes it when the file is damaged, even if told not to.
        m_sound.reset(sf_open_virtual(&m_calls, SFM_READ, &m_info, &m_file));
        if (!m_sound)
            refuse(say("is damaged, or is not a WAV, AIFF, FLAC, Ogg or MP3 file. Export it again."));
        if (m_info.samplerate < lowestSampleRate || m_info.samplerate > highestSampleRate)
            refuse(say("has a sample rate of %1 Hz. Export it again at a usual rate.", m_info.samplerate));
        return true;
    }

    double seconds()
    {
        if (!open())
            return 0;
        const Frames frames = m_info.frames == SF_COUNT_MAX ? decode(ownSampleRate).frames() : m_info.frames;
        checkLength(frames);
        return static_cast<double>(frames) / m_info.samplerate;
    }

    Header tags()
    {
        Header header;
        if (!open())
            return header;
        for (const auto& [field, tag] : {std::pair{Field::Title, SF_STR_TITLE},
                                         {Field::Artist, SF_STR_ARTIST},
                                         {Field::Genre, SF_STR_GENRE}}) {
            if (const QString text = QString::fromUtf8(sf_get_string(m_sound.get(), tag)).simplified();
                !text.isEmpty())
                header[field] = text.toStdString();
        }
        return header;
    }

    Samples decode(int rate)
    {
        start(rate);
        // A stream that was cut short states no length.
        if (m_info.frames != SF_COUNT_MAX)
            m_samples.values.reserve(resampledFrames(m_info.frames) * m_samples.channels);
        readValues([] {});
        m_samples.values.shrink_to_fit();
        return std::move(m_samples);
    }

    void stream(const std::function<void(const Samples&)>& sink)
    {
        start(ownSampleRate);
        readValues([&] {
            sink(m_samples);
            m_samples.values.clear();
        });
    }

private:
    void start(int rate)
    {
        m_samples.channels = std::min(m_info.channels, 2);
        m_samples.rate = rate == ownSampleRate ? m_info.samplerate : rate;
        if (m_info.frames != SF_COUNT_MAX)
            checkLength(m_info.frames);
    }

    void readValues(const std::function<void()>& afterEachRead)
    {
        if ((m_info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_PCM_16 && m_info.channels <= 2 &&
            m_samples.rate == m_info.samplerate)
            copyValues(afterEachRead);
        else
            convertValues(afterEachRead);
    }

    [[noreturn]] void refuse(std::string cause) const
    {
        throw Error("unreadable-sound", std::move(cause), m_file.fileName().toStdString());
    }

    void checkLength(Frames frames) const
    {
        if (m_stop.stop_requested())
            throw Cancelled();
        if (static_cast<double>(frames) > limits::soundSeconds * m_info.samplerate)
            refuse(say("lasts longer than the limit of %1 seconds. Cut it.", limits::soundSeconds));
    }

    [[nodiscard]] bool isOfType(int type) const { return (m_info.format & SF_FORMAT_TYPEMASK) == type; }

    /// libsndfile tells of this only in its log. Some whole Ogg files state more frames than they have.
    [[nodiscard]] bool skippedAnOggPage() const
    {
        std::array<char, 4096> log{};
        sf_command(m_sound.get(), SFC_GET_LOG_INFO, log.data(), static_cast<int>(log.size()));
        return std::string_view(log.data()).find("reports a hole") != std::string_view::npos;
    }

    /// All that follows a skipped page would sound early, and FLAC stops at damage. A file that is only cut
    /// short is right as far as it goes.
    void checkForGaps(Frames decoded) const
    {
        if (m_info.frames != SF_COUNT_MAX && decoded < m_info.frames &&
            (isOfType(SF_FORMAT_FLAC) ? !m_file.atEnd() : skippedAnOggPage()))
            refuse(say("is damaged, so part of its sound is missing. Copy or export it again."));
    }

    [[nodiscard]] Frames resampledFrames(Frames frames) const
    {
        return (frames * m_samples.rate + m_info.samplerate / 2) / m_info.samplerate;
    }

    void copyValues(const std::function<void()>& afterEachRead)
    {
        std::vector<std::int16_t>& values = m_samples.values;
        Frames done = 0;
        for (Frames read = 1; done < m_info.frames && read > 0; done += read) {
            checkLength(done);
            const Frames wanted = std::min(4 * framesPerRead, m_info.frames - done);
            const std::size_t kept = values.size();
            values.resize(kept + wanted * m_info.channels);
            read = sf_readf_short(m_sound.get(), &values[kept], wanted);
            values.resize(kept + read * m_info.channels);
            afterEachRead();
        }
        checkForGaps(done);
    }

    /// Front left and right keep their sides, and the others go to both. In Ogg, the centre stands between
    /// them.
    void foldToStereo(std::vector<float>& levels, Frames frames) const
    {
        const bool centreIsSecond = isOfType(SF_FORMAT_OGG) && m_info.channels != 4;
        for (Frames frame = 0; frame < frames; ++frame) {
            const auto first = levels.begin() + frame * m_info.channels;
            if (centreIsSecond)
                std::swap(first[1], first[2]);
            const float others = std::accumulate(first + 2, first + m_info.channels, 0.0F) / 2;
            const std::array sides{first[0] + others, first[1] + others};
            std::ranges::transform(sides, levels.begin() + frame * 2, [](float side) { return side / 2; });
        }
    }

    void convertValues(const std::function<void()>& afterEachRead)
    {
        const int channels = m_samples.channels;
        std::unique_ptr<soxr, decltype(&soxr_delete)> resampler(nullptr, soxr_delete);
        if (m_samples.rate != m_info.samplerate) {
            resampler.reset(
                soxr_create(m_info.samplerate, m_samples.rate, channels, nullptr, nullptr, nullptr, nullptr));
            if (!resampler)
                refuse(say("cannot be resampled from %1 Hz. Export it again.", m_info.samplerate));
        }
        std::vector<float> levels(framesPerRead * m_info.channels);
        Frames done = 0;
        for (Frames read = 1; read > 0; done += read) {
            checkLength(done);
            read = sf_readf_float(m_sound.get(), levels.data(), framesPerRead);
            if (m_info.channels > 2)
                foldToStereo(levels, read);
            if (resampler)
                resample(resampler.get(), std::span(levels).first(read * channels));
            else
                appendAs16Bit(std::span(levels).first(read * channels), 1, m_samples.values);
            afterEachRead();
        }
        checkForGaps(done);
    }

    /// Empty `levels` end the stream.
    void resample(soxr_t resampler, std::span<const float> levels)
    {
        const std::size_t channels = m_samples.channels;
        const bool ended = levels.empty();
        m_resampled.resize(framesPerRead * channels);
        std::size_t made = 0;
        do {
            std::size_t used = 0;
            if (soxr_process(resampler, ended ? nullptr : levels.data(), levels.size() / channels, &used,
                             m_resampled.data(), framesPerRead, &made))
                refuse(say("cannot be resampled. Export it again."));
            appendAs16Bit(std::span(m_resampled).first(made * channels), 1, m_samples.values);
            levels = levels.subspan(used * channels);
        } while (ended ? made > 0 : !levels.empty());
    }

    QFile m_file;
    SF_VIRTUAL_IO m_calls = fileCalls;
    std::stop_token m_stop;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> m_sound{nullptr, sf_close};
    std::vector<float> m_resampled;
    Samples m_samples;
};

} // namespace

Samples decodeSoundFile(const std::filesystem::path& path, int rate, const std::stop_token& stop)
{
    Decoder decoder(path, stop);
    return decoder.open() ? decoder.decode(rate) : Samples();
}

void streamSoundFile(const std::filesystem::path& path, const std::function<void(const Samples&)>& sink)
{
    if (Decoder decoder(path, {}); decoder.open())
        decoder.stream(sink);
}

double soundFileSeconds(const std::filesystem::path& path)
{
    return Decoder(path, {}).seconds();
}

Header readSoundTags(const std::filesystem::path& path)
{
    return Decoder(path, {}).tags();
}

} // namespace cw
