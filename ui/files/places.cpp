#include "ui/files/places.h"

#include "core/io/files.h"
#include "core/model/text.h"
#include "core/storage/format_registry.h"
#include "ui/files/questions.h"
#include "ui/session/workbench.h"

#include <QDir>
#include <QFile>
#include <QFileDialog>
#include <QFileInfo>
#include <QMenu>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>

namespace cw {

namespace fs = std::filesystem;

namespace {

constexpr auto recentSetting = "recentFiles";
constexpr qsizetype recentCount = 12;

QStringList recentFiles()
{
    return QSettings().value(recentSetting).toStringList();
}

QString nameFilter(const QString& label, std::span<const std::string_view> extensions,
                   const QString& morePatterns = {})
{
    QStringList patterns = morePatterns.split(' ', Qt::SkipEmptyParts);
    for (const std::string_view extension : extensions)
        patterns << '*' + QString::fromUtf8(extension);
    return QString("%1 (%2)").arg(label, patterns.join(' '));
}

QString nameFilter(const FileFormat& format)
{
    return nameFilter(QString::fromStdString(say(format.label)), format.extensions);
}

bool mayReplace(QWidget* parent, const fs::path& file)
{
    const QString text = FilesText::tr("“%1” already exists. Replace it?").arg(toQString(file.filename()));
    return !QFile::exists(file) ||
           ask(parent, QMessageBox::Warning, text,
               {{FilesText::tr("&Replace")}, {FilesText::tr("Cancel"), QMessageBox::RejectRole}}) == 0;
}

} // namespace

fs::path recoveryFolder()
{
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
}

fs::path historyFolder()
{
    return recoveryFolder().replace_filename("history");
}

void addRecentFile(const fs::path& path)
{
    QStringList paths = recentFiles();
    paths.prepend(toQString(path));
    paths.removeDuplicates();
    QSettings().setValue(recentSetting, paths.mid(0, recentCount));
}

void removeRecentFile(const fs::path& path)
{
    if (QStringList paths = recentFiles(); paths.removeAll(toQString(path)) > 0)
        QSettings().setValue(recentSetting, paths);
}

QMenu* makeRecentMenu(Workbench& workbench)
{
    auto* menu = new QMenu(workbench.window());
    QObject::connect(menu, &QMenu::aboutToShow, &workbench, [menu, &workbench] {
        menu->clear();
        for (const QString& path : recentFiles()) {
            const QString text = QDir::toNativeSeparators(path).replace('&', "&&").replace('\t', ' ');
            menu->addAction(menu->fontMetrics().elidedText(text, Qt::ElideMiddle, 600, Qt::TextShowMnemonic),
                            &workbench, [&workbench, path] { workbench.open({path}); });
        }
        const bool hasFiles = !menu->isEmpty();
        menu->addSeparator();
        menu->addAction(FilesText::tr("&Clear this list"), [] { QSettings().remove(recentSetting); })
            ->setEnabled(hasFiles);
    });
    return menu;
}

QStringList chooseFilesToOpen(QWidget* parent, const QString& title, const QString& morePatterns)
{
    std::vector<std::string_view> all(archiveExtensions().begin(), archiveExtensions().end());
    QStringList filters;
    for (const FileFormat& format : fileFormats()) {
        all.insert(all.end(), format.extensions.begin(), format.extensions.end());
        filters << nameFilter(format);
    }
    filters.prepend(nameFilter(FilesText::tr("Charts and songs"), all, morePatterns));
    filters << nameFilter(FilesText::tr("Zipped song"), archiveExtensions())
            << FilesText::tr("All files (*)");
    return QFileDialog::getOpenFileNames(parent, title, toQString(startFolder()), filters.join(";;"), nullptr,
                                         QFileDialog::HideNameFilterDetails);
}

QString chooseFolderToOpen(QWidget* parent)
{
    return QFileDialog::getExistingDirectory(parent, FilesText::tr("Open song folder"),
                                             toQString(startFolder()));
}

fs::path chooseFileToSave(QWidget* parent, const QString& title, const fs::path& suggestion, bool projectOnly)
{
    std::vector<const FileFormat*> formats;
    QStringList filters;
    for (const FileFormat& format : fileFormats()) {
        if (format.write && (format.holdsProject || !projectOnly)) {
            formats.push_back(&format);
            filters << nameFilter(format);
        }
    }
    QString filter = nameFilter(formatToWrite(suggestion));
    fs::path file = toPath(
        QFileDialog::getSaveFileName(parent, title, toQString(suggestion), filters.join(";;"), &filter));
    if (file.empty() || std::ranges::count(formats, findFormat(file)) > 0)
        return file;
    // The dialog asked about replacing the name as typed, which is not the name that gets written.
    file += formats.at(std::max<qsizetype>(0, filters.indexOf(filter)))->extensions.front();
    return mayReplace(parent, file) ? file : fs::path();
}

fs::path startFolder()
{
    for (const QString& path : recentFiles()) {
        if (const QFileInfo info(path); info.exists())
            return toPath(info.isDir() ? path : info.path());
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return toPath(QFileInfo::exists(documents) ? documents : QDir::homePath());
}

fs::path startFolder(const Project& project)
{
    return project.folder.empty() ? startFolder() : project.folder;
}

} // namespace cw
