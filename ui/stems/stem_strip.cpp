#include "ui/stems/stem_strip.h"

#include "core/slicing/onsets.h"
#include "core/tempo/tempo_editing.h"
#include "ui/session/session.h"
#include "ui/theme/colours.h"

#include <QPainter>

namespace cw {

namespace {

constexpr int waveformWidth = 104;
constexpr int mostNotesSearched = 4000;

const std::array<QRgb, 256>& heatColours()
{
    static const auto table = [] {
        constexpr std::array<QRgb, 7> stops{0xff111317, 0xff16183a, 0xff44217a, 0xffa5317c,
                                            0xffee6a4c, 0xfffdc06c, 0xfffdfbd0};
        std::array<QRgb, 256> heat{};
        for (std::size_t level = 0; level < heat.size(); ++level) {
            const std::size_t place = level * (stops.size() - 1);
            heat[level] =
                blend(stops[place / 256], stops[place / 256 + 1], static_cast<double>(place % 256) / 256);
        }
        return heat;
    }();
    return table;
}

double secondsAtCounts(const Timing& timing, double counts)
{
    constexpr int parts = 1024;
    const Position whole = Position::floorOf(counts);
    return timing.seconds(
        whole +
        Position::ratio(static_cast<int>(std::clamp(counts - whole.toDouble(), 0.0, 1.0) * parts), parts));
}

void paintCuts(QPainter& painter, const QRect& rect, const TimeAxis& axis, const Session& session,
               const Stem& stem)
{
    const Range range{Position::floorOf(axis.counts(rect.bottom() + 1)),
                      Position::floorOf(axis.counts(rect.top()) + 1)};
    int searched = 0;
    for (const Note& note : session.chart().notes.startingIn(range)) {
        if (++searched > mostNotesSearched)
            break;
        if (playsInPlace(session.project(), session.chart(), note, stem))
            painter.fillRect(rect.left(), axis.y(note.position), rect.width(), 1, QColor(colours().warning));
    }
}

/// Whether two places are as good as one to a hand on the mouse.
bool isWithinGrab(const Session& session, double counts, double otherCounts)
{
    constexpr double grabPixels = 5;
    return std::abs(counts - otherCounts) * session.view().pixelsPerMeasure / countsPerMeasure <= grabPixels;
}

} // namespace

StemStrip::StemStrip(StemSource& source) : m_source(source)
{
    connect(&source, &StemSource::changed, this, &TimelineStrip::changed);
}

void StemStrip::setShown(bool shown)
{
    m_shown = shown;
    emit changed();
}

QString StemStrip::title() const
{
    return m_source.isMusic() ? tr("Music") : tr("Stem");
}

int StemStrip::width(const Session& /*session*/) const
{
    if (!m_shown || m_source.stem().name.empty())
        return 0;
    return waveformWidth + (m_source.wantsSpectrogram() ? Spectrogram::bands : 0);
}

Position StemStrip::reach(const Session& session) const
{
    return m_source.peaks() ? Position(rangeOf(session.chart().timing, m_source.stem()).end.count())
                            : Position();
}

QString StemStrip::hint() const
{
    if (m_clickSlices)
        return tr("Click to cut, right-click a cut to join, Shift+drag to move the sound");
    return m_source.isMusic()
               ? tr("Drag a bar line onto its beat to fit the tempo, Shift+drag to move the sound")
               : tr("Click to set the cursor, Shift+drag to move the sound");
}

void StemStrip::paintWaveform(QPainter& painter, const QRect& rect) const
{
    const QColor colour(blend(colours().field, colours().accent, 0.85));
    const int middle = rect.center().x();
    const auto reach = static_cast<float>(rect.width()) / 2 - 3;
    const double length = m_source.peaks()->clip().seconds();
    for (int row = 0; row < rect.height(); ++row) {
        if (m_rowTimes[row] < 0 || m_rowTimes[row + 1] > length)
            continue;
        const Peak peak = m_source.peaks()->between(m_rowTimes[row + 1], m_rowTimes[row]);
        const int left = qRound(peak.low * reach);
        painter.fillRect(middle + left, rect.top() + row, qRound(peak.high * reach) - left + 1, 1, colour);
    }
}

void StemStrip::paintSpectrogram(QPainter& painter, const QRect& rect)
{
    if (m_spectrum.height() != rect.height())
        m_spectrum = QImage(Spectrogram::bands, rect.height(), QImage::Format_RGB32);
    const std::array<QRgb, 256>& heat = heatColours();
    for (int row = 0; row < rect.height(); ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(m_spectrum.scanLine(row));
        const std::span<const std::uint8_t> levels =
            m_source.spectrogram()->at(std::midpoint(m_rowTimes[row], m_rowTimes[row + 1]));
        if (levels.empty())
            std::fill_n(pixels, Spectrogram::bands, heat[0]);
        std::ranges::transform(levels, pixels, [&](std::uint8_t level) { return heat[level]; });
    }
    painter.drawImage(rect.topLeft(), m_spectrum);
}

void StemStrip::paint(QPainter& painter, const QRect& rect, const TimeAxis& axis, const Session& session)
{
    if (!m_source.peaks() || rect.isEmpty())
        return;
    const Stem stem = m_source.stem();
    m_rowTimes.resize(rect.height() + 1);
    for (int row = 0; row <= rect.height(); ++row)
        m_rowTimes[row] = secondsAtCounts(session.chart().timing, axis.counts(rect.top() + row - 0.5)) +
                          stem.offsetSeconds - m_draggedSeconds;
    paintWaveform(painter, {rect.topLeft(), QSize(waveformWidth, rect.height())});
    if (m_source.spectrogram())
        paintSpectrogram(painter, rect.adjusted(waveformWidth, 0, 0, 0));
    if (!m_source.isMusic())
        paintCuts(painter, rect, axis, session, stem);
    if (m_barLine && m_barLine->counts)
        painter.fillRect(rect.left(), axis.y(*m_barLine->counts) - 1, rect.width(), 2,
                         QColor(colours().selection));
}

void StemStrip::grabBarLine(const Session& session, double counts)
{
    const Measures& measures = session.chart().timing.measures();
    const int below = measures.at(Position::floorOf(counts));
    for (const int measure : {below, below + 1}) {
        if (isWithinGrab(session, counts, measures.start(measure).toDouble()))
            m_barLine = {measure, counts};
    }
}

void StemStrip::dropBarLine(Session& session, int measure, const StripPointer& pointer)
{
    const Timing timing = session.chart().timing;
    const double offset = session.chart().musicOffset;
    double seconds = secondsAtCounts(timing, pointer.counts) + offset;
    if (m_source.peaks() && !pointer.modifiers.testFlag(Qt::AltModifier))
        seconds = sharpenedOnset(m_source.peaks()->clip(), seconds).value_or(seconds);
    const double later = seconds - offset - timing.seconds(timing.measures().start(measure));
    session.edit(tr("Fit bar line"), [&](Draft& draft) { moveBarLine(draft, measure, later); });
}

void StemStrip::press(Session& session, const StripPointer& pointer)
{
    const Stem stem = m_source.stem();
    const bool cuts = m_clickSlices && stem.lengthSeconds > 0;
    if (pointer.button == Qt::RightButton && cuts) {
        session.edit(tr("Join slices"), [&](Draft& draft) { joinSlices(draft, stem, pointer.snapped); });
    } else if (pointer.button != Qt::LeftButton) {
        return;
    } else if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        m_grabbedSeconds = secondsAtCounts(session.chart().timing, pointer.counts);
    } else if (cuts && rangeOf(session.chart().timing, stem).contains(pointer.snapped)) {
        m_source.slice(tr("Slice"), [&](const Timing&, const Stem&) { return std::vector{pointer.snapped}; });
        for (const Note& note : session.chart().notes.startingAt(pointer.snapped)) {
            if (playsInPlace(session.project(), session.chart(), note, stem))
                session.audition(note);
        }
    } else {
        session.setCursor(pointer.snapped);
        if (m_source.isMusic() && m_source.peaks())
            grabBarLine(session, pointer.counts);
    }
}

void StemStrip::drag(Session& session, const StripPointer& pointer)
{
    // Less than two pixels is a click.
    if (m_barLine && (m_barLine->counts ||
                      std::abs(pointer.counts - m_barLine->grabbedCounts) * session.view().pixelsPerMeasure >
                          1.5 * countsPerMeasure)) {
        m_barLine->counts = pointer.counts;
        emit changed();
    }
    if (!m_grabbedSeconds)
        return;
    m_draggedSeconds = secondsAtCounts(session.chart().timing, pointer.counts) - *m_grabbedSeconds;
    emit changed();
}

void StemStrip::release(Session& session, const StripPointer& pointer)
{
    const std::optional<HeldBarLine> line = m_barLine;
    const double moved = m_draggedSeconds;
    cancel();
    if (line && line->counts)
        dropBarLine(session, line->measure, pointer);
    if (moved != 0)
        m_source.setOffset(std::round((m_source.stem().offsetSeconds - moved) * 1000) / 1000);
}

void StemStrip::cancel()
{
    m_barLine.reset();
    m_grabbedSeconds.reset();
    m_draggedSeconds = 0;
    emit changed();
}

} // namespace cw
