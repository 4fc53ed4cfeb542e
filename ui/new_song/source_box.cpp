#include "ui/new_song/source_box.h"

#include "core/io/files.h"
#include "ui/files/places.h"
#include "ui/files/questions.h"
#include "ui/panels/common/song_file_import.h"
#include "ui/theme/colours.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace cw {

std::vector<std::filesystem::path> soundFilesIn(const QString& folder)
{
    std::vector<std::filesystem::path> files;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (hasSoundExtension(file.fileName()))
            files.push_back(toPath(file.filePath()));
    }
    return files;
}

SourceBox::SourceBox() : m_heading(plainLabel({})), m_detail(plainLabel({}))
{
    QFont large = m_heading->font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    m_heading->setFont(large);
    m_heading->setObjectName("sourceName");
    m_detail->setObjectName("sourceDetail");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 18, 16, 16);
    for (QLabel* label : {m_heading, m_detail}) {
        label->setAlignment(Qt::AlignCenter);
        // A long name with no spaces must not widen the dialog.
        label->setMinimumWidth(1);
        column->addWidget(label);
    }

    auto* files = new QPushButton(tr("Choose &files…"));
    auto* folder = new QPushButton(tr("Choose a f&older…"));
    files->setObjectName("chooseFiles");
    connect(files, &QPushButton::clicked, this, &SourceBox::pickFiles);
    connect(folder, &QPushButton::clicked, this, [this] {
        if (const QString path = chooseFolderToOpen(this); !path.isEmpty())
            emit chosen({path});
    });
    auto* row = new QHBoxLayout;
    row->setAlignment(Qt::AlignCenter);
    for (QPushButton* button : {files, folder}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    column->addSpacing(6);
    column->addLayout(row);
    showSource(tr("Drop your music here"), tr("A music file, a MIDI file or a folder of stems"));
}

void SourceBox::showSource(const QString& name, const QString& detail)
{
    m_heading->setText(name);
    m_detail->setText(detail);
    m_detail->setForegroundRole(dimRole);
}

void SourceBox::showFault(const QString& reason)
{
    m_heading->setText(tr("No song can start from that"));
    m_detail->setText(reason);
    m_detail->setForegroundRole(errorRole);
}

void SourceBox::pickFiles()
{
    const QString filters =
        tr("Music and MIDI files (%1 *.mid *.midi)").arg(soundPatterns) + ";;" + tr("All files (*)");
    const QStringList paths =
        QFileDialog::getOpenFileNames(this, tr("Choose music"), toQString(startFolder()), filters);
    if (!paths.isEmpty())
        emit chosen(paths);
}

void SourceBox::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(colours().barLine), 1, Qt::DashLine));
    painter.setBrush(QColor(colours().base));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace cw
