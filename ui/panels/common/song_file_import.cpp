#include "ui/panels/common/song_file_import.h"

#include "core/io/files.h"
#include "core/io/song_folder.h"
#include "core/storage/song_files.h"
#include "ui/session/jobs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace cw {

namespace {

struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(SongFileImport)
};

constexpr auto imagePatterns = "*.png *.jpg *.jpeg *.bmp *.gif";

bool agreesToCopy(Workbench& workbench, qsizetype count, const QDir& folder)
{
    QMessageBox box(
        QMessageBox::Question, ImportText::tr("Copy into the song's folder"),
        ImportText::tr("A song can only be shared with the files in its own folder, and %n of these "
                       "come from elsewhere.\n\nCopy them into %1?",
                       nullptr, static_cast<int>(count))
            .arg(QDir::toNativeSeparators(folder.path())),
        QMessageBox::Cancel, workbench.window());
    box.setTextFormat(Qt::PlainText);
    QPushButton* copy = box.addButton(ImportText::tr("Copy"), QMessageBox::AcceptRole);
    box.setDefaultButton(copy);
    box.exec();
    return box.clickedButton() == copy;
}

/// Copies files into a folder. Players find a file in any case and under any extension, so a name is taken
/// if it would lead to another file in either way.
class FolderFiller {
public:
    FolderFiller(const std::filesystem::path& folder, SongFileType type)
        : m_folder(folder), m_present(folder), m_type(type)
    {
    }

    QString copy(const QFileInfo& source)
    {
        const std::filesystem::path original = toPath(source.filePath());
        for (int attempt = 1;; ++attempt) {
            const QString stem = source.completeBaseName() + (attempt > 1 ? QString("_%1").arg(attempt) : "");
            QString name = stem + '.' + source.suffix();
            const std::filesystem::path target = m_folder / toPath(name);
            const auto rival = m_type == SongFileType::Sound ? m_present.findSound(name.toStdString())
                                                             : m_present.findImage(name.toStdString());
            if (rival && m_present.contains(*rival) && haveSameContent(*rival, original))
                return QFileInfo(*rival).fileName();
            const QFileInfo there(target);
            if (rival || there.exists() || there.isSymLink() || m_written.contains(stem.toCaseFolded()))
                continue;
            writeFile(target, readFile(original, limits::unpackedArchiveBytes));
            m_written.insert(stem.toCaseFolded());
            return name;
        }
    }

private:
    std::filesystem::path m_folder;
    SongFolder m_present;
    SongFileType m_type;
    QSet<QString> m_written;
};

} // namespace

bool hasSoundExtension(const QString& path)
{
    return QString(soundPatterns).split(' ').contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QStringList askForSongFiles(Workbench& workbench, const QString& title, SongFileType type, bool several)
{
    const QString filter = type == SongFileType::Sound ? ImportText::tr("Sounds (%1)").arg(soundPatterns)
                                                       : ImportText::tr("Images (%1)").arg(imagePatterns);
    QFileDialog dialog(workbench.window(), title, toQString(workbench.session()->project().folder),
                       filter + ";;" + ImportText::tr("All files (*)"));
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

std::vector<std::string> importSongFiles(Workbench& workbench, const QStringList& paths, SongFileType type)
{
    Session* session = workbench.session();
    if (!session || paths.isEmpty())
        return {};
    if (session->project().folder.empty())
        session->setFolder(toPath(QFileInfo(paths.front()).canonicalPath()));
    const std::filesystem::path folder = session->project().folder;
    const SongFolder song(folder);
    const QDir root(QFileInfo(folder).canonicalFilePath());
    std::vector<std::string> names(paths.size());
    std::vector<qsizetype> outside;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (song.contains(toPath(paths[index])))
            names[index] = root.relativeFilePath(QFileInfo(paths[index]).canonicalFilePath()).toStdString();
        else
            outside.push_back(index);
    }
    if (outside.empty())
        return names;
    const auto copyAll = [&](Progress& progress) {
        FolderFiller filler(folder, type);
        for (const qsizetype index : outside) {
            progress.report(static_cast<double>(index) / static_cast<double>(paths.size()));
            names[index] = filler.copy(QFileInfo(paths[index])).toStdString();
        }
    };
    try {
        if (agreesToCopy(workbench, std::ssize(outside), root) &&
            runWithProgress(workbench.window(), ImportText::tr("Copying files"), copyAll))
            return names;
    } catch (const Error& error) {
        workbench.showError(QString::fromUtf8(error.what()));
    }
    return {};
}

} // namespace cw
