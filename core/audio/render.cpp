#include "core/audio/render.h"

#include "core/audio/encode.h"
#include "core/audio/known_peaks.h"
#include "core/audio/scheduler.h"
#include "core/io/files.h"
#include "core/model/parallel.h"
#include "core/model/text.h"

#include <mutex>

namespace cw {

namespace {

constexpr Frames segmentFrames = 65'536;
/// Small enough to stay in the processor's nearest cache while every cue is added to it.
constexpr Frames mixBlockFrames = 2'048;
/// 512 MB. The rest of a longer song is mixed twice: once to find the peak, and once to write it.
constexpr std::size_t mostKeptSegments = 2'048;

/// What keeps a mix with this peak within 16 bits.
float gainFor(float peak)
{
    return peak > 1 ? (fullScale - 2) / fullScale / peak : 1;
}

/// A part of the mix, turned down by as much as its own peak needs. As floats it would take twice the memory.
struct Segment {
    std::vector<std::int16_t> values;
    float peak = 0;
};

/// Leaves the mix of one segment in `stereo`.
MixPeak mixSegment(const Schedule& cues, Frames first, std::vector<float>& stereo)
{
    MixPeak peak;
    stereo.resize(2 * segmentFrames);
    std::span<const float> loudest;
    for (Frames done = 0; done < segmentFrames; done += mixBlockFrames) {
        const std::span<float> block = std::span(stereo).subspan(2 * done, 2 * mixBlockFrames);
        std::ranges::fill(block, 0.0F);
        mixSchedule(cues, first + done, block);
        if (const float level = peakOf(block); level > peak.level) {
            peak.level = level;
            loudest = block;
        }
    }
    if (!loudest.empty()) {
        const auto level = std::ranges::find(loudest, peak.level, [](float each) { return std::abs(each); });
        peak.frame = (&*level - stereo.data()) / 2;
    }
    return peak;
}

Segment segmentOf(std::span<const float> stereo, MixPeak peak)
{
    Segment segment{.peak = peak.level};
    appendAs16Bit(stereo, gainFor(peak.level), segment.values);
    return segment;
}

class Mixdown {
public:
    /// Mixes all of it once, which is `share` of the job. With `known`, only the peak is wanted.
    Mixdown(const Project& project, const std::shared_ptr<SoundBank>& bank, const RenderOptions& options,
            Progress& progress, double share, KnownPeaks* known = nullptr)
        : m_project(project),
          m_progress(progress),
          m_share(share),
          m_rate(bank->options().rate),
          m_scheduler(project, project.charts.at(options.chart), bank, options.balance),
          m_begin(frameAt(options.beginSeconds, m_rate)),
          m_known(known),
          m_kept(known ? 0 : mostKeptSegments)
    {
        if (options.endSeconds)
            m_end = frameAt(*options.endSeconds, m_rate);
        checkRange();
        bank->request(filesInPlayOrder(project, project.charts[options.chart]), SoundBank::Urgency::Later);
        runOnThreads(audioWorkerCount(), [this] { work(); });
    }

    [[nodiscard]] RenderReport report() const
    {
        return {static_cast<double>(end() - m_begin) / m_rate, m_peak,
                static_cast<double>(m_peakFrame) / m_rate, m_scheduler.problems()};
    }

    /// The next values of the finished mix; none at its end.
    std::span<const std::int16_t> next()
    {
        const Frames first = startOf(m_written);
        if (first >= end())
            return {};
        m_progress.report(m_share + (1 - m_share) * shareBefore(first));
        m_current = m_written < m_kept.size() ? std::move(m_kept[m_written]) : Segment();
        ++m_written;
        if (m_current.values.empty()) {
            const MixPeak peak = mixSegment(stretchFrom(first).cues, first, m_stereo);
            m_current = segmentOf(m_stereo, peak);
        }
        if (const float gain = gainFor(m_peak) / gainFor(m_current.peak); gain < 1) {
            for (std::int16_t& value : m_current.values)
                value = roundedSample(static_cast<float>(value) * gain);
        }
        return std::span(m_current.values).first(2 * std::min(segmentFrames, end() - first));
    }

private:
    [[nodiscard]] Frames end() const { return m_end.value_or(m_scheduler.end()); }
    [[nodiscard]] Frames startOf(std::size_t segment) const
    {
        return m_begin + static_cast<Frames>(segment) * segmentFrames;
    }
    [[nodiscard]] double shareBefore(Frames frame) const
    {
        return static_cast<double>(frame - m_begin) /
               static_cast<double>(std::max(end(), frame + 1) - m_begin);
    }

    void checkRange() const
    {
        if (m_begin < 0 || (m_end && *m_end <= m_begin))
            throw Error("empty-range",
                        say("The range to render must start at 0 or later, and end after its start."));
        if (end() - m_begin > frameAt(limits::songSeconds, m_rate))
            throw Error(
                "song-too-long",
                say("The render would last %1 seconds, and the limit is %2. Check the tempo and the stops, "
                    "or render a range.",
                    (end() - m_begin) / m_rate, limits::songSeconds));
    }

    Scheduler::Stretch stretchFrom(Frames first)
    {
        const Frames last = first + segmentFrames;
        Scheduler::Stretch stretch =
            m_scheduler.stretch({first, std::min(last, m_end.value_or(last))}, Scheduler::Loading::Wait);
        for (; m_problemsSeen < m_scheduler.problems().size(); ++m_problemsSeen) {
            Diagnostic problem = m_scheduler.problems()[m_problemsSeen];
            problem.severity = Severity::Error;
            if (problem.code == "sound-outside-folder" || m_project.sound(problem.sound).voice())
                throw Error(std::move(problem));
        }
        return stretch;
    }

    void work()
    {
        try {
            std::vector<float> stereo;
            while (mixNextSegment(stereo)) {
            }
        } catch (...) {
            m_failed = true;
            throw;
        }
    }

    bool mixNextSegment(std::vector<float>& stereo)
    {
        std::unique_lock lock(m_mutex);
        const std::size_t segment = m_planned;
        const Frames first = startOf(segment);
        if (m_failed || (segment > 0 && first >= end()))
            return false;
        ++m_planned;
        m_progress.report(m_share * shareBefore(first));
        const Scheduler::Stretch stretch = stretchFrom(first);
        if (m_begin > 0 && m_begin >= end())
            throw Error("empty-range", say("The range to render starts after the song has ended."));
        if (stretch.cues.empty())
            return true;
        const std::size_t fingerprint = m_known ? m_fingerprints.of(stretch, first) : 0;
        lock.unlock();
        const std::optional<MixPeak> known = m_known ? m_known->find(fingerprint) : std::nullopt;
        const MixPeak peak = known ? *known : mixSegment(stretch.cues, first, stereo);
        if (m_known)
            m_known->add(fingerprint, peak);
        if (segment < m_kept.size())
            m_kept[segment] = segmentOf(stereo, peak);
        lock.lock();
        if (peak.level > m_peak || (peak.level == m_peak && first + peak.frame < m_peakFrame)) {
            m_peak = peak.level;
            m_peakFrame = first + peak.frame;
        }
        return true;
    }

    const Project& m_project;
    Progress& m_progress;
    double m_share;
    int m_rate;
    Scheduler m_scheduler;
    Frames m_begin;
    std::optional<Frames> m_end;
    KnownPeaks* m_known;

    std::mutex m_mutex;
    std::atomic<bool> m_failed = false;
    std::vector<Segment> m_kept;
    StretchFingerprints m_fingerprints;
    std::size_t m_planned = 0;
    std::size_t m_problemsSeen = 0;
    float m_peak = 0;
    Frames m_peakFrame = 0;

    std::size_t m_written = 0;
    Segment m_current;
    std::vector<float> m_stereo;
};

bool isPlayedBy(const Project& project, const Chart& chart, const std::filesystem::path& file)
{
    const QString stem = toQString(file.stem());
    SongFolder folder(project.folder);
    return std::ranges::any_of(filesInPlayOrder(project, chart), [&](const SoundSource& source) {
        const std::string& name = std::get<SoundFile>(source).name;
        std::error_code absent;
        return QString::fromStdString(name).contains(stem, Qt::CaseInsensitive) &&
               equivalent(folder.findSound(name).value_or(std::filesystem::path()), file, absent);
    });
}

} // namespace

RenderReport renderToFile(const Project& project, const std::shared_ptr<SoundBank>& bank,
                          const RenderOptions& options, const std::filesystem::path& file, Progress& progress)
{
    const std::optional<SoundFormat> format = soundFormatOf(file);
    if (!format)
        throw Error("unknown-format", say("is not the name of a sound file. End it in .wav, .ogg or .flac."),
                    toUtf8(file));
    if (std::ranges::any_of(project.charts,
                            [&](const Chart& chart) { return isPlayedBy(project, chart, file); }))
        throw Error("overwrites-sound", say("is one of the song's own sounds. Render to another name."),
                    toUtf8(file));
    Mixdown mix(project, bank, options, progress, format == SoundFormat::Wav ? 0.8 : 0.4);
    writeSoundFile(file, *format, 2, bank->options().rate, [&] { return mix.next(); });
    return mix.report();
}

Samples renderSamples(const Project& project, const std::shared_ptr<SoundBank>& bank,
                      const RenderOptions& options, Progress& progress)
{
    Mixdown mix(project, bank, options, progress, 0.9);
    Samples samples{.channels = 2, .rate = bank->options().rate};
    samples.values.reserve(2 * frameAt(mix.report().seconds, samples.rate));
    for (auto values = mix.next(); !values.empty(); values = mix.next())
        samples.values.insert(samples.values.end(), values.begin(), values.end());
    return samples;
}

RenderReport measureMix(const Project& project, const std::shared_ptr<SoundBank>& bank,
                        const RenderOptions& options, KnownPeaks& known, Progress& progress)
{
    return Mixdown(project, bank, options, progress, 1, &known).report();
}

} // namespace cw
