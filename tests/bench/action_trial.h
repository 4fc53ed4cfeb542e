#pragma once

#include "tests/bench/bench.h"
#include "ui/playback/playback_settings.h"
#include "ui/session/tools.h"

#include <QByteArray>

#include <map>

namespace cw {
class Workbench;
}

namespace cw::bench {

/// How much of the chart is selected, and marked as the time range.
enum class Extent : std::uint8_t { OneMeasure, WholeChart };

struct ActionTimes {
    /// Until the result is painted. A form is accepted as it stands; other dialogs count until they are
    /// painted.
    Took wait;
    std::optional<Took> undo;
    /// The UI thread's longest hold, with the undo and the panels that follow an edit.
    Took hold;
};

/// Tries one action after another on the real window, each from the same state.
class ActionTrial {
public:
    explicit ActionTrial(Run& run);

    /// Empty if the action is disabled for this song.
    [[nodiscard]] std::optional<ActionTimes> time(const QString& id, Extent extent);

private:
    void mark(Extent extent);
    Took trigger(const QString& id);
    void restoreSession();
    void restoreWindow();

    Run& m_run;
    Workbench& m_workbench;
    Tools m_tools;
    PlaybackSettings m_playback;
    QByteArray m_arrangement;
    std::map<QString, bool> m_checked;
    double m_pixelsPerMeasure = 0;
    Session* m_session;
};

} // namespace cw::bench
