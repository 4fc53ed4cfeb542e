#pragma once

#include "ui/panels/sounds/sound_rows.h"
#include "ui/panels/sounds/thumbnails.h"

#include <QStyledItemDelegate>

namespace cw {

/// Paints a row: colour, BMS id, name, waveform and use count.
class SoundDelegate : public QStyledItemDelegate {
public:
    SoundDelegate(const SoundModel& model, const SoundFilter& filter, Thumbnails& thumbnails,
                  QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const SoundRow& row) const;
    void paintWaveform(QPainter& painter, QRect area, const SoundRow& row) const;

    const SoundModel& m_model;
    const SoundFilter& m_filter;
    Thumbnails& m_thumbnails;
};

} // namespace cw
