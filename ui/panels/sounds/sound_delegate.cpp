#include "ui/panels/sounds/sound_delegate.h"

#include "ui/theme/colours.h"

#include <QCoreApplication>
#include <QPainter>

namespace cw {

namespace {

constexpr int soundRowGap = 6;

/// Draws the count at the right of `area`, and returns what is left.
QRect paintCount(QPainter& painter, QRect area, const SoundRow& row)
{
    painter.setPen(row.uses == 0 ? colours().faintText : colours().dimText);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, QString::number(row.uses));
    const int width =
        painter.fontMetrics().horizontalAdvance(QString::number(std::max<std::size_t>(row.uses, 999)));
    return area.adjusted(0, 0, -width - soundRowGap, 0);
}

void paintName(QPainter& painter, QRect area, const SoundRow& row, QRgb colour)
{
    // Slices differ in how their names end, and voices in how theirs start.
    const Qt::TextElideMode cut = row.isVoice ? Qt::ElideRight : Qt::ElideMiddle;
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(row.name.right(400), cut, area.width()));
}

} // namespace

SoundDelegate::SoundDelegate(const SoundModel& model, const SoundFilter& filter, Thumbnails& thumbnails,
                             QObject* parent)
    : QStyledItemDelegate(parent), m_model(model), m_filter(filter), m_thumbnails(thumbnails)
{
}

void SoundDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const SoundRow& row = m_model.rows().at(index.row());
    if (row.isHeading())
        return paintHeading(*painter, option, row);
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, colours().highlight);
    painter->fillRect(option.rect.left(), option.rect.top() + 1, 4, option.rect.height() - 2,
                      colours().adapted(row.colour));
    QRect area = paintCount(*painter, option.rect.adjusted(4 + soundRowGap, 0, -soundRowGap, 0), row);
    if (!row.bmsId.isEmpty()) {
        painter->setPen(colours().dimText);
        painter->drawText(area, Qt::AlignVCenter, row.bmsId);
        area.setLeft(area.left() + option.fontMetrics.horizontalAdvance("MM") + 4);
    }
    const QRect waveform(area.right() - Thumbnails::columns, area.top() + 3, Thumbnails::columns,
                         area.height() - 6);
    paintWaveform(*painter, waveform, row);
    area.setRight(waveform.left() - soundRowGap);
    paintName(*painter, area, row,
              row.isMissing || !row.isDefined ? colours().warning
              : row.isUnused                  ? colours().dimText
                                              : colours().text);
}

void SoundDelegate::paintHeading(QPainter& painter, const QStyleOptionViewItem& option,
                                 const SoundRow& row) const
{
    painter.fillRect(option.rect.adjusted(0, 1, 0, -1), blend(colours().window, colours().border, 0.4));
    const QRect area = paintCount(painter, option.rect.adjusted(22, 0, -soundRowGap, 0), row);
    paintName(painter, area, row, colours().text);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(option.rect.left() + 11, QRectF(option.rect).center().y());
    painter.rotate(m_filter.foldedGroups.contains(row.group) && m_filter.words.isEmpty() ? -90 : 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colours().adapted(row.colour)));
    painter.drawPolygon(QPolygonF{{-4.5, -2.5}, {4.5, -2.5}, {0, 3.5}});
    painter.restore();
}

void SoundDelegate::paintWaveform(QPainter& painter, QRect area, const SoundRow& row) const
{
    if (row.isMissing) {
        painter.setPen(colours().dimText);
        painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip,
                         QCoreApplication::translate("SoundDelegate", "missing"));
        return;
    }
    const QRgb colour = blend(colours().base, colours().adapted(row.colour), 0.8);
    const float half = static_cast<float>(area.height()) / 2;
    int x = area.left();
    for (const Peak& peak : m_thumbnails.of(row.id)) {
        const int top = qRound(half * (1 - peak.high));
        painter.fillRect(x++, area.top() + top, 1, std::max(1, qRound(half * (1 - peak.low)) - top), colour);
    }
}

QSize SoundDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {0, option.fontMetrics.height() + 7};
}

} // namespace cw
