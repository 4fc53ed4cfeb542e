#pragma once

#include "core/model/bms_ids.h"
#include "ui/timeline/scene.h"

namespace cw {

/// Paints notes with their labels and colours.
class NotePainter {
public:
    /// The chart's notes in the scene's range, with the selection and the compared chart. Returns how many of
    /// the chart's notes it looked at.
    std::size_t paintNotes(const Scene& scene);
    void paintPreview(const Scene& scene, const Preview& preview);

private:
    enum class Style : std::uint8_t { Usual, Selected, Compared };

    void followSounds(const Scene& scene);
    std::size_t paintList(const Scene& scene, const NoteList& notes, Style style);
    void paintCompared(const Scene& scene, const Chart& other, Comparison::Style style);
    void paintNote(const Scene& scene, const Column& column, const Note& note, QRgb colour, Style style);
    [[nodiscard]] QRgb colourOf(const Scene& scene, const Layout& layout, const Note& note);
    [[nodiscard]] QString labelOf(const Scene& scene, SoundId sound) const;

    Shared<SoundTable> m_sounds;
    Shared<std::vector<SoundId>> m_soundByBmsId;
    std::optional<BmsIds> m_bmsIds;
    bool m_labelWithIds = false;
    std::vector<QRgb> m_soundColours; ///< Zero until first needed.
};

} // namespace cw
