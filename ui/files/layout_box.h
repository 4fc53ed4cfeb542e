#pragma once

#include "core/formats/layouts/layout_file.h"

#include <QComboBox>

namespace cw {

/// Picks among the built-in layouts and the user's own.
class LayoutBox : public QComboBox {
public:
    /// It starts at `current`, which is added if it is neither; without one, at that of the last new song.
    explicit LayoutBox(const std::optional<Shared<Layout>>& current = {});

    [[nodiscard]] Shared<Layout> chosen() const { return m_choices.layouts.at(currentIndex()); }
    /// The chosen layout, which is remembered for the next new song.
    [[nodiscard]] Shared<Layout> confirm() const;
    /// Why files of the user's were left out.
    [[nodiscard]] const Diagnostics& problems() const { return m_choices.problems; }

private:
    LayoutChoices m_choices;
};

} // namespace cw
