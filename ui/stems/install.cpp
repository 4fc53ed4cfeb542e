#include "ui/stems/install.h"

#include "core/model/input_limits.h"
#include "core/slicing/onsets.h"
#include "ui/panels/common/song_file_import.h"
#include "ui/panels/properties/install.h"
#include "ui/stems/note_waveform.h"
#include "ui/stems/stem_strip.h"

#include <QCoreApplication>
#include <QInputDialog>
#include <QSettings>

namespace cw {

namespace {

const char* const showWaveformKey = "stems/waveform";
const char* const showSpectrogramKey = "stems/spectrogram";

class StemActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(StemActions)

public:
    StemActions(Workbench& workbench, Player& player)
        : QObject(&workbench),
          m_workbench(workbench),
          m_source(*new StemSource(workbench, player)),
          m_strip(*new StemStrip(m_source))
    {
        workbench.addStrip(&m_strip);
        addPicking();
        addSlicing();
        addShowing();
        connect(&m_source, &StemSource::changed, this, [this] { m_workbench.actions().refresh(); });
    }

private:
    void add(ActionSpec spec)
    {
        spec.menu = Menu::Sound;
        spec.group = 41;
        spec.submenu = tr("Stem");
        m_workbench.actions().add(std::move(spec));
    }

    [[nodiscard]] Session& session() const { return *m_workbench.session(); }
    [[nodiscard]] Range rangeToSlice() const { return session().timeRange().value_or(Range::everything()); }
    [[nodiscard]] std::optional<Stem> selectedStem() const
    {
        const NoteList& selected = session().selection().notes;
        return selected.empty() ? std::nullopt
                                : stemPlayedBy(session().project(), session().chart(), selected.front());
    }

    void startSlicing(const Stem& stem)
    {
        m_strip.setShown(true);
        m_strip.setClickSlices(true);
        m_source.pick(stem);
    }

    void addPicking()
    {
        add({.id = "stem.open", .text = tr("Open a stem…"), .run = [this] {
                 const QStringList paths =
                     askForSongFiles(m_workbench, tr("Open a stem"), SongFileType::Sound, false);
                 for (const std::string& name : importSongFiles(m_workbench, paths, SongFileType::Sound))
                     startSlicing({name});
             }});
        add({.id = "stem.fromNote",
             .text = tr("Show the selected note's file"),
             .needs = Needs::Selection,
             .enabled = [this] { return selectedStem().has_value(); },
             .run = [this] { startSlicing(*selectedStem()); }});
        add({.id = "stem.close",
             .text = tr("Put the stem away"),
             .enabled = [this] { return m_source.isPicked(); },
             .run =
                 [this] {
                     m_strip.setClickSlices(false);
                     m_source.pick(std::nullopt);
                 }});
        add({.id = "stem.offset",
             .text = tr("Offset…"),
             .enabled = [this] { return !m_source.stem().name.empty(); },
             .run = [this] { askForOffset(); }});
    }

    void addSlicing()
    {
        const auto isLoaded = [this] { return m_source.stem().lengthSeconds > 0; };
        add({.id = "stem.sliceGrid", .text = tr("Slice on the grid"), .enabled = isLoaded, .run = [this] {
                 m_source.slice(tr("Slice on the grid"), [&](const Timing& timing, const Stem& stem) {
                     return gridCuts(timing, stem, m_workbench.tools().grid, rangeToSlice());
                 });
             }});
        add({.id = "stem.sliceOnsets", .text = tr("Slice at onsets"), .enabled = isLoaded, .run = [this] {
                 sliceAtOnsets();
             }});
        add({.id = "stem.clickSlices",
             .text = tr("Slice by clicking"),
             .enabled = isLoaded,
             .checked = [this] { return m_strip.clickSlices(); },
             .run = [this] { m_strip.setClickSlices(!m_strip.clickSlices()); }});
    }

    void addShowing()
    {
        const QSettings settings;
        m_strip.setShown(settings.value(showWaveformKey, true).toBool());
        if (settings.value(showSpectrogramKey).toBool())
            m_source.wantSpectrogram(true);
        m_workbench.actions().add({.id = "stem.waveform",
                                   .text = tr("Waveform"),
                                   .menu = Menu::View,
                                   .group = 25,
                                   .needs = Needs::Nothing,
                                   .checked = [this] { return m_strip.isShown(); },
                                   .run =
                                       [this] {
                                           m_strip.setShown(!m_strip.isShown());
                                           QSettings().setValue(showWaveformKey, m_strip.isShown());
                                       }});
        m_workbench.actions().add({.id = "stem.spectrogram",
                                   .text = tr("Spectrogram"),
                                   .menu = Menu::View,
                                   .group = 25,
                                   .needs = Needs::Nothing,
                                   .enabled = [this] { return m_strip.isShown(); },
                                   .checked = [this] { return m_source.wantsSpectrogram(); },
                                   .run =
                                       [this] {
                                           m_source.wantSpectrogram(!m_source.wantsSpectrogram());
                                           QSettings().setValue(showSpectrogramKey,
                                                                m_source.wantsSpectrogram());
                                       }});
    }

    void askForOffset()
    {
        bool accepted = false;
        const double seconds = QInputDialog::getDouble(
            m_workbench.window(), tr("Offset"), tr("Seconds into the sound at which measure 0 starts:"),
            m_source.stem().offsetSeconds, -limits::soundSeconds, limits::soundSeconds, 3, &accepted, {},
            0.005);
        if (accepted)
            m_source.setOffset(seconds);
    }

    void sliceAtOnsets()
    {
        std::vector<double> onsets;
        const Clip clip = m_source.peaks()->clip();
        if (!runWithProgress(m_workbench.window(), tr("Finding onsets"),
                             [&](Progress& progress) { onsets = findOnsets(clip, progress); }))
            return;
        m_source.slice(tr("Slice at onsets"), [&](const Timing& timing, const Stem& stem) {
            std::vector<Position> cuts = cutsNear(timing, stem, m_workbench.tools().snapGrid(), onsets);
            std::erase_if(cuts, [&](Position cut) { return !rangeToSlice().contains(cut); });
            return cuts;
        });
    }

    Workbench& m_workbench;
    StemSource& m_source;
    StemStrip& m_strip;
};

} // namespace

void installStems(Workbench& workbench)
{
    Player& player = *workbench.findChild<Player*>();
    new StemActions(workbench, player);
    addNoteProperties(workbench, [&] { return new NoteWaveform(workbench, player); });
}

} // namespace cw
