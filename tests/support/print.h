#pragma once

#include "core/model/note.h"

#include <QTest>

#include <string>
#include <vector>

// How QCOMPARE shows our values when it fails.

namespace cw {

[[nodiscard]] std::string describe(const Position& position);
[[nodiscard]] std::string describe(const Note& note);

char* toString(const Position& position);
char* toString(const Note& note);
char* toString(const std::vector<Position>& positions);
char* toString(const std::vector<Note>& notes);

} // namespace cw
