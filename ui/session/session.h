#pragma once

#include "core/edit/document.h"
#include "core/model/diagnostic.h"
#include "core/model/grid.h"

#include <QObject>

namespace cw {

/// The file that a session belongs to.
struct SessionFile {
    std::filesystem::path path; ///< Empty until the first save of a new or gathered song.
    std::string passphrase;
    Diagnostics readProblems;
};

/// The part of the chart that the timeline shows.
struct View {
    double bottom = -600; ///< Counts at the timeline's lower edge.
    double pixelsPerMeasure = 256;
    int firstColumn = 0; ///< How many columns are scrolled out to the left.
    int height = 0;      ///< Pixels; the timeline keeps it up to date.

    [[nodiscard]] double span() const { return height / pixelsPerMeasure * countsPerMeasure; }
    [[nodiscard]] Range range() const
    {
        return {Position::floorOf(bottom), Position::floorOf(bottom + span())};
    }
    bool operator==(const View&) const = default;
};

/// Another difficulty, shown with the one being edited.
struct Comparison {
    enum class Style : std::uint8_t { Ghosted, SideBySide };

    ChartId chart = 0;
    Style style = Style::Ghosted;

    bool operator==(const Comparison&) const = default;
};

/// One open tab: its document, its file, and where the user is in it.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Project project, SessionFile file = {});

    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] const Project& project() const { return m_document.project(); }
    [[nodiscard]] const Chart& chart() const { return m_document.state().chart(); }
    [[nodiscard]] std::size_t chartIndex() const { return m_document.state().chartIndex; }
    [[nodiscard]] const Selection& selection() const { return m_document.state().selection; }
    [[nodiscard]] BranchId branch() const { return m_document.state().branch; }

    /// One undo step; returns whether the project changed. An `Error` changes nothing, and is shown to the
    /// user.
    bool edit(const QString& label, const Operation& operation);
    void undo();
    void redo();
    void select(Selection selection);
    void showChart(std::size_t index);
    void setBranch(BranchId branch);
    /// Starts over with no history, as when the file changed on disk. The view stays where it is.
    void reload(Project project, Diagnostics readProblems);
    void setFolder(std::filesystem::path folder);

    [[nodiscard]] const SessionFile& file() const { return m_file; }
    void setFile(SessionFile file);
    /// The file's name, else the song's title, else "Untitled".
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isModified() const { return m_savedRevision != m_document.revision(); }
    /// The document's revision that the file holds; none if the file holds none of them.
    void setSavedRevision(std::optional<std::uint64_t> revision);

    /// The sound of the next note placed.
    [[nodiscard]] SoundId currentSound() const { return m_currentSound; }
    void setCurrentSound(SoundId sound);
    /// Asks for a note's sound to be played once. Mines and invisible notes play theirs too.
    void audition(const Note& note) { emit auditionRequested(note); }

    [[nodiscard]] Position cursor() const { return m_cursor; }
    void setCursor(Position position);
    /// Where to play or paste from: the cursor if it is on screen, else the lowest bar or beat line that is.
    [[nodiscard]] Position here() const;
    [[nodiscard]] std::optional<Range> timeRange() const { return m_timeRange; }
    void setTimeRange(std::optional<Range> range);
    /// Counts, while the song plays. The timeline follows it.
    [[nodiscard]] std::optional<double> playhead() const { return m_playhead; }
    void setPlayhead(std::optional<double> counts);

    [[nodiscard]] const View& view() const { return m_view; }
    void setView(const View& view);
    /// Scrolls just far enough to show a place.
    void reveal(Position position, std::optional<Lane> lane = {});

    [[nodiscard]] std::optional<Comparison> comparison() const { return m_comparison; }
    void setComparison(std::optional<Comparison> comparison);
    /// Null if there is none, or if it is gone or is the chart in view.
    [[nodiscard]] const Chart* comparedChart() const;

signals:
    /// An edit, an undo, a reload, or another chart in view. A slot must not cost more on a larger chart.
    void projectChanged();
    /// Also follows every `projectChanged`, and a change of branch.
    void selectionChanged();
    /// The path, the passphrase or the saved revision.
    void fileChanged();
    void currentSoundChanged();
    /// The cursor, the time range or the comparison.
    void marksChanged();
    void viewChanged();
    void playheadChanged();
    void auditionRequested(const cw::Note& note);
    void laneRevealRequested(cw::Lane lane);
    void editRefused(const QString& reason);

private:
    void announceProject();
    void showStep(std::uint64_t revision, std::optional<Position> firstChange);

    Document m_document;
    SessionFile m_file;
    std::optional<std::uint64_t> m_savedRevision = 0;
    SoundId m_currentSound = noSound;
    Position m_cursor;
    std::optional<Range> m_timeRange;
    std::optional<double> m_playhead;
    View m_view;
    std::optional<Comparison> m_comparison;
    std::map<std::uint64_t, double> m_scrollOfRevision;
};

} // namespace cw
