#include "ui/timeline/frame_profile.h"

#include "ui/theme/colours.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include <numeric>

namespace cw {

namespace {

constexpr double budgetNanoseconds = 16'660'000;
constexpr int rowHeight = 18;

QString profileText(const char* text)
{
    return QCoreApplication::translate("FrameProfile", text);
}

} // namespace

void FrameProfile::finish(Phase phase)
{
    m_nanoseconds.at(static_cast<std::size_t>(phase)) += m_clock.nsecsElapsed();
    m_clock.start();
}

void FrameProfile::paint(QPainter& painter, const QRect& field) const
{
    static constexpr std::array names{
        QT_TRANSLATE_NOOP("FrameProfile", "Columns"), QT_TRANSLATE_NOOP("FrameProfile", "Grid"),
        QT_TRANSLATE_NOOP("FrameProfile", "Strips"),  QT_TRANSLATE_NOOP("FrameProfile", "Events"),
        QT_TRANSLATE_NOOP("FrameProfile", "Notes"),   QT_TRANSLATE_NOOP("FrameProfile", "Overlay")};
    const QRect panel(field.right() - 290, field.top() + 10, 280, rowHeight * 10 + 16);
    painter.fillRect(panel, colours().border);
    painter.fillRect(panel.adjusted(1, 1, -1, -1), colours().window);
    painter.setPen(colours().text);
    QRect row(panel.left() + 10, panel.top() + 8, panel.width() - 20, rowHeight);
    const auto addRow = [&](const QString& name, const QString& value) {
        painter.drawText(row, Qt::AlignLeft | Qt::AlignVCenter, name);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, value);
        row.translate(0, rowHeight);
    };
    const QLocale locale;
    const auto microseconds = [&](qint64 nanoseconds) { return locale.toString(nanoseconds / 1000) + " µs"; };
    for (std::size_t phase = 0; phase < names.size(); ++phase)
        addRow(profileText(names[phase]), microseconds(m_nanoseconds[phase]));

    const qint64 total = std::accumulate(m_nanoseconds.begin(), m_nanoseconds.end(), qint64{0});
    const double share = static_cast<double>(total) / budgetNanoseconds;
    addRow(profileText(QT_TRANSLATE_NOOP("FrameProfile", "Of 16.66 ms")),
           microseconds(total) + "  " + locale.toString(share * 100, 'f', 1) + '%');
    QRect bar = row.adjusted(0, 5, 0, -5);
    painter.fillRect(bar, colours().field);
    bar.setWidth(std::max(1, qRound(bar.width() * std::min(share, 1.0))));
    painter.fillRect(bar, share < 1 ? colours().playhead : colours().error);
    row.translate(0, rowHeight);
    addRow(profileText(QT_TRANSLATE_NOOP("FrameProfile", "Notes drawn")),
           locale.toString(qulonglong{notesDrawn}) + " / " + locale.toString(qulonglong{notesInChart}));
    addRow(profileText(QT_TRANSLATE_NOOP("FrameProfile", "Measures drawn")), locale.toString(measuresDrawn));
}

} // namespace cw
