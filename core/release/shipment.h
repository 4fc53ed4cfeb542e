#pragma once

#include "core/audio/bake.h"
#include "core/release/portable_names.h"
#include "core/release/release.h"
#include "core/storage/song_files.h"

namespace cw {

/// Gathers the sounds and images that a release's charts name, each once, under its name in the release.
class Shipment {
public:
    explicit Shipment(const std::filesystem::path& songFolder) : m_folder(songFolder) {}

    [[nodiscard]] PortableNames& names() { return m_names; }
    [[nodiscard]] bool hasSound(const std::string& name) { return m_folder.findSound(name).has_value(); }

    /// A sound that is not in the song's folder. It is shipped once `nameFor` is asked for it.
    void addMade(const BakedFile& file) { m_made.try_emplace(file.name, file); }
    /// Ships the file that a chart names. A missing one gets a name too, which leads to no other file.
    [[nodiscard]] std::string nameFor(const NamedFile& file);

    /// Adds the files, and what is wrong with them, to the plan.
    void finish(ReleasePlan& plan, Progress& progress);

private:
    struct Found {
        std::string name; ///< In the release.
        std::string writtenAs;
    };

    [[nodiscard]] std::string firstNameFor(const NamedFile& file);
    /// Finds a file that will be read, with its links followed. Empty if it is missing.
    std::filesystem::path locate(const NamedFile& file);

    SongFolder m_folder;
    PortableNames m_names;
    std::map<NamedFile, std::string> m_shippedAs;
    std::set<std::filesystem::path> m_read;
    std::map<std::string, BakedFile> m_made;
    std::multimap<std::string, ReleaseFile> m_madeByStem; ///< So that few stems are decoded at once.
    std::map<std::pair<std::filesystem::path, bool>, Found> m_found;
    std::vector<std::string> m_missing;
};

} // namespace cw
