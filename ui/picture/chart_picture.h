#pragma once

#include "core/model/progress.h"
#include "core/model/project.h"
#include "ui/theme/colours.h"

#include <QCoreApplication>

namespace cw {

/// What `tr` translates in this folder.
struct PictureText {
    Q_DECLARE_TR_FUNCTIONS(Picture)
};

inline constexpr std::int64_t mostPicturePixels = 64'000'000;
inline constexpr std::size_t mostPicturePages = 1000;

/// Draws the whole chart in columns, as a PNG or PDF by the extension. The file is replaced whole, or not at
/// all. Any thread may call it. Throws `Error`.
void writeChartPicture(const Project& project, const Chart& chart, const std::filesystem::path& file,
                       Progress& progress, Theme theme = Theme::Dark);

} // namespace cw
