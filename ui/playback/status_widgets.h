#pragma once

class QWidget;

namespace cw {

class Player;

/// For the toolbar: the playback speed.
[[nodiscard]] QWidget* makeSpeedBox(Player& player);
/// For the status bar: load progress, or whatever keeps the song from being heard in full.
[[nodiscard]] QWidget* makeSoundStatus(Player& player);

} // namespace cw
