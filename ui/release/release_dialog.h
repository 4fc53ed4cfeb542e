#pragma once

#include "core/release/release.h"

#include <QCoreApplication>

class QWidget;

namespace cw {

/// What `tr` translates in this folder.
struct ReleaseText {
    Q_DECLARE_TR_FUNCTIONS(Release)
};

/// Empty if the user cancels.
[[nodiscard]] std::optional<ReleaseOptions> askHowToRelease(QWidget* parent, const Project& project);

} // namespace cw
