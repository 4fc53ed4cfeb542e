#include "tests/check/checked_song.h"

#include "core/audio/encode.h"
#include "core/audio/sound_bank.h"
#include "core/io/files.h"

namespace cw::test {

namespace {

Project soundProject(std::vector<Note> notes, const QString& folder)
{
    for (const SoundId sound : {1, 2, 3})
        notes.push_back(keyNote(1, 40 + 4 * static_cast<int>(sound), sound));
    Project project = projectOf({.header = Header{{Field::Title, "Song"}},
                                 .layout = *findLayout("4k"),
                                 .timing = Timing(120, {}, {}),
                                 .notes = NoteList(std::move(notes))},
                                {{}, {SoundFile{"a.wav"}}, {SoundFile{"b.wav"}}, {SoundFile{"c.wav"}}});
    project.folder = toPath(folder);
    return project;
}

} // namespace

Position onBeat(int beat)
{
    return Position(countsPerMeasure + beat * countsPerBeat);
}

Note keyNote(int lane, int beat, SoundId sound, int beatsHeld)
{
    return {.position = onBeat(beat),
            .length = Position(beatsHeld * countsPerBeat),
            .lane = Lane::key(lane),
            .sound = sound};
}

Note backgroundNote(int beat, SoundId sound, int column)
{
    return {.position = onBeat(beat), .lane = Lane::background(column), .sound = sound};
}

CheckedSong::CheckedSong(std::vector<Note> notes)
    : m_document(soundProject(std::move(notes), m_folder.path()))
{
    for (const char* name : {"a.wav", "b.wav", "c.wav"})
        writeSound(name, 0.1);
}

std::filesystem::path CheckedSong::path(const char* name) const
{
    return toPath(m_folder.filePath(name));
}

void CheckedSong::writeSound(const char* name, double seconds, double level) const
{
    constexpr int rate = 8000;
    std::vector<std::int16_t> values(std::lround(seconds * rate), static_cast<std::int16_t>(level * 32767));
    writeFile(path(name), encodeSound(Clip(Samples{1, rate, std::move(values)}), SoundFormat::Wav));
}

std::vector<Note> CheckedSong::notes() const
{
    const NoteList::Run run = chart().notes.startingIn({onBeat(0), onBeat(4)});
    return {run.begin(), run.end()};
}

Problems CheckedSong::problems() const
{
    Progress progress;
    return checkProject(
        project(), {.sounds = std::make_shared<SoundBank>(SoundOptions{project().folder, 8000})}, progress);
}

QString CheckedSong::codes() const
{
    QStringList codes;
    for (const Problem& problem : problems())
        codes << QString::fromStdString(problem.diagnostic.code);
    return codes.join(' ');
}

QString CheckedSong::codesAfterFix()
{
    const Fix fix = problems().at(0).fix.value();
    const Project before = project();
    if (!m_document.apply(fix.label, fix.apply))
        return "the fix changed nothing";
    m_document.undo();
    if (project() != before)
        return "undo did not take the fix back";
    m_document.redo();
    return m_document.apply(fix.label, fix.apply) ? "the fix acted twice" : codes();
}

} // namespace cw::test
