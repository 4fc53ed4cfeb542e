#include "core/pack/plan.h"

#include "core/check/check.h"
#include "core/io/files.h"
#include "core/io/song_folder.h"
#include "core/model/text.h"
#include "core/model/translation.h"
#include "core/pack/reader/header.h"

#include <QFileInfo>

#include <algorithm>
#include <limits>
#include <map>

namespace cw::pack {

namespace {

bool isNamedAsMedia(const std::filesystem::path& file)
{
    static const QStringList extensions{"wav",  "wave", "ogg",  "oga", "opus", "flac", "mp3",  "aif",  "aiff",
                                        "m4a",  "aac",  "wma",  "png", "bmp",  "jpg",  "jpeg", "gif",  "tga",
                                        "webp", "mpg",  "mpeg", "mp4", "m4v",  "avi",  "wmv",  "webm", "ogv"};
    return extensions.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
}

class Planner {
public:
    Planner(Plan& plan, const ContentOptions& options)
        : m_plan(plan), m_options(options), m_folder(plan.project.folder)
    {
    }

    void addSounds(Progress& progress);
    void addChart(const cw::Chart& chart);
    void warnOfMissingFiles();
    [[nodiscard]] std::vector<Field> fieldsOf(const cw::Header& header);

private:
    enum class Use : std::uint8_t { Sound, Image };

    [[nodiscard]] Sound soundOf(const cw::Sound& sound);
    [[nodiscard]] Index assetOf(const std::string& name, Use use, const SoundSource& baked = {});
    [[nodiscard]] Index addAsset(AssetOrigin origin, std::string name);
    [[nodiscard]] const std::filesystem::path& locate(const std::string& name, Use use);

    Plan& m_plan;
    const ContentOptions& m_options;
    SongFolder m_folder;
    std::map<std::pair<std::string, Use>, std::filesystem::path> m_located;
    std::map<AssetOrigin, Index> m_assets;
};

void Planner::addSounds(Progress& progress)
{
    const SoundTable& table = *m_plan.project.sounds;
    std::vector<bool> isUsed(table.size());
    for (const cw::Chart& chart : m_plan.project.charts) {
        for (const cw::Note& note : chart.notes) {
            for (const SoundId id : {note.sound, note.tailSound}) {
                if (id < table.size())
                    isUsed[id] = true;
            }
        }
    }
    std::vector<SoundId> used;
    for (SoundId id = 0; id < table.size(); ++id) {
        if (isUsed[id] && table[id].isDefined())
            used.push_back(id);
    }
    // This brings a stem's slices together, so that each stem is decoded once.
    std::ranges::stable_sort(used, {}, [&](SoundId id) -> const SoundSource& { return table[id].source; });

    m_plan.soundIndices.assign(table.size(), none);
    for (const SoundId id : used) {
        progress.report(static_cast<double>(m_plan.catalogue.sounds.size()) /
                        static_cast<double>(used.size()));
        m_plan.soundIndices[id] = static_cast<Index>(m_plan.catalogue.sounds.size());
        m_plan.catalogue.sounds.push_back(soundOf(table[id]));
    }
}

Sound Planner::soundOf(const cw::Sound& sound)
{
    if (const MidiVoice* voice = sound.voice()) {
        const bool renders = m_options.includeAssets && m_options.renderMidi;
        const Index asset = renders ? addAsset({{}, *voice}, sound.displayName() + ".wav") : none;
        return {.kind = SoundKind::Midi, .asset = asset, .midi = *voice};
    }
    if (const auto* slice = std::get_if<SoundSlice>(&sound.source))
        return {SoundKind::Slice, slice->name, assetOf(slice->name, Use::Sound, *slice), slice->beginSeconds,
                slice->endSeconds};
    return {SoundKind::File, *sound.fileName(), assetOf(*sound.fileName(), Use::Sound)};
}

std::vector<Field> Planner::fieldsOf(const cw::Header& header)
{
    std::vector<Field> all;
    for (const auto& [field, value] : header) {
        const FieldInfo& info = infoOf(field);
        const Use use = field == cw::Field::Music || field == cw::Field::Preview ? Use::Sound : Use::Image;
        all.push_back({std::string(info.key), value, info.namesFile ? assetOf(value, use) : none});
    }
    return all;
}

void Planner::addChart(const cw::Chart& chart)
{
    const Project& project = m_plan.project;
    cw::Header header = *chart.header;
    header.insert(project.song->begin(), project.song->end());
    ChartInfo info{.name = project.chartLabel(chart),
                   .layout = chart.layout->id,
                   .fields = fieldsOf(header),
                   .bpm = chart.timing.tempoMap().bpmAt(Position()),
                   .lengthSeconds = project.lengthSeconds(chart),
                   .musicOffset = chart.musicOffset,
                   .playableNotes = static_cast<std::uint32_t>(countNotes(chart.notes).playable)};
    for (const LaneInfo& lane : chart.layout->lanes) {
        if (lane.gameKey < 0 || lane.gameKey > std::numeric_limits<std::int8_t>::max())
            m_plan.errors.push_back({.severity = Severity::Error,
                                     .code = "game-key-range",
                                     .message = say("The lane %1 has the key index %2, and a pack holds 0 to "
                                                    "127. Change game_key in its layout.",
                                                    lane.name, lane.gameKey),
                                     .file = info.name});
        info.lanes.push_back({lane.name, lane.role, static_cast<std::int8_t>(lane.gameKey)});
    }

    std::map<ImageId, Index>& indices = m_plan.imageIndices.emplace_back();
    for (const cw::Event& event : chart.timing.events()) {
        const auto image = event.isImage() ? chart.images->find(event.image) : chart.images->end();
        if (image != chart.images->end() && indices.emplace(event.image, info.images.size()).second)
            info.images.push_back({image->second, assetOf(image->second, Use::Image)});
    }
    if (!chart.origin->branchChoices.empty())
        m_plan.warnings.push_back(
            {Severity::Warning, "branches-fixed",
             say("%1 has #RANDOM branches, and the pack holds only those now chosen.", info.name)});
    m_plan.catalogue.lengthSeconds = std::max(m_plan.catalogue.lengthSeconds, info.lengthSeconds);
    m_plan.catalogue.charts.push_back(std::move(info));
}

Index Planner::assetOf(const std::string& name, Use use, const SoundSource& baked)
{
    if (!m_options.includeAssets || name.empty())
        return none;
    const std::filesystem::path& file = locate(name, use);
    if (file.empty())
        return none;
    // Folders are left out: those of a foreign file would tell of the user's machine.
    std::string assetName = toUtf8(file.filename());
    if (const auto* slice = std::get_if<SoundSlice>(&baked))
        assetName = cw::Sound{SoundSlice{assetName, slice->beginSeconds}}.displayName() + ".wav";
    return addAsset({file, baked}, std::move(assetName));
}

Index Planner::addAsset(AssetOrigin origin, std::string name)
{
    const auto [entry, isNew] = m_assets.emplace(origin, m_assets.size());
    if (isNew) {
        m_plan.origins.push_back(std::move(origin));
        m_plan.catalogue.assets.push_back({std::move(name)});
    }
    return entry->second;
}

const std::filesystem::path& Planner::locate(const std::string& name, Use use)
{
    const auto [entry, isNew] = m_located.try_emplace({name, use});
    std::filesystem::path& file = entry->second;
    if (!isNew)
        return file;
    const auto found = use == Use::Sound ? m_folder.findSound(name) : m_folder.findImage(name);
    // The path that was judged is the path that is read.
    if (found)
        file = QFileInfo(*found).filesystemCanonicalFilePath();
    if (file.empty())
        return file;
    if (std::optional<Diagnostic> problem = whyForeign(m_folder, file))
        m_plan.foreignFiles.push_back(std::move(*problem));
    return file;
}

void Planner::warnOfMissingFiles()
{
    constexpr std::size_t mostNamed = 10;
    for (const Use use : {Use::Sound, Use::Image}) {
        const bool isSound = use == Use::Sound;
        const auto warn = [&](std::string message) {
            m_plan.warnings.push_back(
                {Severity::Warning, isSound ? "missing-sound" : "missing-image", std::move(message)});
        };
        std::size_t missing = 0;
        for (const auto& [wanted, file] : m_located) {
            if (wanted.second == use && file.empty() && ++missing <= mostNamed)
                warn(say("%1 was not found, and the pack goes without it.", wanted.first));
        }
        if (missing > mostNamed)
            warn(say(isSound ? sayLater("In all, %1 sounds were not found.")
                             : sayLater("In all, %1 images were not found."),
                     missing));
    }
}

} // namespace

std::optional<Diagnostic> whyForeign(const SongFolder& folder, const std::filesystem::path& file)
{
    if (!folder.contains(file))
        return {
            {Severity::Error, "outside-song-folder", say("lies outside the song's folder."), toUtf8(file)}};
    if (!isNamedAsMedia(file))
        return {{Severity::Error, "not-media", say("is not named as a sound, an image or a film."),
                 toUtf8(file)}};
    return std::nullopt;
}

Plan planExport(const Project& project, const ContentOptions& options, Progress& progress)
{
    Plan plan{.project = project};
    if (!options.charts.empty())
        plan.project.charts.clear();
    for (const std::size_t index : options.charts)
        plan.project.charts.push_back(project.charts.at(index));
    plan.errors = findErrors(plan.project, progress);
    for (Diagnostic& error : plan.errors) {
        if (!error.chart)
            continue;
        error.file = project.chartLabel(plan.project.charts.at(*error.chart));
        if (!options.charts.empty())
            error.chart = options.charts[*error.chart];
    }

    // Each chart gets a copy of the song's fields.
    std::size_t songBytes = 0;
    for (const auto& [field, value] : *project.song)
        songBytes += value.size();
    if (songBytes * plan.project.charts.size() > mostRecordBytes / 4) {
        plan.errors.push_back({Severity::Error, "pack-too-large",
                               say("The song's fields are too long for a pack. Shorten them.")});
        return plan;
    }

    Planner planner(plan, options);
    planner.addSounds(progress);
    plan.catalogue.fields = planner.fieldsOf(*project.song);
    for (const cw::Chart& chart : plan.project.charts)
        planner.addChart(chart);
    planner.warnOfMissingFiles();
    if (options.includeAssets && !options.renderMidi &&
        std::ranges::count(plan.catalogue.sounds, SoundKind::Midi, &Sound::kind) > 0)
        plan.warnings.push_back(
            {Severity::Hint, "voices-not-rendered",
             say("MIDI voices go in as numbers. Have them rendered if the game has no synthesiser.")});
    return plan;
}

} // namespace cw::pack
