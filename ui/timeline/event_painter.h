#pragma once

#include "ui/timeline/scene.h"

namespace cw {

[[nodiscard]] QString eventLaneTitle(EventKind kind);

/// Paints tempo changes, stops, scroll changes and images, and the first tempo.
void paintEvents(const Scene& scene);
void paintEvent(const Scene& scene, const Event& event, bool selected);

} // namespace cw
