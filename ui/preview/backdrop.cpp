#include "ui/preview/backdrop.h"

#include "core/io/files.h"
#include "core/io/song_folder.h"

#include <QCache>
#include <QImageReader>
#include <QPainter>

namespace cw {

/// For the worker's thread alone.
class Backdrop::Loader {
public:
    explicit Loader(const std::filesystem::path& folder) : m_folder(folder) {}

    QImage compose(const Wanted& wanted)
    {
        QImage picture;
        for (const std::string& layer : wanted.layers) {
            QImage image = load(layer);
            if (image.isNull())
                continue;
            if (picture.isNull()) {
                picture = image;
                continue;
            }
            // In BMS, black is the transparent colour of a layer.
            auto* pixels = reinterpret_cast<QRgb*>(image.bits());
            std::replace(pixels, pixels + image.width() * image.height(), qRgb(0, 0, 0), QRgb(0));
            QPainter(&picture).drawImage(picture.rect(), image);
        }
        return picture;
    }

private:
    static constexpr int longestSide = 640;
    static constexpr qsizetype cacheBytes = 16 << 20;

    QImage load(const std::string& name)
    {
        const QString key = QString::fromStdString(name);
        if (const QImage* cached = m_cache.object(key))
            return *cached;
        const std::optional<std::filesystem::path> path =
            name.empty() ? std::nullopt : m_folder.findImage(name);
        if (!path)
            return {};
        QImageReader reader(toQString(*path));
        reader.setDecideFormatFromContent(true);
        if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longestSide)
            reader.setScaledSize(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio));
        QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
        m_cache.insert(key, new QImage(image), image.sizeInBytes() + 1);
        return image;
    }

    SongFolder m_folder;
    QCache<QString, QImage> m_cache{cacheBytes};
};

Backdrop::Backdrop(std::function<void(QImage)> show)
    : m_show(std::move(show)), m_work(std::chrono::milliseconds(0), [this] {
          return [this, loader = m_loader, wanted = m_wanted](Progress&) -> BackgroundWork::Delivery {
              return [this, picture = loader->compose(wanted)] { m_show(picture); };
          };
      })
{
}

void Backdrop::follow(const Project& project, const Chart& chart, double counts, bool justMissed)
{
    if (m_timing != chart.timing) {
        m_changes.clear();
        for (const Event& event : chart.timing.events()) {
            if (event.isImage())
                m_changes[event.kind].push_back(event);
        }
    }
    m_timing = chart.timing;
    const auto shown = [&](EventKind kind) {
        const std::vector<Event>& changes = m_changes[kind];
        const auto next = std::ranges::upper_bound(changes, Position::floorOf(counts), {}, &Event::position);
        const auto image = next == changes.begin() ? chart.images->end() : chart.images->find(next[-1].image);
        return image == chart.images->end() ? std::string() : image->second;
    };
    Wanted wanted{
        project.folder,
        {shown(EventKind::BaseImage), shown(EventKind::LayerImage), shown(EventKind::SecondLayerImage)}};
    if (justMissed && !shown(EventKind::MissImage).empty())
        wanted.layers = {shown(EventKind::MissImage)};
    if (wanted.layers[0].empty())
        wanted.layers[0] = project.field(chart, Field::BackgroundImage);
    if (wanted == m_wanted)
        return;
    if (!m_loader || wanted.folder != m_wanted.folder)
        m_loader = std::make_shared<Loader>(wanted.folder);
    m_wanted = std::move(wanted);
    m_work.request();
}

} // namespace cw
