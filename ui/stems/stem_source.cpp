#include "ui/stems/stem_source.h"

#include "core/edit/header_editing.h"

namespace cw {

StemSource::StemSource(Workbench& workbench, Player& player)
    : QObject(&workbench),
      m_workbench(workbench),
      m_player(player),
      m_loading(std::chrono::milliseconds(0), [this] { return loadingJob(); }),
      m_aligning(std::chrono::milliseconds(100), [this] { return aligningJob(); })
{
    connect(&workbench, &Workbench::projectChanged, this, [this] {
        follow();
        if (isPicked() || m_aligning.isBusy())
            m_aligning.request();
    });
    connect(&player, &Player::soundsChanged, this, &StemSource::follow);
    connect(&workbench, &Workbench::sessionClosing, this,
            [this](Session* session) { m_picked.erase(session); });
}

Stem StemSource::stem() const
{
    const Session* session = m_workbench.session();
    if (!session)
        return {};
    Stem stem{session->project().field(session->chart(), Field::Music), session->chart().musicOffset};
    if (isPicked() && m_picked.at(session).name != stem.name)
        stem = m_picked.at(session);
    stem.lengthSeconds = m_peaks ? m_peaks->clip().seconds() : 0;
    return stem;
}

bool StemSource::isMusic() const
{
    const Session* session = m_workbench.session();
    return session && stem().name == session->project().field(session->chart(), Field::Music);
}

void StemSource::pick(std::optional<Stem> stem)
{
    const Session* session = m_workbench.session();
    if (stem)
        m_picked[session] = alignedStem(session->project(), session->chart(), *stem);
    else
        m_picked.erase(session);
    follow();
    emit changed();
}

void StemSource::setOffset(double seconds)
{
    if (isMusic()) {
        m_workbench.session()->edit(tr("Set music offset"),
                                    [&](Draft& draft) { setMusicOffset(draft, seconds); });
        return;
    }
    pick(Stem{stem().name, seconds});
    if (stem().offsetSeconds != seconds)
        m_workbench.showMessage(tr("This stem is in the chart already. Move its notes to move it."));
}

void StemSource::slice(const QString& label,
                       const std::function<std::vector<Position>(const Timing&, const Stem&)>& cuts)
{
    // Picked, so that the music stays on show once it has become slices.
    pick(stem());
    const Stem sliced = stem();
    std::size_t added = 0;
    const bool edited = m_workbench.session()->edit(
        label, [&](Draft& draft) { added = sliceStem(draft, sliced, cuts(draft.chart().timing, sliced)); });
    if (edited)
        m_workbench.showMessage(tr("Slices added to the background: %1").arg(added));
}

void StemSource::wantSpectrogram(bool wanted)
{
    m_wantsSpectrogram = wanted;
    m_spectrogram.reset();
    m_loading.request();
    emit changed();
}

void StemSource::follow()
{
    const std::string name = stem().name;
    const SoundBank* bank = name.empty() ? nullptr : m_player.bank().get();
    const decltype(m_loaded) wanted{name, bank, bank ? bank->revision() : 0};
    if (std::exchange(m_loaded, wanted) == wanted)
        return;
    m_peaks.reset();
    m_spectrogram.reset();
    m_loading.request();
    emit changed();
}

BackgroundWork::Job StemSource::loadingJob()
{
    const std::string name = stem().name;
    if (name.empty() || !m_player.bank())
        return {};
    if (!m_peaks) {
        return [this, name, bank = m_player.bank()](Progress&) -> BackgroundWork::Delivery {
            const LoadedSound sound = bank->load(SoundFile{name});
            return [this, problem = sound.problem, peaks = std::make_shared<const Peaks>(sound.clip)] {
                if (problem)
                    m_workbench.showMessage(QString::fromStdString(problem->toText()));
                m_peaks = peaks;
                m_loading.request();
                emit changed();
            };
        };
    }
    if (!m_wantsSpectrogram || m_spectrogram)
        return {};
    return [this, clip = m_peaks->clip()](Progress& progress) -> BackgroundWork::Delivery {
        return [this, spectrogram = std::make_shared<const Spectrogram>(clip, progress)] {
            m_spectrogram = spectrogram;
            emit changed();
        };
    };
}

/// Keeps a picked stem beside its notes when they, or the tempo, move.
BackgroundWork::Job StemSource::aligningJob()
{
    if (!isPicked())
        return {};
    const Session* session = m_workbench.session();
    return [this, project = session->project(), chart = session->chart(),
            before = stem()](Progress&) -> BackgroundWork::Delivery {
        return [this, before, aligned = alignedStem(project, chart, before)] {
            if (aligned == before || stem() != before || !isPicked())
                return;
            m_picked[m_workbench.session()] = aligned;
            emit changed();
        };
    };
}

} // namespace cw
