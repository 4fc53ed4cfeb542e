#pragma once

#include "core/check/problem.h"

namespace cw {

/// Puts `after` in place of `before` in the chart in view, if it still has all of `before`.
[[nodiscard]] Fix replacingNotes(std::string label, std::vector<Note> before, std::vector<Note> after);
/// Takes a note off its key lane. Its sound, if it makes one, goes on in the background.
[[nodiscard]] Fix clearingKeyNote(const Note& note);

} // namespace cw
