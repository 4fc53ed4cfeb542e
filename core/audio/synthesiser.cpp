#include "core/audio/synthesiser.h"

#include "core/io/files.h"
#include "core/model/diagnostic.h"
#include "core/model/progress.h"
#include "core/model/text.h"

#include <QFileInfo>
#include <QLibrary>
#include <QStandardPaths>

#include <fluidsynth.h>

namespace cw {

namespace {

#ifdef Q_OS_LINUX
/// Linking FluidSynth would load some sixty libraries at the start of every run, so it is opened on first
/// use.
QFunctionPointer fluidFunction(QLibrary& library, const char* name)
{
    const QFunctionPointer function = library.resolve(name);
    if (!function)
        throw Error("no-synthesiser", say("MIDI voices need FluidSynth 2.2 or later. Install it. (%1)",
                                          library.errorString().toStdString()));
    return function;
}

#define CW_FLUID(name)                                                                                       \
    decltype(&::name) const name = reinterpret_cast<decltype(&::name)>(fluidFunction(library, #name))
#else
// Elsewhere it ships with the program, and only a library that is linked gets copied.
#define CW_FLUID(name) decltype(&::name) const name = &::name
#endif

struct Fluid {
#ifdef Q_OS_LINUX
    QLibrary library{"fluidsynth", 3};
#endif
    CW_FLUID(new_fluid_settings);
    CW_FLUID(delete_fluid_settings);
    CW_FLUID(new_fluid_synth);
    CW_FLUID(delete_fluid_synth);
    CW_FLUID(fluid_audio_driver_register);
    CW_FLUID(fluid_is_soundfont);
    CW_FLUID(fluid_set_log_function);
    CW_FLUID(fluid_settings_setint);
    CW_FLUID(fluid_settings_setnum);
    CW_FLUID(fluid_synth_all_sounds_off);
    CW_FLUID(fluid_synth_get_active_voice_count);
    CW_FLUID(fluid_synth_noteoff);
    CW_FLUID(fluid_synth_noteon);
    CW_FLUID(fluid_synth_program_change);
    CW_FLUID(fluid_synth_sfload);
    CW_FLUID(fluid_synth_write_float);

    Fluid()
    {
        std::array<const char*, 1> noDrivers{};
        fluid_audio_driver_register(noDrivers.data());
        for (int level = 0; level < LAST_LOG_LEVEL; ++level)
            fluid_set_log_function(level, nullptr, nullptr);
    }
};

const Fluid& fluid()
{
    static const Fluid functions;
    return functions;
}

QString systemSoundFont()
{
    for (const char* name :
         {"sounds/sf2/default-GM.sf2", "sounds/sf3/default-GM.sf3", "soundfonts/default.sf2"}) {
        if (QString found = QStandardPaths::locate(QStandardPaths::GenericDataLocation, name);
            !found.isEmpty())
            return found;
    }
    throw Error("no-soundfont",
                say("MIDI voices need a SoundFont, and this system has none. Install a General MIDI "
                    "one, such as timgm6mb-soundfont, or choose a file."));
}

/// Drops the silence at the end, and the second channel if it repeats the first.
void compact(Samples& samples)
{
    std::vector<std::int16_t>& values = samples.values;
    const auto last =
        std::find_if(values.rbegin(), values.rend(), [](int value) { return std::abs(value) > 1; });
    const std::size_t frames = (values.rend() - last + 1) / 2;
    bool differ = false;
    for (std::size_t frame = 0; frame < frames; ++frame)
        differ |= values[2 * frame] != values[2 * frame + 1];
    samples.channels = differ ? 2 : 1;
    for (std::size_t frame = 0; !differ && frame < frames; ++frame)
        values[frame] = values[2 * frame];
    values.resize(frames * samples.channels);
    values.shrink_to_fit();
}

} // namespace

class Synthesiser::Engine {
public:
    Engine(const std::filesystem::path& soundFont, int rate) : m_rate(rate)
    {
        const QString font = soundFont.empty() ? systemSoundFont() : toQString(soundFont);
        const QByteArray fontName = font.toUtf8();
        const auto unreadable = [&] {
            return Error("unreadable-soundfont",
                         say("cannot be read as a SoundFont. Choose an .sf2 or .sf3 file."),
                         font.toStdString());
        };
        if (!QFileInfo(font).isFile() || !fluid().fluid_is_soundfont(fontName.constData()))
            throw unreadable();
        if (fluid().fluid_settings_setnum(m_settings.get(), "synth.sample-rate", rate) != FLUID_OK)
            throw Error(
                "no-synthesiser",
                say("MIDI voices cannot be played at %1 Hz. Choose a rate from 8000 to 96000.", rate));
        fluid().fluid_settings_setnum(m_settings.get(), "synth.gain", 0.6);
        fluid().fluid_settings_setint(m_settings.get(), "synth.polyphony", 32);
        for (const char* name :
             {"synth.reverb.active", "synth.chorus.active", "synth.threadsafe-api", "synth.lock-memory"})
            fluid().fluid_settings_setint(m_settings.get(), name, 0);
        {
            // The first call fills FluidSynth's global tables, and a second would not wait for that.
            static std::mutex creating;
            const std::scoped_lock lock(creating);
            m_synth.reset(fluid().new_fluid_synth(m_settings.get()));
        }
        if (!m_synth || fluid().fluid_synth_sfload(m_synth.get(), fontName.constData(), 1) == FLUID_FAILED)
            throw unreadable();
    }

    Samples render(const MidiVoice& voice, const std::stop_token& stop)
    {
        const int channel = voice.channel - 1;
        Samples samples{.channels = 2, .rate = m_rate};
        fluid().fluid_synth_program_change(m_synth.get(), channel, voice.instrument);
        // A voice's first samples depend a little on the voice before. After a false start, that is itself.
        fluid().fluid_synth_noteon(m_synth.get(), channel, voice.pitch, voice.velocity);
        advance(stepFrames);
        silence(channel);
        fluid().fluid_synth_noteon(m_synth.get(), channel, voice.pitch, voice.velocity);
        run(voice.durationSeconds, false, samples, stop);
        fluid().fluid_synth_noteoff(m_synth.get(), channel, voice.pitch);
        run(longestReleaseSeconds, true, samples, stop);
        silence(channel);
        compact(samples);
        return samples;
    }

private:
    /// FluidSynth works in steps of this size. Whole steps make every voice start alike.
    static constexpr int stepFrames = 64;
    static constexpr int blockFrames = 32 * stepFrames;

    std::span<const float> advance(int frames)
    {
        fluid().fluid_synth_write_float(m_synth.get(), frames, m_block.data(), 0, 2, m_block.data(), 1, 2);
        return std::span(m_block).first(2 * frames);
    }

    void silence(int channel)
    {
        fluid().fluid_synth_all_sounds_off(m_synth.get(), channel);
        advance(stepFrames);
    }

    void run(double seconds, bool endsWhenQuiet, Samples& samples, const std::stop_token& stop)
    {
        constexpr float quiet = 2 / fullScale;
        Frames left = std::max<Frames>(1, frameAt(seconds / stepFrames, m_rate)) * stepFrames;
        for (; left > 0 && fluid().fluid_synth_get_active_voice_count(m_synth.get()) > 0;
             left -= blockFrames) {
            if (stop.stop_requested())
                throw Cancelled();
            const std::span<const float> block =
                advance(static_cast<int>(std::min<Frames>(left, blockFrames)));
            appendAs16Bit(block, 1, samples.values);
            if (endsWhenQuiet && peakOf(block) < quiet)
                break;
        }
    }

    int m_rate;
    std::unique_ptr<fluid_settings_t, void (*)(fluid_settings_t*)> m_settings{fluid().new_fluid_settings(),
                                                                              fluid().delete_fluid_settings};
    std::unique_ptr<fluid_synth_t, void (*)(fluid_synth_t*)> m_synth{nullptr, fluid().delete_fluid_synth};
    std::array<float, 2 * blockFrames> m_block{};
};

MidiVoice canonicalVoice(MidiVoice voice)
{
    constexpr int millisecondsPerSecond = 1000;
    if (voice.channel != MidiVoice::drumChannel)
        voice.channel = 1;
    for (std::uint8_t* value : {&voice.instrument, &voice.pitch, &voice.velocity})
        *value = std::min<std::uint8_t>(*value, 127);
    const Frames held = frameAt(std::min(voice.durationSeconds, longestVoiceSeconds), millisecondsPerSecond);
    voice.durationSeconds = static_cast<double>(std::max<Frames>(held, 1)) / millisecondsPerSecond;
    return voice;
}

Synthesiser::Synthesiser(std::filesystem::path soundFont, int rate)
    : m_soundFont(std::move(soundFont)), m_rate(rate)
{
}

Synthesiser::~Synthesiser() = default;

Samples Synthesiser::render(const MidiVoice& voice, const std::stop_token& stop)
{
    std::unique_ptr<Engine> engine;
    {
        const std::lock_guard lock(m_mutex);
        if (m_idleEngines.empty())
            m_idleEngines.push_back(std::make_unique<Engine>(m_soundFont, m_rate));
        engine = std::move(m_idleEngines.back());
        m_idleEngines.pop_back();
    }
    Samples samples = engine->render(canonicalVoice(voice), stop);
    const std::lock_guard lock(m_mutex);
    m_idleEngines.push_back(std::move(engine));
    return samples;
}

} // namespace cw
