#pragma once

#include "core/formats/layouts/layout_file.h"
#include "ui/editing/form_dialog.h"

namespace cw {

/// The built-in layouts, the user's own, and the chart's if it is neither.
class LayoutField {
public:
    LayoutField(FormDialog& dialog, const Shared<Layout>& current);

    [[nodiscard]] Shared<Layout> chosen() const { return m_choices.layouts.at(m_box->currentIndex()); }
    void setEnabled(bool enabled) const { m_box->setEnabled(enabled); }

private:
    LayoutChoices m_choices;
    QComboBox* m_box = nullptr;
};

} // namespace cw
