#include "core/audio/sound_loader.h"

#include "core/audio/decode.h"
#include "core/model/text.h"

namespace cw {

LoadedSound withProblem(LoadedSound sound, SoundState state, Diagnostic problem)
{
    problem.severity = Severity::Warning;
    sound.state = state;
    sound.clip = {};
    sound.problem = std::make_shared<const Diagnostic>(std::move(problem));
    return sound;
}

SoundLoader::SoundLoader(SoundOptions options)
    : m_options(std::move(options)),
      m_synthesiser(m_options.soundFont,
                    m_options.rate == ownSampleRate ? defaultSampleRate : m_options.rate),
      m_folder(m_options.folder)
{
}

LoadedSound SoundLoader::load(const SoundFile& file, const std::stop_token& stop)
{
    LoadedSound sound = locate(file);
    const auto failed = [&](SoundState state, std::string code, std::string cause) {
        return withProblem(sound, state,
                           {.code = std::move(code), .message = std::move(cause), .file = file.name});
    };
    if (sound.file.empty())
        return failed(SoundState::Missing, "missing-sound", say("is missing. Put it in the song's folder."));
    if (m_options.insideFolderOnly && !m_options.folder.empty() &&
        !SongFolder(m_options.folder).contains(sound.file))
        return failed(SoundState::Outside, "sound-outside-folder",
                      say("lies outside the song's folder. Copy it into that folder."));
    try {
        sound.clip = decodeOnce(sound.file, stop);
    } catch (const Error& error) {
        return failed(SoundState::Unreadable, error.diagnostic().code, error.diagnostic().message);
    } catch (const std::bad_alloc&) {
        return failed(SoundState::Unreadable, "unreadable-sound", say("does not fit in memory. Cut it."));
    }
    if (sound.clip.empty())
        return failed(SoundState::Empty, "empty-sound", say("holds no sound. Export it again."));
    sound.state = SoundState::Ready;
    return sound;
}

LoadedSound SoundLoader::load(const MidiVoice& voice, const std::stop_token& stop)
{
    try {
        const Clip clip(m_synthesiser.render(voice, stop));
        return {.state = clip.empty() ? SoundState::Empty : SoundState::Ready, .clip = clip};
    } catch (const Error& error) {
        return withProblem({}, SoundState::Unreadable, error.diagnostic());
    }
}

void SoundLoader::lookAgain()
{
    const std::lock_guard lock(m_mutex);
    m_folder = SongFolder(m_options.folder);
    m_decoded.clear();
}

bool SoundLoader::hasChanged(const SoundFile& file, const LoadedSound& loaded)
{
    const LoadedSound now = locate(file);
    return now.file != loaded.file || now.modified != loaded.modified;
}

LoadedSound SoundLoader::locate(const SoundFile& file)
{
    LoadedSound sound;
    {
        const std::lock_guard lock(m_mutex);
        sound.file = m_folder.findSound(file.name).value_or(std::filesystem::path());
    }
    std::error_code ignored;
    sound.modified = std::filesystem::last_write_time(sound.file, ignored);
    return sound;
}

Clip SoundLoader::decodeOnce(const std::filesystem::path& file, const std::stop_token& stop)
{
    const auto key = file.lexically_normal().native();
    std::unique_lock lock(m_mutex);
    if (auto known = m_decoded[key].lock())
        return Clip(std::move(known));
    lock.unlock();
    Clip clip(decodeSoundFile(file, m_options.rate, stop));
    lock.lock();
    m_decoded[key] = clip.samples();
    return clip;
}

} // namespace cw
