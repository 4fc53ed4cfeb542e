#pragma once

#include <QSize>
#include <QStringList>

#include <filesystem>

namespace cw::bench {

/// A song, and how the window shows it.
struct Workload {
    QString name;
    std::filesystem::path chartFile;
    QSize window{1920, 1080};
    double pixelsPerMeasure = 192;
};

[[nodiscard]] QStringList ownWorkloadNames();
/// Its files are made once, beside the build, since the largest take a while.
[[nodiscard]] Workload ownWorkload(const QString& name, const QString& seed);
[[nodiscard]] Workload workloadOfFile(const QString& file);

/// A copy of the chart beside Ogg versions of its WAV sounds, as songs are shipped; else the chart itself.
[[nodiscard]] std::filesystem::path withOggSounds(const std::filesystem::path& chartFile,
                                                  const std::filesystem::path& scratch);

} // namespace cw::bench
