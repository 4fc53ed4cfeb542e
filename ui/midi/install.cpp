#include "ui/midi/install.h"

#include "core/audio/decode.h"
#include "core/formats/midi/midi.h"
#include "core/io/files.h"
#include "core/slicing/daw_round_trip.h"
#include "ui/midi/pitch_panel.h"
#include "ui/midi/voice_editor.h"
#include "ui/panels/common/song_file_import.h"
#include "ui/panels/properties/install.h"
#include "ui/session/ask.h"
#include "ui/session/jobs.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace cw {

namespace {

class MidiActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(MidiActions)

public:
    explicit MidiActions(Workbench& workbench) : QObject(&workbench), m_workbench(workbench)
    {
        add("midi.addTracks", tr("Add MIDI tracks…"), &MidiActions::addTracks);
        add("midi.exportSheet", tr("Export note sheet for a DAW…"), &MidiActions::exportSheet);
        add("midi.useRender", tr("Swap voices for the DAW's render…"), &MidiActions::useRender);
        workbench.addPanel({"pitch", tr("Pitch view"), PanelPlace::Bottom, false,
                            [&] { return new PitchPanel(workbench); }});
    }

private:
    void add(const QString& id, const QString& text, void (MidiActions::*run)())
    {
        m_workbench.actions().add(
            {.id = id, .text = text, .menu = Menu::Sound, .group = 40, .run = [this, run] {
                 (this->*run)();
             }});
    }

    [[nodiscard]] Session& session() const { return *m_workbench.session(); }

    [[nodiscard]] QString askForFile(const QString& title, QFileDialog::AcceptMode mode,
                                     const QString& suggestion = {}) const
    {
        QFileDialog dialog(m_workbench.window(), title, toQString(session().project().folder),
                           tr("MIDI files (*.mid *.midi *.MID *.rmi)"));
        dialog.setAcceptMode(mode);
        dialog.setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile
                                                           : QFileDialog::AnyFile);
        dialog.setDefaultSuffix("mid");
        dialog.selectFile(suggestion);
        return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    }

    [[nodiscard]] static ReadResult readMidiFile(const QString& path)
    {
        return readMidi(readFile(toPath(path)), {.fileName = QFileInfo(path).fileName().toStdString()});
    }

    void inform(const QString& text) const { tell(m_workbench.window(), QMessageBox::Information, text); }

    void addTracks()
    {
        const QString path = askForFile(tr("Add MIDI tracks"), QFileDialog::AcceptOpen);
        ReadResult midi;
        if (path.isEmpty() || !runWithProgress(m_workbench.window(), tr("Reading MIDI"),
                                               [&](Progress&) { midi = readMidiFile(path); }))
            return;
        session().edit(tr("Add MIDI tracks"), [&](Draft& draft) { addMidiTracks(draft, midi.project); });
        const Chart& added = midi.project.charts.front();
        QStringList lines{tr("Notes added to the background: %1.").arg(added.notes.size())};
        if (added.timing != session().chart().timing)
            lines << tr("The song keeps its own tempo and measures, and the notes their beats.");
        for (const Diagnostic& dropped : midi.diagnostics)
            lines << QString::fromStdString(dropped.message);
        m_workbench.showPanel("pitch");
        if (midi.diagnostics.empty())
            m_workbench.showMessage(lines.join(' '));
        else
            inform(lines.join('\n'));
    }

    void exportSheet()
    {
        const Project& project = session().project();
        std::vector<NoteList> notes{session().selection().notes};
        if (notes.front().empty())
            std::ranges::transform(project.charts, std::back_inserter(notes), &Chart::notes);
        const Project sheet = noteSheet(project, notes);
        const QString path = askForFile(tr("Export note sheet"), QFileDialog::AcceptSave, "note sheet.mid");
        if (path.isEmpty())
            return;
        writeFile(toPath(path), writeMidi(sheet, {}).bytes);
        m_lastSheet = path;
        m_workbench.showMessage(
            tr("Voices in the sheet: %1. Render it from its start, at 120 BPM, to one file.")
                .arg(sheet.charts.front().notes.size()));
    }

    void useRender()
    {
        const QString sheetPath =
            askForFile(tr("The note sheet that the DAW was given"), QFileDialog::AcceptOpen, m_lastSheet);
        if (sheetPath.isEmpty())
            return;
        const QStringList renderPath =
            askForSongFiles(m_workbench, tr("The DAW's render of the sheet"), SongFileType::Sound, false);
        Project sheet;
        Clip render;
        Draft trial = session().document().state();
        // Tried out first, so that a render that does not fit is not copied to the song's folder.
        const auto tryOut = [&](Progress&) {
            sheet = readMidiFile(sheetPath).project;
            render = Clip(decodeSoundFile(toPath(renderPath.front())));
            swapVoicesForRender(trial, sheet, QFileInfo(renderPath.front()).fileName().toStdString(), render);
        };
        if (renderPath.isEmpty() || !runWithProgress(m_workbench.window(), tr("Reading the render"), tryOut))
            return;
        const std::vector<std::string> names = importSongFiles(m_workbench, renderPath, SongFileType::Sound);
        VoiceSwap swap;
        if (names.empty() || !session().edit(tr("Swap voices for render"), [&](Draft& draft) {
                swap = swapVoicesForRender(draft, sheet, names.front(), render);
            }))
            return;
        const QString done = tr("Voices swapped: %1.").arg(swap.swapped);
        if (swap.silent == 0)
            m_workbench.showMessage(done);
        else
            inform(done + '\n' + tr("Silent in the render, and left as MIDI voices: %1.").arg(swap.silent));
    }

    Workbench& m_workbench;
    QString m_lastSheet;
};

} // namespace

void installMidi(Workbench& workbench)
{
    new MidiActions(workbench);
    addNoteProperties(workbench, [&workbench] { return new VoiceEditor(workbench); });
}

} // namespace cw
