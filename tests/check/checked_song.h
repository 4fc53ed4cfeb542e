#pragma once

#include "core/check/check.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace cw::test {

/// The start of a beat of measure 1.
[[nodiscard]] Position onBeat(int beat);
[[nodiscard]] Note keyNote(int lane, int beat, SoundId sound, int beatsHeld = 0);
[[nodiscard]] Note backgroundNote(int beat, SoundId sound, int column = 0);

/// A 4K song at 120 BPM in a folder of its own, whose one fault is what a test does to it. Sounds 1 to 3 are
/// short files, each played once, long after measure 1.
class CheckedSong {
public:
    explicit CheckedSong(std::vector<Note> notes = {});

    void change(const Operation& operation) { m_document.apply("change", operation); }
    /// A steady level, from 0 to 1.
    void writeSound(const char* name, double seconds, double level = 0.1) const;
    [[nodiscard]] std::filesystem::path path(const char* name) const;

    [[nodiscard]] const Project& project() const { return m_document.project(); }
    [[nodiscard]] const Chart& chart() const { return m_document.state().chart(); }
    /// The notes of measure 1.
    [[nodiscard]] std::vector<Note> notes() const;
    [[nodiscard]] Problems problems() const;
    /// The codes of its problems, with spaces between.
    [[nodiscard]] QString codes() const;
    [[nodiscard]] Diagnostic first() const { return problems().at(0).diagnostic; }
    /// Applies the first problem's fix, and returns the codes that are left. It returns a complaint unless
    /// one undo takes the fix back, and unless a second try at it changes nothing.
    [[nodiscard]] QString codesAfterFix();

private:
    QTemporaryDir m_folder;
    Document m_document;
};

} // namespace cw::test
