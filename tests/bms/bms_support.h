#pragma once

#include "core/formats/bms/bms.h"
#include "tests/support/suite.h"

namespace cw::test {

/// In these texts `|` stands for a line end, CRLF.
[[nodiscard]] std::string bmsText(std::string_view lines);
[[nodiscard]] ReadResult readLines(std::string_view lines, ReadOptions options = {});
[[nodiscard]] Project projectFrom(std::string_view lines, std::vector<int> choices = {});
/// The first chart as BMS, with `|` for CRLF, and then " !code" for each loss.
[[nodiscard]] QString savedLines(const Project& project, const std::string& fileName = "a.bms");
[[nodiscard]] Project reopened(const Project& project, const std::string& fileName = "a.bms");

/// "1@0.5=2 S@4~6=10": lane, beat, end of a hold, and sound id. "B0" is a background column, `x` marks a mine
/// and `i` an invisible note.
[[nodiscard]] QString notesIn(const Project& project);
/// "code:line code:line".
[[nodiscard]] QString codesOf(const Diagnostics& diagnostics);
/// All that a player would notice of the first chart, whatever its ids and background columns.
[[nodiscard]] QStringList contentOf(const Project& project);

[[nodiscard]] Position beats(double count);
[[nodiscard]] Note noteAt(const Project& project, std::string_view lane, double beat, SoundId sound,
                          double length = 0);
[[nodiscard]] Note nthNote(const Project& project, std::size_t index);
void changeNotes(Project& project, std::vector<Note> removed, std::vector<Note> added);
void setEvents(Project& project, std::vector<Event> events);
/// With no origin, and the sounds "1.wav", "2.wav"…
[[nodiscard]] Project newProject(std::string_view layout, int soundCount);

} // namespace cw::test
