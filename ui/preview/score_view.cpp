#include "ui/preview/score_view.h"

#include "ui/preview/game_colours.h"

#include <QPainter>

namespace cw {

namespace {

QColor colourOf(Judgement judgement)
{
    const std::array<QRgb, 5> all{0xff7fe3ff, gameColours().playhead, gameColours().selection, 0xffc08af0,
                                  gameColours().error};
    return all.at(static_cast<std::size_t>(judgement));
}

void drawSized(QPainter& painter, const QRect& rect, int pixels, const QColor& colour, const QString& text,
               Qt::Alignment alignment = Qt::AlignCenter)
{
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(pixels > 12);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, static_cast<int>(alignment), text);
}

} // namespace

ScoreView::ScoreView()
{
    setObjectName("playTestScore");
    setAccessibleName(tr("Play-test score"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(104);
}

QString ScoreView::nameOf(Judgement judgement)
{
    const std::array names{tr("Perfect"), tr("Great"), tr("Good"), tr("Bad"), tr("Miss")};
    return names.at(static_cast<std::size_t>(judgement));
}

void ScoreView::setScore(const Scorecard& score)
{
    if (score.counts != m_score.counts)
        update();
    m_score = score;
}

void ScoreView::paintVerdict(QPainter& painter, const QRect& field, const Scorecard& score)
{
    const QRect row(field.left(), field.height() * 11 / 20, field.width(), 26);
    if (score.combo > 1)
        drawSized(painter, row.adjusted(0, -38, 0, -24), 32, gameColours().text,
                  QString::number(score.combo));
    drawSized(painter, row, 20, colourOf(*score.last), nameOf(*score.last).toUpper());
    if (score.last != Judgement::Perfect && score.last != Judgement::Miss) {
        const QString text = score.lastError < 0 ? tr("%1 ms early") : tr("%1 ms late");
        drawSized(painter, row.translated(0, 20), 12, gameColours().text,
                  text.arg(qRound(std::abs(score.lastError) * 1000)));
    }
}

void ScoreView::paintHistogram(QPainter& painter, const QRect& plot) const
{
    const auto bins = static_cast<int>(m_score.histogram.size());
    const int tallest = std::max(4, std::ranges::max(m_score.histogram));
    painter.fillRect(plot, QColor(gameColours().field));
    painter.fillRect(plot.center().x(), plot.top(), 1, plot.height(), QColor(gameColours().beatLine));
    for (int bin = 0; bin < bins; ++bin) {
        const int left = plot.left() + bin * plot.width() / bins;
        const int right = plot.left() + (bin + 1) * plot.width() / bins;
        const int height = (m_score.histogram[bin] * (plot.height() - 2) + tallest - 1) / tallest;
        painter.fillRect(left, plot.bottom() + 1 - height, right - left - 1, height,
                         colourOf(judgementOf((bin - Scorecard::middleBin) * Scorecard::binSeconds)));
    }
}

void ScoreView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(gameColours().base));
    const QRect inner = rect().adjusted(8, 4, -8, -2);
    const auto kinds = static_cast<int>(m_score.counts.size());
    for (int kind = 0; kind < kinds; ++kind) {
        const auto judgement = static_cast<Judgement>(kind);
        const QRect cell(inner.left() + kind * inner.width() / kinds, inner.top(), inner.width() / kinds, 18);
        drawSized(painter, cell, 15, gameColours().text, QString::number(m_score.count(judgement)));
        drawSized(painter, cell.translated(0, 16), 11, colourOf(judgement), nameOf(judgement));
    }
    paintHistogram(painter, inner.adjusted(0, 38, 0, -18));
    const QRect legend = inner.adjusted(0, inner.height() - 16, 0, 0);
    drawSized(painter, legend, 11, gameColours().dimText, tr("Early"), Qt::AlignLeft | Qt::AlignVCenter);
    drawSized(painter, legend, 11, gameColours().dimText, tr("Late"), Qt::AlignRight | Qt::AlignVCenter);
    drawSized(
        painter, legend, 11, gameColours().text,
        tr("Mean %1 ms · best combo %2").arg(qRound(m_score.meanError() * 1000)).arg(m_score.bestCombo));
}

} // namespace cw
