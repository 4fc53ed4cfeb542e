#pragma once

#include "core/edit/document.h"
#include "core/model/diagnostic.h"

namespace cw {

/// An undoable way out of a problem. It does nothing if the project no longer has that problem.
struct Fix {
    std::string label; ///< For a button and the undo history: "Send to the background".
    Operation apply;
};

struct Problem {
    Diagnostic diagnostic;
    std::optional<Fix> fix;
    std::size_t count = 1; ///< More for the entry that stands for the repeats that are not listed.
    bool isShared = false; ///< Other charts may have it too; it is listed only under the first.
};

using Problems = std::vector<Problem>;

} // namespace cw
