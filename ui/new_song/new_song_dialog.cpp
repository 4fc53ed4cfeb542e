#include "ui/new_song/new_song_dialog.h"

#include "core/draft/drafting.h"
#include "core/edit/header_editing.h"
#include "core/io/files.h"
#include "ui/files/layout_box.h"
#include "ui/session/jobs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>

namespace cw {

namespace {

constexpr auto draftsSetting = "newSongDrafts";
constexpr auto densitySetting = "newSongDensity";

std::vector<std::filesystem::path> sourceFilesOf(const QStringList& paths)
{
    if (paths.size() == 1 && QFileInfo(paths.front()).isDir())
        return soundFilesIn(paths.front());
    std::vector<std::filesystem::path> files;
    for (const QString& path : paths)
        files.push_back(toPath(QFileInfo(path).absoluteFilePath()));
    return files;
}

} // namespace

NewSongDialog::NewSongDialog(Workbench& workbench)
    : FormDialog(workbench.window(), tr("New song from music"), tr("Start")),
      m_workbench(workbench),
      m_sourceBox(add("source", {}, new SourceBox)),
      m_title(addText("title", tr("&Title:"), {})),
      m_artist(addText("artist", tr("&Artist:"), {})),
      m_tempo(new TempoFields(*this)),
      m_layout(add("layout", tr("&Layout:"), new LayoutBox))
{
    widenTo(480);
    setAcceptDrops(true);
    for (QWidget* field : findChildren<QLineEdit*>())
        field->setAcceptDrops(false); // Or a file that lands on one would be typed into it.
    addDraftRow();
    m_tempo->setRemark(tr("The tempo and the bar lines will be found from the music."));
    connect(m_sourceBox, &SourceBox::chosen, this, &NewSongDialog::choose);
}

void NewSongDialog::addDraftRow()
{
    const QSettings settings;
    m_drafts = new QCheckBox(tr("&Draft a first chart"));
    m_drafts->setObjectName("drafts");
    m_drafts->setChecked(settings.value(draftsSetting, true).toBool());
    m_density = new QDoubleSpinBox;
    m_density->setObjectName("density");
    m_density->setAccessibleName(tr("Density"));
    m_density->setDecimals(1);
    m_density->setRange(DraftOptions::leastDensity, DraftOptions::mostDensity);
    m_density->setValue(settings.value(densitySetting, 4).toDouble());
    m_density->setSuffix(tr(" notes a second"));
    m_density->setEnabled(m_drafts->isChecked());
    connect(m_drafts, &QCheckBox::toggled, m_density, &QWidget::setEnabled);
    auto* row = new QHBoxLayout(add("notes", tr("Notes:"), new QWidget));
    row->setContentsMargins({});
    row->addWidget(m_drafts);
    row->addWidget(m_density, 1);
}

void NewSongDialog::run(const QStringList& paths)
{
    if (!paths.isEmpty() && !choose(paths))
        return;
    if (ask([this] { return m_source ? QString() : tr("Choose a music file, a MIDI file or stems first."); }))
        start();
}

void NewSongDialog::dragEnterEvent(QDragEnterEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void NewSongDialog::dropEvent(QDropEvent* event)
{
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that listening does not hold up the program that the files came from.
    QTimer::singleShot(0, this, [this, paths] { choose(paths); });
}

bool NewSongDialog::choose(const QStringList& paths)
{
    try {
        SongSource source;
        if (!runWithProgress(
                isVisible() ? this : m_workbench.window(), tr("Listening to the music"),
                [&](Progress& progress) { source = examineSource(sourceFilesOf(paths), progress); }))
            return false;
        m_source = std::move(source);
        hideFault();
        showSource(paths);
    } catch (const Error& error) {
        m_source.reset();
        m_sourceBox->showFault(QString::fromUtf8(error.what()));
    }
    return true;
}

void NewSongDialog::showSource(const QStringList& paths)
{
    const Project& project = m_source->project;
    const Chart& chart = project.charts.front();
    const bool isMidi = m_source->kind == SongSource::Kind::Midi;
    if (isMidi)
        m_sourceBox->showSource(QFileInfo(paths.front()).fileName(),
                                tr("A MIDI file of %n notes", nullptr, static_cast<int>(chart.notes.size())));
    else if (m_source->kind == SongSource::Kind::Stems)
        m_sourceBox->showSource(toQString(project.folder.filename()),
                                tr("%1 stems, which play together").arg(m_source->stems.size()));
    else
        m_sourceBox->showSource(QString::fromStdString(project.field(chart, Field::Music)),
                                tr("One music file, which plays under the notes"));
    m_title->setText(QString::fromStdString(project.field(chart, Field::Title)));
    m_artist->setText(QString::fromStdString(project.field(chart, Field::Artist)));
    m_title->setFocus();
    m_title->selectAll();
    m_tempo->setBeats({chart.timing.initialBpm(), 0});
    m_tempo->setEditable(!isMidi, !isMidi);
    if (isMidi)
        m_tempo->setRemark(tr("A MIDI file brings its own tempo."));
    else
        m_tempo->showFound(m_source->tempo);
}

void NewSongDialog::start()
{
    QSettings settings;
    settings.setValue(draftsSetting, m_drafts->isChecked());
    settings.setValue(densitySetting, m_density->value());
    Draft song{startSong(*m_source, m_layout->confirm(), m_tempo->beats())};
    for (const auto& [field, box] : {std::pair{Field::Title, m_title}, {Field::Artist, m_artist}}) {
        const QString text = box->text().trimmed();
        setField(song, field, text.isEmpty() ? std::nullopt : std::optional(text.toStdString()));
    }
    Session& session = m_workbench.addSession(std::move(song.project), {.readProblems = m_source->problems});
    session.setSavedRevision(std::nullopt);
    if (m_drafts->isChecked())
        draftInto(session);
}

/// The song is open by now, so a draft that fails or is cancelled loses nothing, and one that is not liked
/// can be undone.
void NewSongDialog::draftInto(Session& session)
{
    Draft drafted{session.project()};
    DraftReport report;
    const auto job = [&, density = m_density->value()](Progress& progress) {
        sliceStemsAtOnsets(drafted, *m_source, progress);
        report = draftChart(drafted, {.density = density}, progress);
    };
    try {
        if (!runWithProgress(m_workbench.window(), tr("Drafting a chart"), job))
            return;
        session.edit(tr("Draft a chart"), [&](Draft& draft) { draft.project = drafted.project; });
        m_workbench.showMessage(
            tr("Notes drafted: %1. %2").arg(report.notes).arg(QString::fromStdString(report.shortfall)));
    } catch (const Error& error) {
        m_workbench.showError(tr("The song is open, but no chart could be drafted.\n\n%1")
                                  .arg(QString::fromUtf8(error.what())));
    }
}

} // namespace cw
