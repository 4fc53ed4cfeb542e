#pragma once

#include "ui/stems/stem_source.h"

#include <QImage>

namespace cw {

/// The stem's waveform, and its spectrogram if that is wanted, beside the lanes.
class StemStrip : public TimelineStrip {
    Q_OBJECT

public:
    explicit StemStrip(StemSource& source);

    void setShown(bool shown);
    [[nodiscard]] bool isShown() const { return m_shown; }
    /// Off at first, so that a stray click does not cut the music up.
    void setClickSlices(bool slices) { m_clickSlices = slices; }
    [[nodiscard]] bool clickSlices() const { return m_clickSlices; }

    [[nodiscard]] QString title() const override;
    [[nodiscard]] int width(const Session& session) const override;
    [[nodiscard]] Position reach(const Session& session) const override;
    [[nodiscard]] QString hint() const override;
    void paint(QPainter& painter, const QRect& rect, const TimeAxis& axis, const Session& session) override;
    void press(Session& session, const StripPointer& pointer) override;
    void drag(Session& session, const StripPointer& pointer) override;
    void release(Session& session, const StripPointer& pointer) override;
    void cancel() override;

private:
    struct HeldBarLine {
        int measure = 0;
        double grabbedCounts = 0;
        std::optional<double> counts; ///< Where it is now, once it has moved.
    };

    void grabBarLine(const Session& session, double counts);
    /// It lands on the start of a sound if one is very near, unless Alt is held.
    void dropBarLine(Session& session, int measure, const StripPointer& pointer);
    void paintWaveform(QPainter& painter, const QRect& rect) const;
    void paintSpectrogram(QPainter& painter, const QRect& rect);

    StemSource& m_source;
    bool m_shown = true;
    bool m_clickSlices = false;
    std::optional<double> m_grabbedSeconds;
    double m_draggedSeconds = 0;
    std::optional<HeldBarLine> m_barLine;
    std::vector<double> m_rowTimes; ///< The stem's time at the top of each row of pixels, and under the last.
    QImage m_spectrum;
};

} // namespace cw
