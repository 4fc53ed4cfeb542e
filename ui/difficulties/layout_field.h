#pragma once

#include "ui/editing/form_dialog.h"
#include "ui/files/layout_box.h"

namespace cw {

/// Adds a row that picks a layout, with a remark for each layout file that cannot be read.
LayoutBox& addLayoutField(FormDialog& dialog, const Shared<Layout>& current);

} // namespace cw
