#pragma once

#include "core/model/layout.h"

#include <QComboBox>

namespace cw {

/// Picks the layout of a new song. It starts at that of the last one.
class LayoutBox : public QComboBox {
public:
    LayoutBox();

    /// The chosen layout, which is remembered.
    [[nodiscard]] Shared<Layout> confirm() const;

private:
    std::vector<Shared<Layout>> m_layouts;
};

} // namespace cw
