#include "ui/features/features.h"

namespace cw {

void installAllFeatures([[maybe_unused]] Workbench& workbench) {}

} // namespace cw
