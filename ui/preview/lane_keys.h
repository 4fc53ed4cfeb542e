#pragma once

#include "core/model/layout.h"

#include <QString>

class QKeyEvent;

namespace cw {

/// The key's name as layouts spell it: "A", "Semicolon", "Left Shift". It goes by the key's place on the
/// keyboard where the system tells that, so holding Shift or another keyboard language changes nothing.
[[nodiscard]] std::string keyName(const QKeyEvent& event);
[[nodiscard]] std::optional<int> laneOfKey(const Layout& layout, std::string_view name);
/// What is printed on the lane's first key; empty if it has none.
[[nodiscard]] QString keyCap(const LaneInfo& lane);

} // namespace cw
