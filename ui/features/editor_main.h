#pragma once

#include <functional>

namespace cw {

class MainWindow;

/// The whole editor program. `watch` lets the benchmark see the window just before it shows.
int editorMain(int argc, char** argv, const std::function<void(MainWindow&)>& watch = {});

} // namespace cw
