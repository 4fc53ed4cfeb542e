#pragma once

#include "ui/session/workbench.h"
#include "ui/theme/canvas.h"

#include <QWidget>

namespace cw {

/// The MIDI voices of one group of sounds.
struct Track {
    std::string group;
    int lowest = 127;
    int highest = 0;
    double longestSeconds = 0;
    bool isDrums = true;

    bool operator==(const Track&) const = default;
};

/// In the order of the sound table.
[[nodiscard]] std::vector<Track> tracksOf(const SoundTable& sounds);

/// A track's notes with time running to the right and pitch upward. It starts where the timeline does, and
/// shares its selection.
class PitchRoll : public QWidget {
    Q_OBJECT

public:
    explicit PitchRoll(Workbench& workbench);

    void setTrack(Track track);
    [[nodiscard]] QRect noteRect(const Note& note) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Box {
        double counts = 0; ///< Of the corner that the drag began at, which scrolls with the song.
        int y = 0;
        QPoint pointer;
        NoteList kept; ///< What stays selected whatever the box holds.
    };

    [[nodiscard]] int gutter() const;
    [[nodiscard]] int xOf(double counts) const;
    [[nodiscard]] double countsAt(int x) const;
    [[nodiscard]] QRect rowOf(int pitch) const;
    [[nodiscard]] QRect boxRect() const;
    [[nodiscard]] std::vector<Note> notesTouching(const QRect& area) const;
    void paintRows(QPainter& painter) const;
    void paintMeasures(Canvas& canvas, const Measures& measures) const;
    void paintNotes(QPainter& painter, const Session& session) const;
    void selectRow(int y, const NoteList& kept);

    Workbench& m_workbench;
    Track m_track;
    double m_pixelsPerCount = 240.0 / countsPerMeasure;
    QImage m_rows; ///< The keys and the stripes behind the notes.
    std::optional<Box> m_box;
};

} // namespace cw
