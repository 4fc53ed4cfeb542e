#pragma once

#include "ui/timeline/gesture.h"

#include <map>

namespace cw {

/// The ghost of the note that a click would place.
[[nodiscard]] Preview hoverPreview(const Session& session, const Tools& tools, const Pointer& pointer);

/// Places a tap, draws a hold, or with Shift paints a run along the mouse's path.
class WriteGesture : public Gesture {
public:
    WriteGesture(Session& session, const Tools& tools, const Pointer& start);

    void move(const Pointer& pointer, const Geometry& geometry) override;
    void finish() override;
    [[nodiscard]] Preview preview(const Geometry& geometry) const override;

private:
    /// A drag to another lane was meant to move a note, and must not add one to the song.
    [[nodiscard]] bool isMissedGrab(const Pointer& pointer) const;
    void paintRunTo(const Pointer& pointer);

    const Note m_first;
    const bool m_paintsRun;
    std::map<Position, Note> m_notes;
    Position m_runEnd;
};

/// Removes what the mouse passes over.
class EraseGesture : public Gesture {
public:
    EraseGesture(Session& session, const Tools& tools, const Pointer& start);

    void move(const Pointer& pointer, const Geometry& geometry) override;
    void finish() override;
    [[nodiscard]] Preview preview(const Geometry& geometry) const override;

private:
    Selection m_items;
    Pointer m_last;
};

} // namespace cw
