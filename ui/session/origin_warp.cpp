#include "ui/session/origin_warp.h"

#include "ui/session/workbench.h"

namespace cw {

namespace {

constexpr const char* originWarpName = "originWarp";

struct OriginWarpHolder : QObject {
    using QObject::QObject;
    OriginWarp warp = nullptr;
};

} // namespace

void setOriginWarp(Workbench& workbench, OriginWarp warp)
{
    auto* holder = new OriginWarpHolder(&workbench);
    holder->setObjectName(originWarpName);
    holder->warp = warp;
}

OriginWarp originWarpOf(const Workbench& workbench)
{
    const auto* holder = dynamic_cast<const OriginWarpHolder*>(workbench.findChild<QObject*>(originWarpName));
    return holder ? holder->warp : nullptr;
}

} // namespace cw
