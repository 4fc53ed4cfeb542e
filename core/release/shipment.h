#pragma once

#include "core/audio/bake.h"
#include "core/release/portable_names.h"
#include "core/release/release.h"
#include "core/storage/song_files.h"

namespace cw {

/// Gathers the sounds and images that a release's charts name, each once, under its name in the release.
class Shipment {
public:
    Shipment(const std::filesystem::path& songFolder, std::filesystem::path soundFont);

    [[nodiscard]] PortableNames& names() { return m_names; }
    [[nodiscard]] bool hasSound(const std::string& name) { return m_folder.findSound(name).has_value(); }

    /// Takes in what baking made of the one chart of `source`.
    void addBaked(const Project& source, const Baked& baked);
    /// A sound that is not in the song's folder, and that `nameFor` ships under `key`.
    void addMade(const std::string& key, std::function<std::string()> oggBytes);
    /// Ships the file that a chart names. A missing one gets a name too, which leads to no other file.
    [[nodiscard]] std::string nameFor(const NamedFile& file);

    /// Adds the files, and what is wrong with them, to the plan.
    void finish(ReleasePlan& plan, Progress& progress);

private:
    struct Made {
        std::string stem; ///< The file that it is cut from, if any.
        std::function<std::string()> oggBytes;
    };
    struct Found {
        std::string name; ///< In the release.
        std::string writtenAs;
    };

    [[nodiscard]] std::string firstNameFor(const NamedFile& file);
    [[nodiscard]] std::shared_ptr<SoundBank> bankFor(const std::string& stem);

    SoundOptions m_sounds;
    SongFolder m_folder;
    PortableNames m_names;
    std::map<NamedFile, std::string> m_shippedAs;
    std::set<NamedFile> m_read; ///< Every name that leads to a file being read.
    std::map<std::string, Made> m_made;
    std::multimap<std::string, ReleaseFile> m_madeByStem;
    std::map<std::pair<std::filesystem::path, bool>, Found> m_found;
    std::vector<std::string> m_missing;
    /// One for each stem, which lives until its last slice is cut, and one for all voices.
    std::map<std::string, std::shared_ptr<SoundBank>> m_banks;
};

} // namespace cw
