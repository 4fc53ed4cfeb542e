#include "core/audio/sound_bank.h"

#include "core/model/progress.h"
#include "core/model/text.h"

#include <ranges>
#include <set>

namespace cw {

namespace {

constexpr std::size_t voiceByteBudget = 48U << 20;
constexpr std::uint64_t fileByteLimit = 4ULL << 30;

/// What has to be loaded for `source`.
SoundSource bankKey(const SoundSource& source)
{
    if (const auto* slice = std::get_if<SoundSlice>(&source))
        return SoundFile{slice->name};
    if (const auto* voice = std::get_if<MidiVoice>(&source))
        return canonicalVoice(*voice);
    return source;
}

bool isFile(const SoundSource& key)
{
    return std::holds_alternative<SoundFile>(key);
}

LoadedSound partFor(const SoundSource& source, LoadedSound whole)
{
    const auto* slice = std::get_if<SoundSlice>(&source);
    if (!slice || whole.state != SoundState::Ready)
        return whole;
    whole.clip = whole.clip.between(slice->beginSeconds, slice->endSeconds);
    if (whole.clip.empty())
        whole.state = SoundState::Empty;
    return whole;
}

std::size_t bytesOf(const LoadedSound& sound)
{
    return sound.state == SoundState::Pending ? 0 : sizeof sound + sound.clip.values().size_bytes();
}

} // namespace

SoundSource musicOf(const Project& project, const Chart& chart)
{
    const std::string name(trimmed(project.field(chart, Field::Music)));
    return name.empty() ? SoundSource() : SoundFile{name};
}

std::vector<SoundSource> filesInPlayOrder(const Project& project, const Chart& chart)
{
    std::vector<SoundSource> files;
    std::set<SoundSource> listed;
    const auto add = [&](const SoundSource& source) {
        if (SoundSource key = bankKey(source); isFile(key) && listed.insert(key).second)
            files.push_back(std::move(key));
    };
    add(musicOf(project, chart));
    std::vector<char> seen(project.sounds->size());
    for (const Note& note : chart.notes) {
        for (const SoundId id : {note.sound, note.tailSound}) {
            if (note.kind == NoteKind::Normal && id < seen.size() && !std::exchange(seen[id], 1))
                add(project.sound(id).source);
        }
    }
    return files;
}

unsigned audioWorkerCount()
{
    return std::clamp(std::thread::hardware_concurrency(), 1U, 6U);
}

SoundBank::SoundBank(SoundOptions options, std::function<void()> onArrival)
    : m_loader(std::move(options)), m_onArrival(std::move(onArrival))
{
}

LoadedSound SoundBank::peek(const SoundSource& source)
{
    if (source.index() == 0)
        return {.state = SoundState::Undefined};
    const SoundSource key = bankKey(source);
    const Lock lock(m_mutex);
    const auto found = m_entries.find(key);
    if (found == m_entries.end())
        return {};
    found->second.lastUse = ++m_counter;
    return partFor(source, found->second.sound);
}

LoadedSound SoundBank::load(const SoundSource& source)
{
    if (source.index() == 0)
        return {.state = SoundState::Undefined};
    const SoundSource key = bankKey(source);
    Lock lock(m_mutex);
    m_arrived.wait(lock, [&] { return entryFor(key).job == 0; });
    Entry& entry = entryFor(key);
    entry.lastUse = ++m_counter;
    return partFor(source, entry.sound.state == SoundState::Pending ? fill(key, lock, {}) : entry.sound);
}

void SoundBank::request(std::span<const SoundSource> sources, Urgency urgency)
{
    std::vector<SoundSource> keys;
    const Lock lock(m_mutex);
    for (const SoundSource& source : sources) {
        if (source.index() == 0)
            continue;
        SoundSource key = bankKey(source);
        Entry& entry = entryFor(key);
        if (entry.sound.state == SoundState::Pending && !(entry.queued && *entry.queued <= urgency)) {
            entry.queued = urgency;
            keys.push_back(std::move(key));
        }
    }
    if (keys.empty())
        return;
    m_queue.insert(urgency == Urgency::Now ? m_queue.begin() : m_queue.end(), keys.begin(), keys.end());
    while (m_workers.size() < audioWorkerCount())
        m_workers.emplace_back([this](const std::stop_token& stop) { work(stop); });
    m_requested.notify_all();
}

void SoundBank::follow(const Project& project, const Chart& chart)
{
    std::vector<SoundSource> files = filesInPlayOrder(project, chart);
    std::set<SoundSource> kept(files.begin(), files.end());
    for (const Sound& sound : *project.sounds) {
        if (sound.fileName() && kept.insert(bankKey(sound.source)).second)
            files.push_back(bankKey(sound.source));
    }
    for (const Chart& other : project.charts)
        kept.insert(musicOf(project, other));
    request(files, Urgency::Later);

    const Lock lock(m_mutex);
    for (auto entry = m_entries.begin(); entry != m_entries.end() && isFile(entry->first);) {
        const bool unwanted = !kept.contains(entry->first) && entry->second.job == 0;
        entry = unwanted ? forget(entry) : std::next(entry);
    }
}

void SoundBank::reload(const std::string& name)
{
    m_loader.lookAgain();
    loadAgain({SoundFile{name}});
}

std::size_t SoundBank::reloadChanged()
{
    std::vector<std::pair<SoundFile, LoadedSound>> files;
    {
        const Lock lock(m_mutex);
        for (const auto& [key, entry] : m_entries) {
            if (isFile(key) && entry.sound.state != SoundState::Pending)
                files.emplace_back(std::get<SoundFile>(key), entry.sound);
        }
    }
    m_loader.lookAgain();
    std::vector<SoundSource> changed;
    for (const auto& [file, loaded] : files) {
        if (m_loader.hasChanged(file, loaded))
            changed.emplace_back(file);
    }
    if (!changed.empty())
        loadAgain(changed);
    return changed.size();
}

SoundBank::FileCount SoundBank::fileCount() const
{
    const Lock lock(m_mutex);
    return m_files;
}

std::shared_ptr<const Diagnostic> SoundBank::voiceProblem() const
{
    const Lock lock(m_mutex);
    return m_voiceProblem;
}

SoundBank::Entry& SoundBank::entryFor(const SoundSource& key)
{
    const auto [entry, added] = m_entries.try_emplace(key);
    m_files.wanted += added && isFile(key);
    return entry->second;
}

SoundBank::Entries::iterator SoundBank::forget(Entries::iterator entry)
{
    store(entry->first, entry->second, {});
    m_files.wanted -= isFile(entry->first);
    return m_entries.erase(entry);
}

void SoundBank::loadAgain(const std::vector<SoundSource>& keys)
{
    {
        const Lock lock(m_mutex);
        for (const SoundSource& key : keys) {
            if (const auto found = m_entries.find(key); found != m_entries.end())
                forget(found);
        }
        ++m_revision;
    }
    m_arrived.notify_all();
    request(keys);
}

/// Releases `lock` while it works, and returns with it released.
LoadedSound SoundBank::fill(const SoundSource& key, Lock& lock, const std::stop_token& stop)
{
    const std::uint64_t job = entryFor(key).job = ++m_counter;
    const bool full = m_fileBytes > fileByteLimit;
    lock.unlock();
    LoadedSound sound;
    if (!isFile(key))
        sound = m_loader.load(std::get<MidiVoice>(key), stop);
    else if (!full)
        sound = m_loader.load(std::get<SoundFile>(key), stop);
    else
        sound = withProblem({}, SoundState::Unreadable,
                            {.code = "unreadable-sound",
                             .message = say("was not loaded: the song's sounds are past the limit of 4 GB."),
                             .file = std::get<SoundFile>(key).name});
    lock.lock();
    if (!isFile(key))
        m_voiceProblem = sound.problem;
    // A reload in the meantime has made this result stale.
    if (const auto found = m_entries.find(key); found != m_entries.end() && found->second.job == job) {
        store(key, found->second, sound);
        if (!isFile(key) && m_voiceBytes > voiceByteBudget)
            forgetOldVoices();
    }
    lock.unlock();
    m_arrived.notify_all();
    if (m_onArrival)
        m_onArrival();
    return sound;
}

void SoundBank::store(const SoundSource& key, Entry& entry, LoadedSound sound)
{
    (isFile(key) ? m_fileBytes : m_voiceBytes) += bytesOf(sound) - bytesOf(entry.sound);
    if (isFile(key))
        m_files.loaded += (sound.state != SoundState::Pending) - (entry.sound.state != SoundState::Pending);
    entry = {.sound = std::move(sound), .lastUse = ++m_counter};
}

void SoundBank::forgetOldVoices()
{
    std::vector<Entries::iterator> unheard;
    for (auto entry = m_entries.lower_bound(MidiVoice{.channel = 0}); entry != m_entries.end(); ++entry) {
        const LoadedSound& sound = entry->second.sound;
        if (sound.state != SoundState::Pending && sound.clip.samples().use_count() <= 1)
            unheard.push_back(entry);
    }
    std::ranges::sort(unheard, {}, [](Entries::iterator entry) { return entry->second.lastUse; });
    // Voices that are being played do not count: forgetting them would free nothing.
    std::size_t bytes = 0;
    for (const auto entry : unheard | std::views::reverse) {
        if (bytes > voiceByteBudget * 3 / 4)
            forget(entry);
        else
            bytes += bytesOf(entry->second.sound);
    }
}

void SoundBank::work(const std::stop_token& stop)
{
    try {
        for (;;) {
            Lock lock(m_mutex);
            m_requested.wait(lock, stop, [&] { return !m_queue.empty(); });
            if (stop.stop_requested())
                return;
            const SoundSource key = std::move(m_queue.front());
            m_queue.pop_front();
            const auto found = m_entries.find(key);
            if (found != m_entries.end() && found->second.job == 0 &&
                found->second.sound.state == SoundState::Pending)
                fill(key, lock, stop);
        }
    } catch (const Cancelled&) {
        // The bank is being destroyed, so nothing waits for the sound.
    }
}

} // namespace cw
