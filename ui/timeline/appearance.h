#pragma once

#include "ui/timeline/scene.h"

#include <QRegion>

namespace cw {

/// A snapshot of all that the timeline shows, so that a change repaints only the rows that it touches.
class Appearance {
public:
    Appearance(const Session& session, const Tools& tools, Geometry geometry, Preview preview);

    /// What must be repainted to get from `before` to this: a few bands of rows, all equally wide. A display
    /// takes longer over many small rectangles than over one that holds them.
    [[nodiscard]] QRegion changedSince(const Appearance& before) const;

private:
    /// What may alter any row when it changes.
    struct Backdrop {
        View view;
        Tools tools;
        QRect ruled;
        std::optional<Range> timeRange;
        std::optional<Comparison> comparison;
        std::vector<Event> selectedEvents;
        Shared<Header> song;
        Shared<SoundTable> sounds;
        Chart chart;                   ///< Without its notes.
        std::optional<Chart> compared; ///< Likewise.

        bool operator==(const Backdrop&) const = default;
    };

    /// Outside it there are only empty columns.
    [[nodiscard]] QRect drawnArea() const;

    Geometry m_geometry;
    Backdrop m_backdrop;
    std::array<NoteList, 3> m_notes; ///< The chart's, the selected and the compared.
    Preview m_preview;
    std::array<std::optional<double>, 2> m_lines; ///< The counts of the cursor and the playhead.
};

} // namespace cw
