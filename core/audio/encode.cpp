#include "core/audio/encode.h"

#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/text.h"

#include <sndfile.h>
#include <soxr.h>

namespace cw {

namespace {

struct Encoding {
    SoundFormat format;
    std::string_view extension;
    int code;
};

constexpr std::array encodings{
    Encoding{SoundFormat::Wav, ".wav", static_cast<int>(SF_FORMAT_WAV) | SF_FORMAT_PCM_16},
    Encoding{SoundFormat::Ogg, ".ogg", static_cast<int>(SF_FORMAT_OGG) | SF_FORMAT_VORBIS},
    Encoding{SoundFormat::Flac, ".flac", static_cast<int>(SF_FORMAT_FLAC) | SF_FORMAT_PCM_16},
};

/// Takes the place of an `AtomicFile`.
struct MemoryFile {
    void write(std::string_view more)
    {
        bytes.replace(at, more.size(), more);
        at += std::ssize(more);
    }
    void seek(std::int64_t offset) { at = std::min(offset, size()); }
    [[nodiscard]] std::int64_t offset() const { return at; }
    [[nodiscard]] std::int64_t size() const { return std::ssize(bytes); }

    std::string bytes;
    std::int64_t at = 0;
};

/// Lets libsndfile write to `File`. An exception must not pass through C, so it waits here.
template <typename File>
struct Destination {
    File& file;
    std::exception_ptr failure;

    template <typename Step>
    static sf_count_t run(void* pointer, const Step& step)
    {
        auto& self = *static_cast<Destination*>(pointer);
        try {
            return self.failure ? 0 : step(self.file);
        } catch (...) {
            self.failure = std::current_exception();
            return 0;
        }
    }
    static sf_count_t size(void* self)
    {
        return run(self, [](File& target) { return target.size(); });
    }
    static sf_count_t tell(void* self)
    {
        return run(self, [](File& target) { return target.offset(); });
    }
    static sf_count_t seek(sf_count_t offset, int whence, void* self)
    {
        return run(self, [&](File& target) {
            target.seek(offset + (whence == SEEK_CUR   ? target.offset()
                                  : whence == SEEK_END ? target.size()
                                                       : 0));
            return target.offset();
        });
    }
    static sf_count_t write(const void* bytes, sf_count_t count, void* self)
    {
        return run(self, [&](File& target) {
            target.write({static_cast<const char*>(bytes), static_cast<std::size_t>(count)});
            return count;
        });
    }
};

template <typename File>
void encodeInto(File& file, SoundFormat format, int channels, int rate, const SampleStream& next)
{
    // The Vorbis encoder keeps each write on its stack.
    constexpr std::size_t valuesPerWrite = 65'536;
    constexpr std::int64_t largestWav = (4LL << 30) - (1 << 20);
    const Encoding& encoding = encodings.at(static_cast<std::size_t>(format));
    using Calls = Destination<File>;
    Calls destination{file};
    const auto check = [&](bool succeeded) {
        if (destination.failure)
            std::rethrow_exception(destination.failure);
        if (!succeeded)
            throw Error("unwritable-sound",
                        say("A %1 file cannot be written at %2 Hz. Choose another format or rate.",
                            encoding.extension, rate));
    };

    SF_VIRTUAL_IO calls{Calls::size, Calls::seek, nullptr, Calls::write, Calls::tell};
    SF_INFO info{.samplerate = rate, .channels = channels, .format = encoding.code};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> sound(
        sf_open_virtual(&calls, SFM_WRITE, &info, &destination), sf_close);
    check(sound != nullptr);
    if (format == SoundFormat::Ogg) {
        double quality = 0.6;
        sf_command(sound.get(), SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    }
    // Otherwise a FLAC file with no samples would get no header. An Ogg file would get two.
    if (format == SoundFormat::Flac)
        sf_command(sound.get(), SFC_UPDATE_HEADER_NOW, nullptr, 0);
    for (auto values = next(); !values.empty(); values = next()) {
        for (std::size_t done = 0; done < values.size(); done += valuesPerWrite) {
            const auto count = static_cast<sf_count_t>(std::min(valuesPerWrite, values.size() - done));
            check(sf_write_short(sound.get(), &values[done], count) == count);
            if (format == SoundFormat::Wav && file.offset() > largestWav)
                throw Error("unwritable-sound",
                            say("A .wav file cannot be larger than 4 GB. Choose .flac or .ogg."));
        }
    }
    check(sf_close(sound.release()) == 0);
}

constexpr int highestOggRate = 192'000;

Clip resampled(const Clip& clip, int rate)
{
    Samples samples{.channels = clip.channels(), .rate = rate};
    const auto frames = static_cast<std::size_t>(frameAt(clip.seconds(), rate));
    samples.values.resize(frames * samples.channels);
    soxr_io_spec_t values = soxr_io_spec(SOXR_INT16_I, SOXR_INT16_I);
    values.flags |= SOXR_NO_DITHER;
    if (frames > 0 &&
        soxr_oneshot(clip.rate(), rate, samples.channels, clip.values().data(), clip.frames(), nullptr,
                     samples.values.data(), frames, nullptr, &values, nullptr, nullptr))
        throw Error("unwritable-sound", say("A sound cannot be resampled from %1 Hz.", clip.rate()));
    return Clip(std::move(samples));
}

} // namespace

std::string_view extensionOf(SoundFormat format)
{
    return encodings.at(static_cast<std::size_t>(format)).extension;
}

std::optional<SoundFormat> soundFormatOf(const std::filesystem::path& file)
{
    const std::string extension = lowerCase(toUtf8(file.extension()));
    const auto* found = std::ranges::find(encodings, extension, &Encoding::extension);
    return found == encodings.end() ? std::nullopt : std::optional(found->format);
}

std::string encodeSound(const Clip& clip, SoundFormat format)
{
    Progress unwatched;
    return encodeSound(clip, format, unwatched);
}

std::string encodeSound(const Clip& clip, SoundFormat format, Progress& progress)
{
    if (format == SoundFormat::Ogg && clip.rate() > highestOggRate)
        return encodeSound(resampled(clip, defaultSampleRate), format, progress);
    constexpr std::size_t valuesPerStep = 65'536;
    MemoryFile file;
    std::span<const std::int16_t> values = clip.values();
    encodeInto(file, format, clip.channels(), clip.rate(), [&] {
        progress.report(progress.done());
        const std::size_t count = std::min(valuesPerStep, values.size());
        return std::exchange(values, values.subspan(count)).first(count);
    });
    return std::move(file.bytes);
}

void writeSoundFile(const std::filesystem::path& path, SoundFormat format, int channels, int rate,
                    const SampleStream& next)
{
    AtomicFile file(path);
    encodeInto(file, format, channels, rate, next);
    file.commit();
}

} // namespace cw
