#pragma once

#include "ui/theme/colours.h"

namespace cw {

/// The preview is dark in every theme, as games are.
[[nodiscard]] inline const Colours& gameColours()
{
    return coloursOf(Theme::Dark);
}

} // namespace cw
