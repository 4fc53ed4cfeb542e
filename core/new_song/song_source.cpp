#include "core/new_song/song_source.h"

#include "core/audio/decode.h"
#include "core/edit/chart_editing.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/slicing/onsets.h"
#include "core/storage/format_registry.h"
#include "core/storage/open_project.h"
#include "core/storage/project_folder.h"
#include "core/tempo/tempo_editing.h"

#include <algorithm>

namespace cw {

namespace fs = std::filesystem;

namespace {

Clip decodeAudible(const fs::path& file, int rate)
{
    Clip clip(decodeSoundFile(file, rate));
    if (clip.empty())
        throw Error("empty-sound", say("holds no sound. Export it again."), toUtf8(file));
    return clip;
}

SongSource examineMusic(const fs::path& file, Progress& progress)
{
    Header header = readSoundTags(file);
    header.try_emplace(Field::Title, toUtf8(file.stem()));
    header[Field::Music] = toUtf8(file.filename());
    SongSource source{.project = projectOf({.header = std::move(header)})};
    source.project.folder = folderOf(file);
    source.tempo = findTempo(decodeAudible(file, ownSampleRate), progress);
    return source;
}

/// The tags on which all the files agree; a stem's own title is mostly that of its instrument.
Header commonTags(std::span<const fs::path> files)
{
    Header common = readSoundTags(files.front());
    for (const fs::path& file : files.subspan(1)) {
        const Header own = readSoundTags(file);
        std::erase_if(common, [&](const auto& tag) { return std::ranges::find(own, tag) == own.end(); });
    }
    return common;
}

SongSource examineStems(std::span<const fs::path> files, Progress& progress)
{
    const fs::path folder = folderOf(files.front());
    if (files.size() > SongSource::mostStems)
        throw Error(
            "too-many-stems",
            say("holds %1 sound files, and a song starts from %2 stems at most. Pick the music or the stems "
                "among them. For key sounds, start an empty song and add them to its sound list.",
                files.size(), SongSource::mostStems),
            toUtf8(folder));
    if (std::ranges::any_of(
            files, [&](const fs::path& file) { return isMidiFile(file) || folderOf(file) != folder; }))
        throw Error(
            "mixed-sources",
            say("A song starts from one music file, one MIDI file, or stems that are all in one folder."));

    Header header = commonTags(files);
    header.try_emplace(Field::Title, toUtf8(folder.filename()));
    SongSource source{.kind = SongSource::Kind::Stems, .project = projectOf({.header = std::move(header)})};
    source.project.folder = folder;
    std::vector<float> mix;
    for (const fs::path& file : files) {
        progress.report(static_cast<double>(source.stems.size()) / static_cast<double>(files.size()));
        const Clip clip = decodeAudible(file, defaultSampleRate);
        source.stems.push_back({toUtf8(file.filename()), 0, clip.seconds()});
        const std::vector<float> levels = clip.toMono();
        mix.resize(std::max(mix.size(), levels.size()));
        std::ranges::transform(levels, mix, mix.begin(), std::plus());
    }
    Samples mixed;
    appendAs16Bit(mix, 1 / std::max(1.0F, peakOf(mix)), mixed.values);
    source.tempo = findTempo(Clip(std::move(mixed)), progress);
    return source;
}

Stem placedStem(Stem stem, const Draft& draft)
{
    stem.offsetSeconds = draft.chart().musicOffset;
    return stem;
}

} // namespace

bool isMidiFile(const fs::path& file)
{
    const FileFormat* format = findFormat(file);
    return format && format->id == "midi";
}

SongSource examineSource(std::span<const fs::path> files, Progress& progress)
{
    if (files.empty())
        throw Error("no-sounds",
                    say("There are no sound files there. Pick the folder that holds the stems themselves."));
    if (files.size() > 1)
        return examineStems(files, progress);
    if (!isMidiFile(files.front()))
        return examineMusic(files.front(), progress);
    ReadResult read = openProject(files.front(), {}, progress);
    return {.kind = SongSource::Kind::Midi,
            .project = std::move(read.project),
            .problems = std::move(read.diagnostics)};
}

Project startSong(const SongSource& source, Shared<Layout> layout, Beats beats)
{
    Draft draft{source.project};
    setLayout(draft, std::move(layout));
    if (source.kind != SongSource::Kind::Midi)
        fitToBeats(draft, beats);
    for (const Stem& stem : source.stems)
        sliceStem(draft, placedStem(stem, draft), {});
    return std::move(draft.project);
}

void sliceStemsAtOnsets(Draft& draft, const SongSource& source, Progress& progress)
{
    for (const Stem& each : source.stems) {
        const Stem stem = placedStem(each, draft);
        const Clip clip(decodeSoundFile(draft.project.folder / toPath(stem.name)));
        sliceStem(draft, stem, cutsNear(draft.chart().timing, stem, Grid{16}, findOnsets(clip, progress)));
    }
}

} // namespace cw
