#pragma once

#include "core/audio/sound_loader.h"
#include "core/model/project.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <thread>

namespace cw {

/// The chart's music track as a sound; undefined if it has none.
[[nodiscard]] SoundSource musicOf(const Project& project, const Chart& chart);
/// The files that a chart plays, each once: its music, then the others by when they are first heard.
[[nodiscard]] std::vector<SoundSource> filesInPlayOrder(const Project& project, const Chart& chart);
/// How many threads share a job that decodes or mixes.
[[nodiscard]] unsigned audioWorkerCount();

/// The samples of one song's sounds. Any thread may call anything. A file is decoded once, for all its ids
/// and slices, and stays. MIDI voices are rendered when asked for, and those least lately used are forgotten.
class SoundBank {
public:
    enum class Urgency : std::uint8_t { Now, Later };
    struct FileCount {
        std::size_t loaded = 0;
        std::size_t wanted = 0;
    };

    /// `onArrival` is called after each sound has loaded or failed, on the thread that loaded it.
    explicit SoundBank(SoundOptions options, std::function<void()> onArrival = {});

    [[nodiscard]] const SoundOptions& options() const { return m_loader.options(); }

    /// What is known now. It never waits, and starts no loading.
    [[nodiscard]] LoadedSound peek(const SoundSource& source);
    /// Loads the sound on this thread, or waits for the thread that is doing so. Never `Pending`.
    [[nodiscard]] LoadedSound load(const SoundSource& source);
    /// Has the sounds loaded in the background, in order.
    void request(std::span<const SoundSource> sources, Urgency urgency = Urgency::Now);
    /// Requests every file of the project, first those that `chart` plays first, and forgets all other files.
    void follow(const Project& project, const Chart& chart);

    /// Reads a file again, in the background.
    void reload(const std::string& name);
    /// Reloads the files that changed, appeared or vanished, and says how many. It looks at every file on
    /// disk.
    std::size_t reloadChanged();
    /// Goes up whenever a file is to be read again.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }

    [[nodiscard]] FileCount fileCount() const;
    /// Why the latest MIDI voice could not be rendered; null if it could.
    [[nodiscard]] std::shared_ptr<const Diagnostic> voiceProblem() const;

private:
    struct Entry {
        LoadedSound sound;
        std::uint64_t job = 0; ///< Not 0 while a thread loads it.
        std::uint64_t lastUse = 0;
        std::optional<Urgency> queued;
    };
    using Entries = std::map<SoundSource, Entry>;
    using Lock = std::unique_lock<std::mutex>;

    Entry& entryFor(const SoundSource& key);
    Entries::iterator forget(Entries::iterator entry);
    void loadAgain(const std::vector<SoundSource>& keys);
    LoadedSound fill(const SoundSource& key, Lock& lock, const std::stop_token& stop);
    void store(const SoundSource& key, Entry& entry, LoadedSound sound);
    void forgetOldVoices();
    void work(const std::stop_token& stop);

    SoundLoader m_loader;
    std::function<void()> m_onArrival;
    std::atomic<std::uint64_t> m_revision = 0;

    mutable std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::condition_variable_any m_requested;
    Entries m_entries; ///< By whole file or canonical voice.
    std::deque<SoundSource> m_queue;
    std::uint64_t m_counter = 0;
    FileCount m_files;
    std::size_t m_fileBytes = 0;
    std::size_t m_voiceBytes = 0;
    std::shared_ptr<const Diagnostic> m_voiceProblem;
    std::vector<std::jthread> m_workers; ///< Last, so that they end first.
};

} // namespace cw
