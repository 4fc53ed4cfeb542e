#include "ui/picture/chart_picture.h"

#include "core/check/statistics.h"
#include "core/io/files.h"
#include "core/model/text.h"
#include "core/storage/format_registry.h"
#include "ui/picture/column_painter.h"
#include "ui/theme/colours.h"

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>

namespace cw {

namespace {

using namespace picture;

constexpr double margin = 28;
constexpr double headingHeight = 112;
constexpr double rowHeight = columnHeight + 40;

QString factsOf(const Project& project, const Chart& chart)
{
    const Statistics statistics = statisticsOf(chart);
    const auto field = [&](Field which) { return QString::fromStdString(project.field(chart, which)); };
    const auto counted = [](const QString& pattern, std::size_t count) {
        return count > 0 ? pattern.arg(count) : QString();
    };
    const QString tempo =
        statistics.slowestBpm == statistics.fastestBpm
            ? PictureText::tr("%1 BPM").arg(statistics.slowestBpm)
            : PictureText::tr("%1–%2 BPM").arg(statistics.slowestBpm).arg(statistics.fastestBpm);
    QStringList facts{field(Field::ChartName),
                      field(Field::Level).isEmpty() ? QString()
                                                    : PictureText::tr("Level %1").arg(field(Field::Level)),
                      PictureText::tr("Notes %1").arg(statistics.counts.playable),
                      counted(PictureText::tr("Holds %1"), statistics.counts.holds),
                      counted(PictureText::tr("Mines %1"), statistics.counts.mines),
                      tempo,
                      QString::fromStdString(chart.layout->id),
                      field(Field::Artist)};
    facts.removeAll(QString());
    return facts.join(QStringLiteral("  ·  "));
}

/// A heading above rows of columns: the one sheet of a PNG, or each page of a PDF.
class Sheets {
public:
    Sheets(const Project& project, const Chart& chart, const Colours& colours, Progress& progress)
        : m_colours(colours),
          m_columns(columnsOf(chart)),
          m_painter(chart, colours),
          m_title(QString::fromStdString(project.field(chart, Field::Title) + ' ' +
                                         project.field(chart, Field::Subtitle))
                      .simplified()),
          m_facts(factsOf(project, chart)),
          m_progress(progress)
    {
        if (m_title.isEmpty())
            m_title = PictureText::tr("Untitled");
    }

    [[nodiscard]] QByteArray png() const
    {
        constexpr double narrowest = 720;
        const double area = static_cast<double>(m_columns.size()) * m_painter.width() * rowHeight;
        const std::size_t rows = groupsOf(columnsAcross(std::max(2800.0, 1.4 * std::sqrt(area))));
        const std::size_t across = groupsOf(rows);
        const QSizeF size(std::max(narrowest, 2 * margin + static_cast<double>(across) * m_painter.width()),
                          headingHeight + static_cast<double>(groupsOf(across)) * rowHeight);
        const double pixels = size.width() * size.height();
        if (pixels > mostPicturePixels)
            throw Error("picture-too-large",
                        say("The chart is too long for one legible image. Save it as a PDF."));
        const int scale = pixels <= mostPicturePixels / 16.0 ? 2 : 1;
        QImage image(size.toSize() * scale, QImage::Format_RGB32);
        if (image.isNull())
            throw Error("picture-too-large", say("The image does not fit in memory. Save it as a PDF."));
        QPainter painter(&image);
        painter.scale(scale, scale);
        paint(painter, size, 0, m_columns.size(), across, {});
        painter.end();
        QBuffer buffer;
        // This "quality" is a quick level of lossless compression.
        if (!buffer.open(QIODevice::WriteOnly) || !image.save(&buffer, "PNG", 70))
            throw Error("unwritable-picture", say("The image could not be encoded. Save it as a PDF."));
        return buffer.data();
    }

    [[nodiscard]] QByteArray pdf() const
    {
        const QSizeF size((headingHeight + rowHeight) * 297 / 210, headingHeight + rowHeight);
        const std::size_t across = columnsAcross(size.width());
        const std::size_t pages = groupsOf(across);
        if (pages > mostPicturePages)
            throw Error(
                "picture-too-large",
                say("The chart would take %1 pages, and the limit is %2. Look for a stray note at its end.",
                    pages, mostPicturePages));
        const double shrink = std::min(1.0, size.width() / (2 * margin + m_painter.width()));
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        QPdfWriter writer(&buffer);
        writer.setTitle(m_title);
        writer.setCreator("Chartwright");
        writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Landscape, {}});
        QPainter painter(&writer);
        const double scale = shrink * writer.height() / size.height();
        painter.scale(scale, scale);
        for (std::size_t page = 0; page < pages; ++page) {
            if (page > 0)
                writer.newPage();
            paint(painter, size / shrink, page * across, std::min((page + 1) * across, m_columns.size()),
                  across, QString("%1 / %2").arg(page + 1).arg(pages));
        }
        painter.end();
        return buffer.data();
    }

private:
    [[nodiscard]] std::size_t columnsAcross(double width) const
    {
        return std::max<std::size_t>(1, static_cast<std::size_t>((width - 2 * margin) / m_painter.width()));
    }
    [[nodiscard]] std::size_t groupsOf(std::size_t columns) const
    {
        return (m_columns.size() + columns - 1) / columns;
    }

    void paintHeading(QPainter& painter, double width, const QString& page) const
    {
        constexpr qsizetype longest = 400;
        const auto line = [&](double baseline, const QString& text, double room) {
            painter.drawText(
                QPointF(margin, baseline),
                painter.fontMetrics().elidedText(text.left(longest), Qt::ElideRight, qRound(room)));
        };
        painter.fillRect(QRectF(0, 0, width + 2, headingHeight - 26), QColor(m_colours.base));
        painter.fillRect(QRectF(0, headingHeight - 26, width + 2, 2), QColor(m_colours.accent));
        setText(painter, 26, m_colours.text, QFont::Bold);
        line(42, m_title, width - 5 * margin);
        setText(painter, 14, m_colours.dimText);
        line(68, m_facts, width - 2 * margin);
        painter.drawText(QRectF(0, 24, width - margin, 20), Qt::AlignRight, page);
    }

    void paint(QPainter& painter, QSizeF size, std::size_t first, std::size_t end, std::size_t across,
               const QString& page) const
    {
        // On paper, any ground but white costs ink.
        const QRgb ground = m_colours.theme == Theme::Light ? m_colours.base : m_colours.window;
        painter.fillRect(QRectF({}, size + QSizeF(2, 2)), QColor(ground));
        painter.setRenderHint(QPainter::Antialiasing);
        paintHeading(painter, size.width(), page);
        for (std::size_t index = first; index < end; ++index) {
            m_progress.report(static_cast<double>(index) / static_cast<double>(m_columns.size()));
            const std::size_t row = (index - first) / across;
            painter.save();
            painter.translate(margin + static_cast<double>((index - first) % across) * m_painter.width(),
                              headingHeight + static_cast<double>(row) * rowHeight + columnHeight + 6);
            m_painter.paint(painter, m_columns[index]);
            painter.restore();
        }
    }

    const Colours& m_colours;
    std::vector<Column> m_columns;
    ColumnPainter m_painter;
    QString m_title;
    QString m_facts;
    Progress& m_progress;
};

} // namespace

void writeChartPicture(const Project& project, const Chart& chart, const std::filesystem::path& file,
                       Progress& progress, Theme theme)
{
    const std::string extension = extensionOf(file);
    if (extension != ".png" && extension != ".pdf")
        throw Error("unknown-format", say("is not the name of a picture. End it in .png or .pdf."),
                    toUtf8(file));
    const Sheets sheets(project, chart, coloursOf(theme), progress);
    const QByteArray bytes = extension == ".png" ? sheets.png() : sheets.pdf();
    progress.report(1);
    writeFile(file, {bytes.data(), static_cast<std::size_t>(bytes.size())});
}

} // namespace cw
