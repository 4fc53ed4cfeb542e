#include "ui/playback/player.h"

#include "core/io/files.h"
#include "ui/playback/audio_engine.h"
#include "ui/session/workbench.h"

#include <QScreen>

namespace cw {

namespace {

/// A loop any shorter is a buzz, and would need a schedule of countless passes.
constexpr double shortestLoopSeconds = 0.05;

double songSecondsAt(const Route& route, Frames played)
{
    return static_cast<double>(route.songFrame(played)) / defaultSampleRate * route.speed;
}

} // namespace

/// One playing, from start to stop. A new speed or loop gives it a new route.
struct Player::Take {
    PlayOptions options;
    std::optional<Project> metronomeSong; ///< Played in place of the session's.
    Route route;
    std::optional<std::pair<double, double>> loop; ///< Seconds.
    Frames played = 0;                             ///< The clock never runs backwards.
};

Player::Player(Workbench& workbench, SoundCardFactory makeCard)
    : QObject(&workbench),
      m_workbench(workbench),
      m_engine(std::make_unique<AudioEngine>(std::move(makeCard)))
{
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    m_frameTimer.callOnTimeout(this, &Player::movePlayhead);
    m_arrivalTimer.setSingleShot(true);
    m_arrivalTimer.setInterval(100);
    m_arrivalTimer.callOnTimeout(this, &Player::soundsChanged);
    connect(m_engine.get(), &AudioEngine::soundArrived, this, [this] {
        if (!m_arrivalTimer.isActive())
            m_arrivalTimer.start();
    });
    connect(m_engine.get(), &AudioEngine::auditionFailed, this, [this](const Diagnostic& problem) {
        m_workbench.showMessage(QString::fromStdString(problem.toText()));
    });
    connect(&m_engine->output(), &AudioOutput::devicesChanged, this, &Player::followDevices);
    connect(&m_engine->output(), &AudioOutput::restingChanged, this, &Player::restingChanged);
    connect(&m_engine->output(), &AudioOutput::deviceLost, this, [this] {
        m_workbench.showMessage(m_take ? tr("The sound device is gone, so playback is paused.")
                                       : tr("The sound device is gone."));
        pause();
    });

    connect(&workbench, &Workbench::sessionChanged, this, &Player::followSession);
    connect(&workbench, &Workbench::sessionClosing, this,
            [this](Session* closing) { m_balances.erase(closing); });
    connect(&workbench, &Workbench::projectChanged, this, &Player::followProject);
    connect(&workbench, &Workbench::marksChanged, this, &Player::keepRouteCurrent);
    connect(&workbench, &Workbench::auditionRequested, this, qOverload<const Note&>(&Player::audition));
    workbench.afterFirstFrame([this] { begin(); });
    followSession();
}

Player::~Player() = default;

void Player::begin()
{
    if (std::exchange(m_begun, true))
        return;
    m_engine->openDevice(m_settings.device, m_settings.bufferMilliseconds);
    sendProgramme();
}

void Player::followSession()
{
    stop();
    m_session = m_workbench.session();
    followProject();
    // Songs in one folder share a bank, and files may have changed since it read them.
    reloadChanged();
    emit settingsChanged();
}

void Player::followProject()
{
    const SoundOptions options{.folder = m_session ? m_session->project().folder : std::filesystem::path(),
                               .soundFont = toPath(m_settings.soundFont)};
    if (m_session ? !m_bank || m_bank->options() != options : m_bank != nullptr) {
        m_bank = m_session ? m_engine->makeBank(options) : nullptr;
        m_arrivalTimer.start();
    }
    keepRouteCurrent();
    sendProgramme();
}

void Player::followDevices(const QList<SoundDevice>& devices, const QString& inUse)
{
    m_devices = devices;
    if (std::exchange(m_lacksDevice, inUse.isEmpty()) && !inUse.isEmpty())
        m_workbench.showMessage(tr("Sound is back, on %1.").arg(inUse));
    emit devicesChanged();
}

void Player::play(double fromSeconds, PlayOptions options)
{
    if (m_session)
        start(std::make_unique<Take>(Take{options}), fromSeconds);
}

void Player::playMetronome(double bpm)
{
    stop();
    start(std::make_unique<Take>(Take{{.endless = true}, projectOf({.timing = Timing(bpm, {}, {})})}), 0);
}

void Player::start(std::unique_ptr<Take> take, double fromSeconds)
{
    begin();
    const bool wasPlaying = std::exchange(m_take, std::move(take)) != nullptr;
    startRun(fromSeconds);
    m_frameTimer.start(
        static_cast<int>(1000 / std::clamp(m_workbench.window()->screen()->refreshRate(), 60.0, 250.0)));
    if (!wasPlaying)
        emit playingChanged();
    movePlayhead();
}

void Player::startRun(double fromSeconds)
{
    const double speed = m_take->metronomeSong ? 1 : m_settings.speed;
    const auto frameOf = [&](double time) { return frameAt(time / speed, defaultSampleRate); };
    Route& route = m_take->route = {m_engine->restart(true), speed, frameOf(fromSeconds)};
    m_take->played = 0;
    m_take->loop = wantedLoop();
    if (m_take->loop) {
        const Frames first = frameOf(m_take->loop->first);
        route.loop = {first, std::max(frameOf(m_take->loop->second), first + frameOf(shortestLoopSeconds))};
        if (route.start >= route.loop->end)
            route.start = first;
    }
    sendProgramme();
}

std::optional<std::pair<double, double>> Player::wantedLoop() const
{
    if (!m_settings.loops || m_take->options.keyNotesSilent || m_take->metronomeSong ||
        !m_session->timeRange())
        return std::nullopt;
    const Timing& timing = m_session->chart().timing;
    return std::pair(timing.seconds(m_session->timeRange()->begin),
                     timing.seconds(m_session->timeRange()->end));
}

void Player::keepRouteCurrent()
{
    if (!m_take || m_take->metronomeSong ||
        (m_take->loop == wantedLoop() && m_take->route.speed == m_settings.speed))
        return;
    // The device already holds the song up to the mixer's place, so the new route joins on there.
    const std::optional<Mixer::Place> place = m_engine->mixer().place();
    startRun(songSecondsAt(m_take->route, place ? std::max<Frames>(place->frame, 0) : 0));
}

void Player::sendProgramme()
{
    if (!m_begun)
        return;
    Programme programme{.bank = m_bank, .balance = balance(), .metronome = m_settings.metronome};
    if (m_session) {
        programme.project = m_session->project();
        programme.chart = m_session->chartIndex();
    }
    if (m_take) {
        programme.route = m_take->route;
        programme.keyTicks = m_settings.keyTicks && !m_take->options.keyNotesSilent;
        if (m_take->options.keyNotesSilent)
            programme.balance.keyVolume = 0;
        if (m_take->metronomeSong)
            programme = {.project = *m_take->metronomeSong,
                         .bank = m_engine->makeBank({}),
                         .metronome = true,
                         .route = m_take->route};
    }
    m_engine->conductor().set(std::move(programme));
}

void Player::stop()
{
    m_engine->restart(false);
    if (!std::exchange(m_take, nullptr))
        return;
    m_frameTimer.stop();
    sendProgramme();
    if (m_session)
        m_session->setPlayhead({});
    emit playingChanged();
}

void Player::pause()
{
    const std::optional<double> reached = m_take && !m_take->metronomeSong ? seconds() : std::nullopt;
    stop();
    if (!reached)
        return;
    // On the grid, since notes are pasted at the cursor.
    const Timing& timing = m_session->chart().timing;
    const Position position = Position::floorOf(timing.tempoMap().countsAt(std::max(*reached, 0.0)));
    m_session->setCursor(m_workbench.tools().snapGrid().atOrBefore(timing.measures(), position));
}

std::optional<double> Player::seconds() const
{
    if (!m_take)
        return std::nullopt;
    if (const std::optional<double> heard = m_engine->output().framesHeard(m_take->route.run)) {
        const Frames latency = frameAt(m_settings.latencyMilliseconds / 1000.0, defaultSampleRate);
        m_take->played = std::max(m_take->played, static_cast<Frames>(*heard) - latency);
    }
    return songSecondsAt(m_take->route, m_take->played);
}

void Player::movePlayhead()
{
    if (!m_take || m_take->metronomeSong)
        return;
    const double now = *seconds();
    const Route& route = m_take->route;
    const std::optional<Frames> end = m_engine->conductor().endOf(route.run);
    const bool goesOn = route.loop || m_take->options.endless || m_settings.metronome;
    if (!goesOn && end && m_take->played > 0 && route.songFrame(m_take->played) > *end)
        stop();
    else
        m_session->setPlayhead(m_session->chart().timing.tempoMap().countsAt(now));
}

void Player::audition(const Note& note)
{
    if (m_session)
        playOnce(m_session->project().sound(note.sound).source, static_cast<float>(note.volume) / fullVolume);
}

void Player::audition(SoundId sound)
{
    audition(Note{.sound = sound});
}

void Player::audition(const SoundSource& source)
{
    playOnce(source, 1);
}

void Player::hit(SoundId sound, std::uint8_t volume)
{
    if (!m_session)
        return;
    const Sound& played = m_session->project().sound(sound);
    playOnce(played.source, balance().keyVolume * static_cast<float>(volume) / fullVolume,
             played.voice() ? noSound : sound);
}

void Player::playOnce(const SoundSource& source, float gain, SoundId voice)
{
    if (!m_bank)
        return;
    begin();
    m_engine->audition(m_bank, source, gain, voice);
}

LoadedSound Player::sound(SoundId sound) const
{
    return m_bank ? m_bank->peek(m_session->project().sound(sound).source)
                  : LoadedSound{SoundState::Undefined};
}

void Player::reload(const std::string& name)
{
    if (m_bank)
        m_bank->reload(name);
}

void Player::reloadChanged()
{
    m_engine->conductor().checkFiles();
}

void Player::setSettings(const PlaybackSettings& settings)
{
    const PlaybackSettings before = std::exchange(m_settings, settings);
    if (before == settings)
        return;
    m_settings.speed =
        std::clamp(settings.speed, PlaybackSettings::speeds.front(), PlaybackSettings::speeds.back());
    m_settings.save();
    if (m_begun &&
        (before.device != settings.device || before.bufferMilliseconds != settings.bufferMilliseconds))
        m_engine->openDevice(settings.device, settings.bufferMilliseconds);
    followProject();
    emit settingsChanged();
}

Balance Player::balance() const
{
    const auto found = m_balances.find(m_session);
    Balance balance = found == m_balances.end() ? Balance() : found->second;
    balance.keyVolume = static_cast<float>(m_settings.keyVolume) / PlaybackSettings::mostVolume;
    balance.backgroundVolume = static_cast<float>(m_settings.backgroundVolume) / PlaybackSettings::mostVolume;
    return balance;
}

void Player::setBalance(Balance balance)
{
    if (!m_session)
        return;
    m_balances[m_session] = std::move(balance);
    sendProgramme();
    emit settingsChanged();
}

std::array<float, 2> Player::takePeaks()
{
    return m_engine->mixer().takeLevels().peaks;
}

} // namespace cw
