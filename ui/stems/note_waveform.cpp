#include "ui/stems/note_waveform.h"

#include "ui/theme/canvas.h"
#include "ui/theme/colours.h"

namespace cw {

NoteWaveform::NoteWaveform(Workbench& workbench, Player& player)
    : m_workbench(workbench),
      m_player(player),
      m_loading(std::chrono::milliseconds(20), [this] { return loadingJob(); })
{
    setObjectName("noteWaveform");
    setAccessibleName(tr("Waveform of the selected note"));
    setStatusTip(tr("Click: hear the sound"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(0);
    onThemeChange(*this, [this] { m_picture = {}; });
    connect(&workbench, &Workbench::selectionChanged, this, &NoteWaveform::follow);
    connect(&player, &Player::soundsChanged, this, &NoteWaveform::follow);
}

void NoteWaveform::showEvent(QShowEvent* /*event*/)
{
    follow();
}

void NoteWaveform::follow()
{
    if (!isVisible())
        return;
    const Session* session = m_workbench.session();
    const SoundBank* bank = m_player.bank().get();
    decltype(m_shown) wanted;
    if (session && bank && !session->selection().notes.empty())
        wanted = {session->project().sound(session->selection().notes.front().sound).source, bank,
                  bank->revision()};
    if (std::exchange(m_shown, wanted) != wanted)
        m_loading.request();
}

BackgroundWork::Job NoteWaveform::loadingJob()
{
    return [this, source = std::get<SoundSource>(m_shown),
            bank = m_player.bank()](Progress&) -> BackgroundWork::Delivery {
        return [this, peaks = Peaks(bank ? bank->load(source).clip : Clip())] {
            m_peaks = peaks;
            m_picture = {};
            setFixedHeight(peaks.clip().empty() ? 0 : 52);
            update();
        };
    };
}

void NoteWaveform::paintPicture(QPainter& painter) const
{
    const std::vector<Peak> columns = m_peaks.columns(width());
    // Quiet sounds are drawn larger, up to a point.
    float loudest = 0.1F;
    for (const Peak& peak : columns)
        loudest = std::max({loudest, peak.high, -peak.low});
    const float reach = (static_cast<float>(height()) / 2 - 3) / loudest;
    for (int x = 0; x < std::ssize(columns); ++x) {
        const int top = qRound(columns[x].high * reach);
        painter.fillRect(x, height() / 2 - top, 1, top - qRound(columns[x].low * reach) + 1,
                         QColor(colours().accent));
    }
    painter.setPen(QColor(colours().text));
    painter.drawText(rect().adjusted(0, 1, -4, 0), Qt::AlignRight | Qt::AlignTop,
                     tr("%1 s").arg(m_peaks.clip().seconds(), 0, 'f', 2));
}

void NoteWaveform::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.size() != size() * devicePixelRatioF())
        m_picture = paintedImage(size(), devicePixelRatioF(), colours().field,
                                 [this](QPainter& picture) { paintPicture(picture); });
    QPainter painter(this);
    Canvas(painter).copy({}, m_picture);
}

void NoteWaveform::mousePressEvent(QMouseEvent* /*event*/)
{
    m_player.audition(std::get<SoundSource>(m_shown));
}

} // namespace cw
