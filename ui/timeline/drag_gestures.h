#pragma once

#include "core/edit/note_editing.h"
#include "ui/timeline/gesture.h"

namespace cw {

/// A press on a note or event. A click selects it; a drag moves, copies or resizes the selection.
class DragGesture : public Gesture {
public:
    DragGesture(Session& session, const Tools& tools, const Pointer& start);

    void move(const Pointer& pointer, const Geometry& geometry) override;
    void finish() override;
    [[nodiscard]] Preview preview(const Geometry& geometry) const override;

private:
    enum class Mode : std::uint8_t { Click, Move, Resize };

    [[nodiscard]] Mode modeFor(const Pointer& pointer, const Geometry& geometry) const;
    [[nodiscard]] int columnsCrossed(const Pointer& pointer) const;

    const bool m_wasSelected;
    const bool m_isKeySounded;
    Mode m_mode = Mode::Click;
    HoldEnd m_end = HoldEnd::Tail;
    bool m_keepsTime = false;
    Move m_move;
};

} // namespace cw
