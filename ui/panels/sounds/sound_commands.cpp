#include "ui/panels/sounds/sound_commands.h"

#include "core/edit/sound_editing.h"
#include "core/io/files.h"
#include "core/storage/song_files.h"
#include "ui/panels/common/song_file_import.h"
#include "ui/session/jobs.h"
#include "ui/theme/colours.h"

#include <QCollator>
#include <QColorDialog>
#include <QDirIterator>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>

#include <ranges>
#include <set>

namespace cw {

namespace {

QStringList soundFilesAmong(const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files << path;
            continue;
        }
        for (const QFileInfo& entry : QDir(path).entryInfoList(QDir::Files)) {
            if (hasSoundExtension(entry.fileName()))
                files << entry.filePath();
        }
    }
    // Slices are numbered, and the ids should follow them: 2 before 10.
    QCollator order(QLocale::English);
    order.setNumericMode(true);
    std::sort(files.begin(), files.end(), order);
    return files;
}

/// For each name, a file of that name below `folder`, under any sound extension.
std::map<std::string, QString> searchForSounds(const QString& folder, const std::vector<std::string>& names,
                                               Progress& progress)
{
    std::map<std::string, QString> found;
    SongFolder top(toPath(folder));
    QMultiHash<QString, const std::string*> wanted;
    const auto stemOf = [](QString path) {
        return QFileInfo(path.replace('\\', '/')).completeBaseName().toCaseFolded();
    };
    for (const std::string& name : names) {
        // The same way from the chosen folder tells "drums/1.wav" from "bass/1.wav".
        if (const auto file = top.findSound(name); file && top.contains(*file))
            found[name] = toQString(*file);
        else
            wanted.insert(stemOf(QString::fromStdString(name)), &name);
    }
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        progress.report(static_cast<double>(found.size()) / static_cast<double>(names.size()));
        if (const QString path = each.next(); hasSoundExtension(path)) {
            for (const std::string* name : wanted.values(stemOf(path)))
                found.emplace(*name, path);
        }
    }
    return found;
}

} // namespace

void SoundCommands::askToAddFiles() const
{
    addFiles(askForSongFiles(m_workbench, tr("Add sounds"), SongFileType::Sound, true));
}

void SoundCommands::addFiles(const QStringList& paths) const
{
    const std::vector<std::string> names =
        importSongFiles(m_workbench, soundFilesAmong(paths), SongFileType::Sound);
    std::vector<SoundId> ids;
    if (!names.empty())
        session().edit(tr("Add sounds"), [&](Draft& draft) { ids = addSoundFiles(draft, names); });
    if (!ids.empty())
        session().setCurrentSound(ids.front());
}

std::optional<std::string> SoundCommands::askForFile(const QString& title) const
{
    const std::vector<std::string> names = importSongFiles(
        m_workbench, askForSongFiles(m_workbench, title, SongFileType::Sound, false), SongFileType::Sound);
    return names.empty() ? std::nullopt : std::optional(names.front());
}

void SoundCommands::askToReplace(SoundId id) const
{
    if (const auto name = askForFile(tr("Replace sound")))
        session().edit(tr("Replace sound"), [&](Draft& draft) { replaceSound(draft, id, SoundFile{*name}); });
}

void SoundCommands::askToRelink(SoundId id) const
{
    const Sound sound = session().project().sound(id);
    if (const auto name = sound.fileName() ? askForFile(tr("Relink file")) : std::nullopt) {
        session().edit(tr("Relink file"), [&](Draft& draft) {
            relinkSoundFiles(draft, {{*sound.fileName(), *name}});
        });
    }
}

void SoundCommands::askToRelinkMissing() const
{
    const std::vector<std::string> missing = missingSounds(session().project());
    if (missing.empty())
        return m_workbench.showMessage(tr("No sound file is missing."));
    const QString folder = QFileDialog::getExistingDirectory(
        m_workbench.window(), tr("Look for missing sounds in"), toQString(session().project().folder));
    std::map<std::string, QString> found;
    if (folder.isEmpty() ||
        !runWithProgress(m_workbench.window(), tr("Looking for sounds"),
                         [&](Progress& progress) { found = searchForSounds(folder, missing, progress); }))
        return;
    QStringList paths;
    std::ranges::copy(found | std::views::values, std::back_inserter(paths));
    const std::vector<std::string> names = importSongFiles(m_workbench, paths, SongFileType::Sound);
    FileNames relinked;
    auto before = found.begin();
    for (const std::string& name : names)
        relinked[(before++)->first] = name;
    session().edit(tr("Relink missing sounds"), [&](Draft& draft) { relinkSoundFiles(draft, relinked); });
    m_workbench.showMessage(tr("Relinked %1 of %n missing files.", nullptr, static_cast<int>(missing.size()))
                                .arg(relinked.size()));
}

void SoundCommands::askForGroup(const std::vector<SoundId>& ids) const
{
    std::set<std::string> groups{""};
    for (const Sound& sound : *session().project().sounds)
        groups.insert(sound.group);
    QStringList choices;
    std::ranges::transform(groups, std::back_inserter(choices), QString::fromStdString);
    const auto present =
        choices.indexOf(QString::fromStdString(session().project().sound(ids.front()).group));
    bool accepted = false;
    const QString group = QInputDialog::getItem(m_workbench.window(), tr("Group sounds"),
                                                tr("The group's name, or nothing for no group:"), choices,
                                                static_cast<int>(present), true, &accepted);
    if (accepted) {
        session().edit(tr("Group sounds"),
                       [&](Draft& draft) { setSoundGroup(draft, ids, group.trimmed().toStdString()); });
    }
}

void SoundCommands::askToRenameGroup(const QString& group) const
{
    bool accepted = false;
    const QString name = QInputDialog::getText(m_workbench.window(), tr("Rename group"),
                                               tr("The group's name:"), QLineEdit::Normal, group, &accepted);
    if (accepted) {
        session().edit(tr("Rename group"), [&](Draft& draft) {
            renameSoundGroup(draft, group.toStdString(), name.trimmed().toStdString());
        });
    }
}

void SoundCommands::askForColour(const std::vector<SoundId>& ids) const
{
    const QColor colour = QColorDialog::getColor(soundColour(session().project().sound(ids.front())),
                                                 m_workbench.window(), tr("Colour sounds"));
    if (colour.isValid())
        setColour(ids, colour.rgb());
}

void SoundCommands::setColour(const std::vector<SoundId>& ids, std::uint32_t colour) const
{
    session().edit(tr("Colour sounds"), [&](Draft& draft) { setSoundColour(draft, ids, colour); });
}

void SoundCommands::remove(const std::vector<SoundId>& ids) const
{
    const std::vector<SoundId> unused = unusedSounds(session().project());
    const auto isPlayed = [&](SoundId id) { return !std::ranges::binary_search(unused, id); };
    if (std::ranges::any_of(ids, isPlayed) &&
        QMessageBox::question(
            m_workbench.window(), tr("Remove sounds"),
            tr("Notes that play these sounds will fall silent. Remove the sounds anyway?")) !=
            QMessageBox::Yes)
        return;
    session().edit(tr("Remove sounds"), [&](Draft& draft) { removeSounds(draft, ids); });
}

void SoundCommands::removeUnused() const
{
    std::size_t removed = 0;
    session().edit(tr("Remove unused sounds"), [&](Draft& draft) { removed = removeUnusedSounds(draft); });
    m_workbench.showMessage(removed == 0 ? tr("No sound is unused.")
                                         : tr("Unused sounds removed: %1. Their files stay.").arg(removed));
}

void SoundCommands::selectNotes(const std::vector<SoundId>& ids) const
{
    const QSet<SoundId> wanted(ids.begin(), ids.end());
    NoteList::Builder notes;
    for (const Note& note : session().chart().notes) {
        if (wanted.contains(note.sound))
            notes.append(note);
    }
    session().select({notes.finish()});
    if (const NoteList& selected = session().selection().notes; !selected.empty())
        session().reveal(selected.front().position, selected.front().lane);
    m_workbench.focusTimeline();
}

void SoundCommands::pick(SoundId id) const
{
    session().setCurrentSound(id);
    session().audition({.sound = id});
}

void SoundCommands::step(int direction) const
{
    pick(neighbouringSound(session().project(), session().currentSound(), direction));
}

} // namespace cw
